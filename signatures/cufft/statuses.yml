# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cufft/internal-error
    kind: library
    title: cuFFT failed
    explanation: cuFFT could not plan or run a transform, as with too little GPU memory or a GPU newer than the library.
    vendor: nvidia
    statuses:
      - CUFFT_INTERNAL_ERROR
      - CUFFT_EXEC_FAILED
      - CUFFT_SETUP_FAILED
    patterns:
      - 'Failed to (?:create|make) cuFFT (?:batched )?plan'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR'
        - 'InternalError: Failed to create cuFFT batched plan with scratch allocator'
      no_match:
        - 'Unable to register cuFFT factory: Attempting to register factory for plugin cuFFT when one has already been registered'

  - id: cufft/invalid-plan
    kind: library
    title: Invalid cuFFT size or plan
    explanation: cuFFT rejected the transform's size, arguments or plan.
    vendor: nvidia
    statuses:
      - CUFFT_INVALID_SIZE
      - CUFFT_INVALID_PLAN
      - CUFFT_INVALID_VALUE
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: cuFFT error: CUFFT_INVALID_SIZE'
      no_match:
        - 'cufftPlan1d returned CUFFT_SUCCESS'
