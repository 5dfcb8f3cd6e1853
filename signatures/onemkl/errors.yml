# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: onemkl/library-not-loaded
    kind: load
    title: oneMKL cannot load its library
    explanation: oneMKL could not load the library that holds its code for this processor or threading layer.
    generic: true
    ask: [runtime]
    patterns:
      - 'MKL FATAL ERROR: (?:Cannot load|Error on loading)'
    examples:
      match:
        - 'Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.'
        - 'Intel oneMKL FATAL ERROR: Cannot load mkl_intel_thread.2.dll.'
      no_match:
        - 'Intel MKL WARNING: Support of Intel(R) Streaming SIMD Extensions 4.2 (Intel(R) SSE4.2) enabled only processors has been deprecated.'

  - id: onemkl/bad-parameter
    kind: library
    title: oneMKL rejected an argument
    explanation: A BLAS or LAPACK routine was given an invalid argument, often a matrix that holds NaN or infinity.
    generic: true
    ask: [driver, runtime, reproducer]
    patterns:
      - 'MKL ERROR: Parameter \d{1,3} was incorrect on entry to (?<function>\w{1,60})'
    examples:
      match:
        - 'Intel MKL ERROR: Parameter 4 was incorrect on entry to DLASCL.'
      no_match:
        - 'MKL_VERBOSE DGEMM(N,N,64,64,64) 1.2ms'
