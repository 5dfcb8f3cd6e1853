# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cusolver/execution-failed
    kind: library
    title: cuSOLVER execution failed
    explanation: A cuSOLVER routine failed to run on the GPU.
    vendor: nvidia
    statuses:
      - CUSOLVER_STATUS_EXECUTION_FAILED
    patterns:
      - 'cuSolver execution failed'
      - 'operation (?:gpu|cu)solver(?<function>\w{1,60})\(.{0,300} failed: cuSolver execution failed'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'XlaRuntimeError: INTERNAL: solver_kernels.cc:120: operation gpusolverDnSgetrf(handle.get(), m, n) failed: cuSolver execution failed'
        - 'RuntimeError: cusolver error: CUSOLVER_STATUS_EXECUTION_FAILED, when calling `cusolverDnSgesvdj(handle)`'
      no_match:
        - 'cusolverDnCreate returned CUSOLVER_STATUS_SUCCESS'

  - id: cusolver/internal-error
    kind: library
    title: cuSOLVER internal error
    explanation: cuSOLVER failed internally, which at start-up often means too little free GPU memory or mismatched CUDA libraries.
    vendor: nvidia
    statuses:
      - CUSOLVER_STATUS_INTERNAL_ERROR
      - CUSOLVER_STATUS_NOT_INITIALIZED
    patterns:
      - 'cuSolver (?:internal error|has not been initialized)'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: cusolver error: CUSOLVER_STATUS_INTERNAL_ERROR, when calling `cusolverDnCreate(handle)`'
        - 'XlaRuntimeError: INTERNAL: operation gpusolverDnCreate(&handle) failed: cuSolver internal error'
      no_match:
        - 'hipsolverCreate failed: HIPSOLVER_STATUS_INTERNAL_ERROR'

  - id: cusolver/invalid-value
    kind: library
    title: Invalid argument to cuSOLVER
    explanation: cuSOLVER rejected an argument, such as a matrix that is too large for the routine.
    vendor: nvidia
    statuses:
      - CUSOLVER_STATUS_INVALID_VALUE
    patterns:
      - 'cuSolver invalid value'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'torch._C._LinAlgError: cusolver error: CUSOLVER_STATUS_INVALID_VALUE, when calling `cusolverDnXsyevd_bufferSize(handle)`'
        - 'RuntimeError: cuSolver invalid value error'
      no_match:
        - 'ValueError: invalid value for solver'
