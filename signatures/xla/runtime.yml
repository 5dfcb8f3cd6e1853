# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: xla/out-of-memory
    kind: out-of-memory
    title: XLA or TensorFlow out of memory
    explanation: The framework's allocator could not get enough device memory.
    patterns:
      - 'RESOURCE_EXHAUSTED: .{0,80}(?:Out of memory|Failed to allocate|Ran out of memory|Error allocating)'
      - 'Resource exhausted: (?:Out of memory|Failed to allocate|Ran out of memory)'
      - 'OOM when allocating tensor'
      - 'failed to allocate memory \[Op:'
      - 'Dst tensor is not initialized'
    generic: true
    ask: [gpu, reproducer]
    examples:
      match:
        - 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 4294967296 bytes.'
        - 'RuntimeError: Resource exhausted: Out of memory while trying to allocate 1048576 bytes.'
        - 'ResourceExhaustedError: OOM when allocating tensor with shape[64,512,56,56] and type float'
        - 'ResourceExhaustedError: failed to allocate memory [Op:AddV2]'
        - 'InternalError: Failed copying input tensor in order to run _EagerConst: Dst tensor is not initialized.'
      no_match:
        - '429 RESOURCE_EXHAUSTED: Quota exceeded'

  - id: xla/dnn-initialization
    kind: library
    title: DNN library did not initialize
    explanation: XLA could not start its DNN library, usually for a version mismatch or lack of GPU memory.
    patterns:
      - 'DNN library (?:initialization failed|is not found)'
    role: symptom
    generic: true
    ask: [driver, runtime]
    examples:
      match:
        - 'XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details.'
        - 'UnimplementedError: DNN library is not found.'
      no_match:
        - 'This TensorFlow binary is optimized with oneAPI Deep Neural Network Library (oneDNN)'

  - id: xla/backend-unavailable
    kind: driver
    title: JAX found no GPU back end
    explanation: JAX could not start the requested back end.
    patterns:
      - "RuntimeError: Unable to initialize backend '(?:cuda|gpu|rocm|tpu)'"
      - 'Unknown backend:? ''?(?:gpu|cuda|rocm)\b'
    role: symptom
    generic: true
    ask: [driver, runtime, gpu]
    examples:
      match:
        - "RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices."
        - "RuntimeError: Unknown backend: 'gpu' requested, but no platforms that are instances of gpu are present."
      no_match:
        - "INFO:jax._src.xla_bridge:Unable to initialize backend 'tpu': INTERNAL: Failed to open libtpu.so"

  - id: xla/libdevice-not-found
    kind: load
    title: libdevice not found
    explanation: XLA could not find the CUDA toolkit's libdevice bitcode, which it needs to compile kernels.
    advice: Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where DIR holds `nvvm/libdevice`.
    vendor: nvidia
    patterns:
      - 'libdevice not found at'
      - 'libdevice is required by this HLO module but was not found'
    generic: true
    ask: [runtime]
    examples:
      match:
        - 'InternalError: libdevice not found at ./libdevice.10.bc'
        - 'libdevice is required by this HLO module but was not found at ./libdevice.10.bc'
      no_match:
        - 'Using libdevice from /usr/local/cuda/nvvm/libdevice'

  - id: xla/ptxas-not-found
    kind: load
    title: XLA cannot run ptxas
    explanation: XLA could not find or start the PTX assembler.
    advice: Install the CUDA compiler package that matches this build, and put `ptxas` on `PATH`.
    vendor: nvidia
    patterns:
      - 'Failed to launch ptxas'
      - 'Couldn.t find a suitable version of ptxas'
      - 'No PTX compilation provider is available'
    unless:
      - 'Relying on driver'
    generic: true
    ask: [runtime]
    examples:
      match:
        - 'XlaRuntimeError: INTERNAL: Failed to launch ptxas'
        - "XlaRuntimeError: NOT_FOUND: Couldn't find a suitable version of ptxas."
        - 'JaxRuntimeError: UNAVAILABLE: No PTX compilation provider is available.'
      no_match:
        - 'INTERNAL: Failed to launch ptxas Relying on driver to perform ptx compilation.'

  - id: xla/ret-check
    kind: compiler-crash
    title: XLA internal check failed
    explanation: One of XLA's internal consistency checks failed.
    patterns:
      - 'RET_CHECK failure \([^)]{1,300}\) (?<assertion>.{1,80})'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'XlaRuntimeError: INTERNAL: RET_CHECK failure (xla/service/gpu/fusion_emitter.cc:212) root != nullptr'
      no_match:
        - 'TF_RET_CHECK(root != nullptr);'

  - id: xla/unsupported-operation
    kind: compile
    title: Operation not supported by XLA
    explanation: The graph holds an operation that XLA cannot compile for this device.
    patterns:
      - 'Detected unsupported operations when trying to compile graph .{0,300} on XLA_\w{3,10}: (?<operation>\w{1,80})'
      - 'translation rule for primitive ''(?<operation>[\w-]{1,80})'' not found'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'InvalidArgumentError: Detected unsupported operations when trying to compile graph step[] on XLA_GPU_JIT: StringFormat (No registered OpKernel)'
        - "NotImplementedError: MLIR translation rule for primitive 'eig' not found for platform cuda"
      no_match:
        - 'Compiled cluster using XLA!'

  - id: xla/no-op-kernel
    kind: other
    title: No TensorFlow kernel for an operation
    explanation: TensorFlow has no kernel for this operation on these devices and types.
    patterns:
      - 'No OpKernel was registered to support Op ''(?<operation>\w{1,80})'''
      - 'Op type not registered ''(?<operation>[\w>]{1,80})'''
    ask: [reproducer]
    examples:
      match:
        - "InvalidArgumentError: No OpKernel was registered to support Op 'CudnnRNN' used by node lstm"
        - "NotFoundError: Op type not registered 'SentencepieceOp' in binary running on worker0."
      no_match:
        - 'Registered devices: [CPU, GPU]'

  - id: xla/jit-failed
    kind: compile
    title: XLA could not compile a kernel
    explanation: The run-time compilation of a GPU kernel failed, often because part of the toolkit is missing.
    patterns:
      - 'JIT compilation failed\.? \[Op:'
    role: symptom
    generic: true
    ask: [runtime, gpu]
    examples:
      match:
        - 'UnknownError: JIT compilation failed. [Op:Tanh]'
      no_match:
        - 'a PTX JIT compilation failed'

  - id: xla/allocator-exhausted
    kind: out-of-memory
    title: The GPU allocator ran out of memory
    explanation: TensorFlow's or JAX's memory pool could not satisfy an allocation.
    patterns:
      - 'Allocator \(\w{1,30}\) ran out of memory trying to allocate'
    unless:
      - 'freed_by_count|not a failure'
    role: symptom
    generic: true
    ask: [gpu]
    examples:
      match:
        - 'Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.00GiB requested by op'
      no_match:
        - 'Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.00GiB with freed_by_count=0. The caller indicates that this is not a failure'
