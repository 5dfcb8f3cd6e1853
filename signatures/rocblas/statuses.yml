# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: rocblas/internal-error
    kind: library
    title: rocBLAS or hipBLAS failed
    explanation: A BLAS call failed inside the library, often because it has no working kernels for this GPU.
    generic: true
    ask: [runtime, gpu, reproducer]
    statuses: [rocblas_status_internal_error, rocblas_status_arch_mismatch, HIPBLAS_STATUS_INTERNAL_ERROR, HIPBLAS_STATUS_EXECUTION_FAILED, HIPBLAS_STATUS_ARCH_MISMATCH, HIPBLAS_STATUS_NOT_INITIALIZED]
    examples:
      match:
        - 'RuntimeError: CUDA error: HIPBLAS_STATUS_INTERNAL_ERROR when calling `hipblasSgemm(handle, opa, opb, m, n, k)`'
        - 'rocblas_gemm_ex failed: rocblas_status_internal_error'
      no_match:
        - 'rocblas_sgemm returned rocblas_status_success'

  - id: rocblas/invalid-argument
    kind: library
    title: BLAS argument rejected
    explanation: rocBLAS or hipBLAS rejected a size, pointer, handle or option.
    generic: true
    ask: [runtime, reproducer]
    statuses: [rocblas_status_invalid_pointer, rocblas_status_invalid_size, rocblas_status_invalid_value, rocblas_status_invalid_handle, HIPBLAS_STATUS_INVALID_VALUE, HIPBLAS_STATUS_INVALID_ENUM]
    examples:
      match:
        - 'RuntimeError: CUDA error: rocblas_status_invalid_pointer when calling `rocblas_dgemm(handle, opa, opb, m, n, k)`'
        - 'hipblasGemmEx failed: HIPBLAS_STATUS_INVALID_VALUE'
      no_match:
        - 'hipblasGemmEx returned HIPBLAS_STATUS_SUCCESS'

  - id: rocblas/not-supported
    kind: library
    title: BLAS operation not supported
    explanation: rocBLAS or hipBLAS does not implement this operation for these types on this GPU.
    generic: true
    ask: [runtime, gpu, reproducer]
    statuses: [rocblas_status_not_implemented, rocblas_status_excluded_from_build, HIPBLAS_STATUS_NOT_SUPPORTED]
    examples:
      match:
        - 'RuntimeError: CUDA error: HIPBLAS_STATUS_NOT_SUPPORTED when calling `hipblasLtMatmulAlgoGetHeuristic(handle)`'
      no_match:
        - 'cublasGemmEx failed: CUBLAS_STATUS_NOT_SUPPORTED'

  - id: rocblas/allocation-failed
    kind: out-of-memory
    title: BLAS allocation failed
    explanation: rocBLAS or hipBLAS could not allocate its workspace on the GPU.
    generic: true
    ask: [runtime, gpu, reproducer]
    statuses: [rocblas_status_memory_error, HIPBLAS_STATUS_ALLOC_FAILED]
    examples:
      match:
        - 'RuntimeError: CUDA error: HIPBLAS_STATUS_ALLOC_FAILED when calling `hipblasCreate(handle)`'
      no_match:
        - 'cublasCreate failed: CUBLAS_STATUS_ALLOC_FAILED'

  - id: rocblas/math-library-failed
    kind: library
    title: ROCm math library failed
    explanation: An FFT, sparse, solver or random-number library of ROCm returned a failure status.
    generic: true
    ask: [runtime, gpu, reproducer]
    patterns:
      - '(?<status>HIPFFT_(?:INVALID_[A-Z]{4,6}|ALLOC_FAILED|INTERNAL_ERROR|EXEC_FAILED|SETUP_FAILED|PARSE_ERROR|NOT_SUPPORTED|NOT_IMPLEMENTED))'
      - '(?<status>(?:HIPSPARSE|HIPSOLVER|HIPRAND|ROCRAND)_STATUS_[A-Z_]{0,20}(?:ERROR|FAILED|FAILURE|INVALID_VALUE|NOT_SUPPORTED|NOT_INITIALIZED))'
      - '(?<status>(?:rocfft|rocsparse)_status_(?:failure|internal_error|memory_error|not_implemented|invalid_[a-z_]{1,20}))'
    unless:
      - '\bcase |\breturn |enumeration value'
    examples:
      match:
        - 'RuntimeError: cuFFT error: HIPFFT_PARSE_ERROR'
        - 'hipsolver error: HIPSOLVER_STATUS_INTERNAL_ERROR, when calling `hipsolverDnCreate(handle)`'
        - 'rocfft_plan_create failed: rocfft_status_failure'
      no_match:
        - 'hipsparseCreate returned HIPSPARSE_STATUS_SUCCESS'
