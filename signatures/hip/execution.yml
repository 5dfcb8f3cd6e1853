# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: hip/out-of-memory
    kind: out-of-memory
    title: HIP out of memory
    explanation: The GPU, or pinned host memory, had no room for an allocation.
    generic: true
    ask: [runtime, gpu, reproducer]
    statuses: [hipErrorOutOfMemory, hipErrorMemoryAllocation]
    patterns:
      - 'HIP out of memory'
      - 'hipMalloc\w{0,20} failed:? out of memory'
    examples:
      match:
        - 'torch.OutOfMemoryError: HIP out of memory. Tried to allocate 3.00 GiB.'
        - 'ROCm error: out of memory'
        - 'could not allocate ROCM stream for device 0: HIP_ERROR_OutOfMemory'
        - 'hipHostRegister: Returned hipErrorOutOfMemory'
        - 'hipMalloc failed: out of memory'
        - 'ROCM error: out of memory'
      no_match:
        - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.00 GiB.'

  - id: hip/illegal-address
    kind: memory-fault
    title: Illegal memory access
    explanation: A kernel read or wrote memory that it does not own.
    advice: Run with `AMD_SERIALIZE_KERNEL=3` on ROCm, so that the error appears at the kernel that caused it.
    generic: true
    ask: [driver, runtime, reproducer]
    statuses: [hipErrorIllegalAddress]
    examples:
      match:
        - 'RuntimeError: HIP error: an illegal memory access was encountered'
        - 'hipStreamSynchronize failed: hipErrorIllegalAddress'
      no_match:
        - 'RuntimeError: CUDA error: an illegal memory access was encountered'

  - id: hip/device-assert
    kind: memory-fault
    title: Device-side assertion
    explanation: An assertion inside a kernel failed.
    generic: true
    role: symptom
    ask: [runtime, reproducer]
    statuses: [hipErrorAssert]
    examples:
      match:
        - 'RuntimeError: HIP error: device-side assert triggered'
      no_match:
        - 'Compile with `TORCH_USE_HIP_DSA` to enable device-side assertions.'

  - id: hip/launch-failure
    kind: launch
    title: Kernel launch failure
    explanation: A kernel failed while it ran, and the runtime does not say why.
    generic: true
    role: symptom
    ask: [driver, runtime, reproducer]
    statuses: [hipErrorLaunchFailure, hipErrorPriorLaunchFailure]
    examples:
      match:
        - 'RuntimeError: HIP error: unspecified launch failure'
        - 'solver.cpp:88 in run(): hipErrorLaunchFailure'
      no_match:
        - 'CUDA error: unspecified launch failure'

  - id: hip/invalid-configuration
    kind: launch
    title: Invalid launch configuration
    explanation: The grid size, block size or shared memory of a launch is zero or beyond the GPU's limits.
    generic: true
    ask: [runtime, gpu, reproducer]
    statuses: [hipErrorInvalidConfiguration, hipErrorCooperativeLaunchTooLarge]
    examples:
      match:
        - 'RuntimeError: HIP error: invalid configuration argument'
        - 'hipLaunchKernel: Returned hipErrorInvalidConfiguration'
      no_match:
        - 'CUDA error: invalid configuration argument'

  - id: hip/launch-bounds-exceeded
    kind: launch
    title: Block larger than the launch bounds
    explanation: A kernel was launched with more threads in a block than it was compiled for.
    ask: [runtime, reproducer]
    patterns:
      - 'Launch params \([\d, ]{1,40}\) are larger than launch bounds \(\d{1,6}\) for kernel (?<kernel>\w{1,400})'
    examples:
      match:
        - 'Launch params (1024, 1, 1) are larger than launch bounds (256) for kernel _Z4fillPf please add __launch_bounds__ to kernel define or use --gpu-max-threads-per-block recompile program !'
      no_match:
        - '__global__ void __launch_bounds__(256) fill(float *out);'

  - id: hip/launch-out-of-resources
    kind: launch
    title: Too many resources for a launch
    explanation: A block needs more registers or shared memory than a compute unit has.
    generic: true
    ask: [runtime, gpu, reproducer]
    statuses: [hipErrorLaunchOutOfResources]
    patterns:
      - 'The number of VGPRs \(\d{1,5}\) needed by this launch'
    examples:
      match:
        - 'HIP error: too many resources requested for launch'
        - 'hipModuleLaunchKernel failed: hipErrorLaunchOutOfResources'
        - 'what():  The number of VGPRs (153) needed by this launch (fill) exceeds HW limit due to big work group size (1024) workitems!'
      no_match:
        - 'CUDA error: too many resources requested for launch'

  - id: hip/launch-timeout
    kind: hang
    title: Kernel timed out
    explanation: A kernel ran for longer than the watchdog allows and was stopped.
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [hipErrorLaunchTimeOut]
    examples:
      match:
        - 'HIP error: the launch timed out and was terminated'
      no_match:
        - 'CUDA error: the launch timed out and was terminated'

  - id: hip/illegal-state
    kind: launch
    title: Operation refused in the present state
    explanation: The runtime refused the call; at a kernel launch this often means that the kernel needs PCIe atomics that the slot lacks.
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [hipErrorIllegalState]
    examples:
      match:
        - 'RuntimeError: HIP error: the operation cannot be performed in the present state'
      no_match:
        - 'CUDA error: the operation cannot be performed in the present state'

  - id: hip/atomics-required
    kind: launch
    title: Kernel needs PCIe atomics
    explanation: The kernel uses host calls, such as `printf` or `assert`, which need PCIe atomics that this GPU's link lacks.
    vendor: amd
    generic: true
    ask: [driver, runtime, gpu]
    patterns:
      - 'Pcie atomics not enabled, hostcall not supported'
    examples:
      match:
        - ':1:rocvirtual.cpp :2949: 81200344 us: Pcie atomics not enabled, hostcall not supported'
      no_match:
        - 'amdgpu 0000:05:00.0: amdgpu: PCIE atomic ops is not supported'

  - id: hip/invalid-value
    kind: launch
    title: Invalid argument to a HIP call
    explanation: A HIP call was given a pointer, size or handle that it does not accept.
    generic: true
    role: symptom
    ask: [runtime, reproducer]
    statuses: [hipErrorInvalidValue, hipErrorInvalidHandle, hipErrorInvalidResourceHandle, hipErrorInvalidDevicePointer]
    examples:
      match:
        - 'RuntimeError: HIP error: invalid argument'
        - 'failed to memset memory: HIP_ERROR_InvalidValue'
        - 'hipEventRecord failed: hipErrorInvalidHandle'
      no_match:
        - 'CUDA error: invalid argument'

  - id: hip/stream-capture
    kind: launch
    title: Graph capture failed
    explanation: The program made a call that is not allowed while a stream is being captured into a graph.
    generic: true
    ask: [runtime, reproducer]
    statuses: [hipErrorStreamCaptureUnsupported, hipErrorStreamCaptureInvalidated, hipErrorStreamCaptureImplicit, hipErrorStreamCaptureUnjoined, hipErrorCapturedEvent]
    examples:
      match:
        - 'RuntimeError: HIP error: operation not permitted when stream is capturing'
        - 'hipStreamEndCapture failed: hipErrorStreamCaptureInvalidated'
      no_match:
        - 'CUDA error: operation not permitted when stream is capturing'
