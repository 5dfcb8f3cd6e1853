# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cublas/not-initialized
    kind: library
    title: cuBLAS not initialized
    explanation: cuBLAS could not start, often because GPU memory is full or an earlier CUDA call failed.
    vendor: nvidia
    statuses:
      - CUBLAS_STATUS_NOT_INITIALIZED
    patterns:
      - 'CUDA error: the library was not initialized'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'CUDA error: the library was not initialized'
        - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'
      no_match:
        - 'cublasCreate returned CUBLAS_STATUS_SUCCESS'

  - id: cublas/alloc-failed
    kind: out-of-memory
    title: cuBLAS could not allocate memory
    explanation: cuBLAS could not allocate its GPU memory.
    vendor: nvidia
    statuses:
      - CUBLAS_STATUS_ALLOC_FAILED
    patterns:
      - 'CUDA error: the resource allocation failed'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'CUDA error: the resource allocation failed'
        - 'failed to create cublas handle: CUBLAS_STATUS_ALLOC_FAILED'
      no_match:
        - 'hipblasCreate failed: HIPBLAS_STATUS_ALLOC_FAILED'

  - id: cublas/invalid-value
    kind: library
    title: Invalid argument to cuBLAS
    explanation: cuBLAS rejected an argument, which also happens when its libraries come from different CUDA versions.
    vendor: nvidia
    statuses:
      - CUBLAS_STATUS_INVALID_VALUE
    patterns:
      - 'CUBLAS_STATUS_INVALID_VALUE when calling `? ?(?<function>cublas\w{1,60})'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasSgemm(handle, opa, opb, m, n, k)`'
      no_match:
        - 'hipblasSgemm failed: HIPBLAS_STATUS_INVALID_VALUE'

  - id: cublas/not-supported
    kind: library
    title: Operation not supported by cuBLAS
    explanation: cuBLAS has no routine for this combination of types, layout and GPU.
    vendor: nvidia
    statuses:
      - CUBLAS_STATUS_NOT_SUPPORTED
      - CUBLAS_STATUS_ARCH_MISMATCH
    patterns:
      - 'CUBLAS_STATUS_NOT_SUPPORTED when calling `? ?(?<function>cublas\w{1,60})'
      - 'cuBLAS API failed with status 15\b'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasGemmEx(handle, opa, opb)`'
        - 'cuBLAS API failed with status 15'
      no_match:
        - 'cuBLAS API failed with status 1'

  - id: cublas/execution-failed
    kind: library
    title: cuBLAS execution failed
    explanation: A cuBLAS kernel failed to run, sometimes as the result of an earlier fault on the GPU.
    vendor: nvidia
    statuses:
      - CUBLAS_STATUS_EXECUTION_FAILED
      - CUBLAS_STATUS_INTERNAL_ERROR
      - CUBLAS_STATUS_MAPPING_ERROR
    patterns:
      - 'CUBLAS_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR) when calling `? ?(?<function>cublas\w{1,60})'
      - 'CUDA error: an internal operation failed'
      - 'cublas runtime error ?: the GPU program failed to execute'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'CUDA error: an internal operation failed'
        - 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm(handle, opa, opb)`'
        - 'RuntimeError: cublas runtime error : the GPU program failed to execute at THCBlas.cu:258'
      no_match:
        - 'hipblasSgemm failed: HIPBLAS_STATUS_EXECUTION_FAILED'

  - id: cublas/call-failed
    kind: library
    title: BLAS call failed on the GPU
    explanation: A framework's matrix routine failed on the GPU, and the framework did not pass on the status.
    patterns:
      - 'Blas x?[A-Z]{0,2}GEM[MV]\w{0,20} launch failed'
      - 'Attempting to perform BLAS operation using StreamExecutor without BLAS support'
      - 'cublasLt ran into an error'
    role: symptom
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'InternalError: Blas GEMM launch failed : a.shape=(32, 64), b.shape=(64, 10), m=32, n=10, k=64'
        - 'InternalError: Attempting to perform BLAS operation using StreamExecutor without BLAS support'
        - 'Exception: cublasLt ran into an error!'
      no_match:
        - 'Unable to register cuBLAS factory: Attempting to register factory for plugin cuBLAS when one has already been registered'

  - id: cublas/illegal-parameter
    kind: library
    title: BLAS rejected an argument
    explanation: A BLAS or LAPACK routine was called with a size or stride that is not valid.
    patterns:
      - 'On entry to (?<function>\w{1,40})(?:\(\))?,? {1,8}parameter number {1,4}\d{1,3} (?:\(\w{1,30}\) )?had an illegal value'
    role: symptom
    generic: true
    ask: [reproducer]
    examples:
      match:
        - '** On entry to SGEMM  parameter number 10 had an illegal value'
      no_match:
        - 'On entry to the loop the parameter is zero'
