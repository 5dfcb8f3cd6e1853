# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cuda/invalid-configuration
    kind: launch
    title: Invalid launch configuration
    explanation: A kernel was launched with a grid or block size that is zero or beyond the GPU's limits.
    vendor: nvidia
    statuses:
      - cudaErrorInvalidConfiguration
    patterns:
      - 'invalid configuration argument'
    unless:
      - '(?:HIP|[Hh]ip|ROCm) ?(?:[Ee]rror|failure)|\[HIP\]'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: invalid configuration argument'
        - 'Runtime API error in file <blur.cu>, line 92 : invalid configuration argument.'
      no_match:
        - 'HIP error: invalid configuration argument'

  - id: cuda/launch-out-of-resources
    kind: launch
    title: Too many resources for launch
    explanation: The block needs more registers or other resources than the GPU has.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES
      - cudaErrorLaunchOutOfResources
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: too many resources requested for launch'
        - 'numba.cuda.cudadrv.driver.CudaAPIError: [701] Call to cuLaunchKernel results in CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES'
      no_match:
        - 'clEnqueueNDRangeKernel failed: CL_OUT_OF_RESOURCES'

  - id: cuda/launch-failure
    kind: launch
    title: Unspecified launch failure
    explanation: A kernel faulted while it ran, and the driver gave no detail.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_LAUNCH_FAILED
      - cudaErrorLaunchFailure
    patterns:
      - 'unspecified launch failure'
    unless:
      - '(?:HIP|[Hh]ip|ROCm) ?(?:[Ee]rror|failure)|\[HIP\]'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: unspecified launch failure'
        - 'failed to synchronize the stop event: CUDA_ERROR_LAUNCH_FAILED'
      no_match:
        - 'HIP error: unspecified launch failure'

  - id: cuda/launch-timeout
    kind: hang
    title: Kernel timed out
    explanation: The display watchdog stopped a kernel that ran too long.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_LAUNCH_TIMEOUT
      - cudaErrorLaunchTimeout
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: the launch timed out and was terminated'
      no_match:
        - 'Error: browser launch timed out'

  - id: cuda/cooperative-launch-too-large
    kind: launch
    title: Cooperative launch too large
    explanation: A cooperative launch asked for more blocks than the GPU can keep resident at once.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE
      - cudaErrorCooperativeLaunchTooLarge
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'CUDA error: too many blocks in cooperative launch'
      no_match:
        - 'Supports Cooperative Kernel Launch: Yes'

  - id: cuda/stream-capture
    kind: launch
    title: Operation not allowed during graph capture
    explanation: The program synchronized, allocated or used another stream in a way that CUDA graph capture forbids.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED
      - cudaErrorStreamCaptureUnsupported
      - CUDA_ERROR_STREAM_CAPTURE_IMPLICIT
      - cudaErrorStreamCaptureImplicit
      - CUDA_ERROR_STREAM_CAPTURE_UNJOINED
      - cudaErrorStreamCaptureUnjoined
      - CUDA_ERROR_STREAM_CAPTURE_ISOLATION
      - cudaErrorStreamCaptureIsolation
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'
      no_match:
        - 'chmod: Operation not permitted'

  - id: cuda/capture-invalidated
    kind: launch
    title: Graph capture invalidated
    explanation: An earlier error spoiled the CUDA graph that was being captured.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_STREAM_CAPTURE_INVALIDATED
      - cudaErrorStreamCaptureInvalidated
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: operation failed due to a previous error during capture'
      no_match:
        - 'Graph capturing finished in 9 secs.'

  - id: cuda/launch-invalid-value
    kind: launch
    title: Kernel launch rejected
    explanation: The launch has a grid, block or shared-memory size, or an argument, that is not valid.
    vendor: nvidia
    patterns:
      - '(?:cuLaunchKernel|cudaLaunchKernel)\w{0,4}\b.{0,80}(?:CUDA_ERROR_INVALID_VALUE|cudaErrorInvalidValue|invalid argument)'
    generic: true
    ask: [gpu, reproducer]
    examples:
      match:
        - 'CudaAPIError: [1] Call to cuLaunchKernel results in CUDA_ERROR_INVALID_VALUE'
      no_match:
        - 'cuMemcpyHtoD failed: CUDA_ERROR_INVALID_VALUE'
