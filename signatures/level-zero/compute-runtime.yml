# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: level-zero/gpu-page-fault
    kind: memory-fault
    title: GPU page fault
    explanation: A kernel touched an address that is not mapped for the GPU.
    vendor: intel
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - '(?:Segmentation fault|Unexpected page fault) from GPU at'
    examples:
      match:
        - 'Segmentation fault from GPU at 0xff00000000200000, ctx_id: 1 (CCS) type: 0 (NotPresent), level: 1 (PDE), access: 0 (Read), banned: 1, aborting.'
        - 'FATAL: Unexpected page fault from GPU at 0x7f0000001000, ctx_id: 1 (CCS) type: 0 (NotPresent), level: 3 (PML4), access: 1 (Write), banned: 1, aborting.'
      no_match:
        - 'Segmentation fault (core dumped)'

  - id: level-zero/runtime-abort
    kind: driver
    title: Intel compute runtime aborted
    explanation: Intel's GPU compute runtime met a state that it cannot recover from and ended the process.
    vendor: intel
    generic: true
    role: symptom
    ask: [driver, runtime, gpu]
    patterns:
      - 'Abort was called at \d{1,6} line in file'
    examples:
      match:
        - |
          Abort was called at 15 line in file:
          ../../neo/shared/source/gmm_helper/resource_info.cpp
          Aborted (core dumped)
      no_match:
        - 'abort() was called at PC 0x400d1e2f on core 1'
