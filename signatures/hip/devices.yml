# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: hip/no-device
    kind: driver
    title: No HIP device
    explanation: The HIP runtime sees no GPU that it can use.
    advice: With ROCm on Linux, check that `rocminfo` lists the GPU; a container needs `--device /dev/kfd --device /dev/dri`.
    generic: true
    ask: [driver, runtime, gpu]
    statuses: [hipErrorNoDevice]
    patterns:
      - 'no ROCm-capable devi'
      - 'No HIP GPUs are available'
    examples:
      match:
        - 'ggml_cuda_init: failed to initialize ROCm: no ROCm-capable device is detected'
        - 'RuntimeError: No HIP GPUs are available'
        - 'could not retrieve ROCM device count: HIP_ERROR_NoDevice'
        - 'what():  HIP error: hipErrorNoDevice'
      no_match:
        - 'RuntimeError: No CUDA GPUs are available'

  - id: hip/invalid-device
    kind: driver
    title: Invalid HIP device
    explanation: The program chose a GPU index that the runtime does not have, which also happens when it sees no GPU at all.
    advice: Check that the GPU is detected, and that `HIP_VISIBLE_DEVICES` and `ROCR_VISIBLE_DEVICES` leave the requested index visible.
    generic: true
    ask: [driver, runtime, gpu]
    statuses: [hipErrorInvalidDevice]
    examples:
      match:
        - 'error: ''hipErrorInvalidDevice''(101) at saxpy.cpp:21'
        - 'failed call to hipInit: HIP_ERROR_InvalidDevice'
        - 'RuntimeError: HIP error: invalid device ordinal'
      no_match:
        - 'HIP error: hipErrorInvalidDevicePointer'

  - id: hip/not-initialized
    kind: driver
    title: HIP failed to initialise
    explanation: The HIP runtime could not start on the installed driver.
    generic: true
    ask: [driver, runtime, gpu]
    statuses: [hipErrorNotInitialized, hipErrorInitializationError, hipErrorInsufficientDriver]
    examples:
      match:
        - 'hipGetDeviceCount failed: hipErrorNotInitialized'
        - 'HIP error: initialization error'
        - 'hipInit returned hipErrorInsufficientDriver'
      no_match:
        - 'CUDA error: initialization error'

  - id: hip/peer-access
    kind: communication
    title: Peer access failed
    explanation: One GPU could not map another GPU's memory.
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [hipErrorPeerAccessUnsupported, hipErrorPeerAccessNotEnabled]
    examples:
      match:
        - 'HIP error: peer access is not supported between these two devices'
        - 'hipDeviceEnablePeerAccess failed: hipErrorPeerAccessUnsupported'
      no_match:
        - 'CUDA error: peer access is not supported between these two devices'
