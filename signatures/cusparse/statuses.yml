# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cusparse/insufficient-resources
    kind: library
    title: cuSPARSE ran out of resources
    explanation: The sparse operation needs more workspace or larger indices than this cuSPARSE algorithm allows.
    vendor: nvidia
    statuses:
      - CUSPARSE_STATUS_INSUFFICIENT_RESOURCES
    patterns:
      - 'insufficient resources when calling `?cusparse'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: insufficient resources when calling `cusparseSpGEMM_compute(handle, opA, opB)`'
      no_match:
        - '0/3 nodes are available: insufficient resources'

  - id: cusparse/call-failed
    kind: library
    title: cuSPARSE call failed
    explanation: cuSPARSE rejected its arguments or failed on the GPU.
    vendor: nvidia
    statuses:
      - CUSPARSE_STATUS_INTERNAL_ERROR
      - CUSPARSE_STATUS_EXECUTION_FAILED
      - CUSPARSE_STATUS_INVALID_VALUE
      - CUSPARSE_STATUS_NOT_SUPPORTED
      - CUSPARSE_STATUS_NOT_INITIALIZED
    patterns:
      - 'CUDA error: (?:internal error|invalid value|operation not supported|initialization error|kernel launch failure) when calling `?(?<function>cusparse\w{1,60})'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: internal error when calling `cusparseSpMM(handle, opA, opB)`'
        - 'cupy_backends.cuda.libs.cusparse.CuSparseError: CUSPARSE_STATUS_INVALID_VALUE'
      no_match:
        - 'cusparseCreate returned CUSPARSE_STATUS_SUCCESS'
