# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cudnn/not-initialized
    kind: library
    title: cuDNN not initialized
    explanation: cuDNN could not start, often because GPU memory is full or the driver is too old for it.
    vendor: nvidia
    statuses:
      - CUDNN_STATUS_NOT_INITIALIZED
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
      no_match:
        - 'cudnnCreate returned CUDNN_STATUS_SUCCESS'

  - id: cudnn/internal-error
    kind: library
    title: cuDNN internal error
    explanation: cuDNN failed internally, which at start-up often means too little free GPU memory.
    vendor: nvidia
    statuses:
      - CUDNN_STATUS_INTERNAL_ERROR
      - CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED
      - CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'
      no_match:
        - 'Loaded cuDNN version 8907'

  - id: cudnn/execution-failed
    kind: library
    title: cuDNN execution failed
    explanation: A cuDNN kernel failed to run on the GPU.
    vendor: nvidia
    statuses:
      - CUDNN_STATUS_EXECUTION_FAILED
      - CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER
      - CUDNN_STATUS_EXECUTION_FAILED_CUBLAS
      - CUDNN_STATUS_EXECUTION_FAILED_CUDART
      - CUDNN_STATUS_MAPPING_ERROR
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'
        - 'RuntimeError: cuDNN error: CUDNN_STATUS_MAPPING_ERROR'
      no_match:
        - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'

  - id: cudnn/bad-param
    kind: library
    title: Invalid argument to cuDNN
    explanation: cuDNN rejected a tensor's shape, type or another argument.
    vendor: nvidia
    statuses:
      - CUDNN_STATUS_BAD_PARAM
      - CUDNN_STATUS_BAD_PARAM_NULL_POINTER
      - CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH
      - CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'
      no_match:
        - 'MIOpen Error: miopenStatusBadParm'

  - id: cudnn/not-supported
    kind: library
    title: Operation not supported by cuDNN
    explanation: cuDNN has no implementation for this shape, layout, type or GPU.
    vendor: nvidia
    statuses:
      - CUDNN_STATUS_NOT_SUPPORTED
      - CUDNN_STATUS_ARCH_MISMATCH
      - CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH
    unless:
      - 'UserWarning: Plan failed with'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.'
      no_match:
        - 'UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'

  - id: cudnn/alloc-failed
    kind: out-of-memory
    title: cuDNN could not allocate memory
    explanation: cuDNN could not allocate the memory that it needs.
    vendor: nvidia
    statuses:
      - CUDNN_STATUS_ALLOC_FAILED
      - CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED
      - CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'Could not create cudnn handle: CUDNN_STATUS_ALLOC_FAILED'
      no_match:
        - 'MIOpen Error: miopenStatusAllocFailed'

  - id: cudnn/no-algorithm
    kind: library
    title: No convolution algorithm
    explanation: The framework found no working DNN algorithm, usually after an earlier library error or for lack of memory.
    patterns:
      - 'Failed to get convolution algorithm'
      - 'Unable to find a valid cuDNN algorithm'
      - '(?:FIND|GET) was unable to find an engine to execute this computation'
      - 'No algorithm worked!'
      - 'Failed to determine best cudnn convolution algorithm'
      - 'cuDNN Frontend error: .{0,60}No (?:valid )?execution plans'
    role: symptom
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
        - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
        - 'RuntimeError: GET was unable to find an engine to execute this computation'
        - 'NotFoundError: No algorithm worked!'
        - 'XlaRuntimeError: UNKNOWN: Failed to determine best cudnn convolution algorithm for:'
        - 'RuntimeError: cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph.'
      no_match:
        - 'torch.backends.cudnn.benchmark = True'
