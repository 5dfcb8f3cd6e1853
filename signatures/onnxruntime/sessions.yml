# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: onnxruntime/provider-not-loaded
    kind: load
    title: Execution provider did not load
    explanation: ONNX Runtime could not load a GPU provider, usually because a library that it needs is missing or of another version.
    advice: Install the CUDA and cuDNN major versions that this ONNX Runtime release was built for.
    patterns:
      - 'Failed to load library \S{0,200}onnxruntime_providers_(?<provider>[a-z]{1,20})'
      - 'when trying to load .{0,300}onnxruntime_providers_(?<provider>[a-z]{1,20})'
      - 'Failed to create (?:CUDA|Tensorrt)ExecutionProvider'
      - 'CUDA_PATH is set but CUDA wasn.?t able to be loaded'
    role: symptom
    generic: true
    ask: [runtime]
    examples:
      match:
        - '[ONNXRuntimeError] : 1 : FAIL : Failed to load library libonnxruntime_providers_cuda.so'
        - '[ONNXRuntimeError] : 1 : FAIL : LoadLibrary failed with error 126 "" when trying to load "C:\app\onnxruntime_providers_cuda.dll"'
        - 'Failed to create CUDAExecutionProvider. Require cuDNN 9.* and CUDA 12.*.'
        - 'RuntimeError: CUDA_PATH is set but CUDA wasnt able to be loaded.'
      no_match:
        - "Applied providers: ['CUDAExecutionProvider', 'CPUExecutionProvider']"

  - id: onnxruntime/out-of-memory
    kind: out-of-memory
    title: ONNX Runtime out of memory
    explanation: ONNX Runtime's memory arena could not grow enough for a tensor.
    patterns:
      - 'Failed to allocate memory for requested buffer of size'
      - 'Available memory of \d{1,20} is smaller than requested bytes'
    generic: true
    ask: [gpu, reproducer]
    examples:
      match:
        - 'bfc_arena.cc:376 onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 1207959552'
        - 'BFCArena::AllocateRawInternal Available memory of 0 is smaller than requested bytes of 4096'
      no_match:
        - 'Extending BFCArena for Cuda. bin_num:20'

  - id: onnxruntime/no-implementation
    kind: other
    title: Operator not implemented in ONNX Runtime
    explanation: No enabled provider implements this operator for its opset and types.
    patterns:
      - 'Could not find an implementation for (?:the node )?(?<operation>\w{1,80})\(\d{1,3}\)'
    ask: [reproducer]
    examples:
      match:
        - "[ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for ConvInteger(10) node with name 'stem'"
      no_match:
        - 'Could not find any implementation for node /head/Conv.'

  - id: onnxruntime/node-failed
    kind: other
    title: ONNX Runtime node failed
    explanation: One node of the model failed while it ran.
    patterns:
      - 'Non-zero status code returned while running (?<operation>\w{1,80}) node'
    role: symptom
    generic: true
    ask: [reproducer]
    examples:
      match:
        - "[ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running Reshape node. Name:'/head/Reshape'"
      no_match:
        - 'Some nodes were not assigned to the preferred execution providers'
