# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: igc/internal-error
    kind: compiler-crash
    title: Intel graphics compiler crashed
    explanation: The compiler inside Intel's GPU driver crashed while building a kernel.
    vendor: intel
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - 'IGC: Internal Compiler Error(?:: (?<signal>Segmentation violation|Abnormal termination|Floating[ -]point exception|Illegal instruction|Termination request|Interrupt request))?'
    examples:
      match:
        - 'IGC: Internal Compiler Error: Segmentation violation'
        - 'Build log: IGC: Internal Compiler Error: Abnormal termination'
      no_match:
        - 'IGC version: 1.0.17193'

  - id: igc/bad-spirv
    kind: compiler-crash
    title: SPIR-V failed verification
    explanation: Intel's GPU compiler read the SPIR-V module, but the result failed its verifier.
    vendor: intel
    ask: [driver, runtime, reproducer]
    patterns:
      - 'bad spirv bitcode(?:: (?<check>\w{1,60}))?'
    examples:
      match:
        - |
          bad spirv bitcode: spirv_read_verify: verify Module failed
          Build failed with error code: -11
      no_match:
        - 'Compilation from IR - skipping loading of FCL'

  - id: igc/fp64-unsupported
    kind: compile
    title: No double precision on this GPU
    explanation: The kernel uses `double`, which this Intel GPU does not have in hardware.
    advice: Use `float`, including in literals, or on Linux set `OverrideDefaultFP64Settings=1` and `IGC_EnableDPEmulation=1`.
    vendor: intel
    generic: true
    ignore_case: true
    ask: [driver, gpu]
    patterns:
      - 'double type is not supported on this platform'
      - 'FP64 data type is unsupported on current platform'
      - 'Double arithmetic operation is not supported on this platform'
    examples:
      match:
        - 'error: Double type is not supported on this platform.'
        - 'RuntimeError: FP64 data type is unsupported on current platform.'
      no_match:
        - 'Double-precision Floating-point support (n/a)'

  - id: igc/arguments-too-large
    kind: compile
    title: Kernel arguments too large
    explanation: The kernel's arguments, or the values that its lambda captures, exceed the GPU's limit.
    vendor: intel
    generic: true
    ask: [driver, gpu, reproducer]
    patterns:
      - 'Total size of kernel arguments exceeds limit'
    examples:
      match:
        - 'error: Total size of kernel arguments exceeds limit! Total arguments size: 4096, limit: 2048'
      no_match:
        - 'Max size of kernel argument 2048 (2KiB)'

  - id: igc/unresolved-symbol
    kind: link
    title: Unresolved device symbol
    explanation: The device code calls a function that has no definition for the GPU.
    vendor: intel
    ask: [driver, runtime, reproducer]
    patterns:
      - 'Unresolved Symbol <(?<symbol>[\w.$]{1,400})>'
      - 'error ?: unresolved external symbol (?<symbol>[\w.$]{1,400}) at offset'
    examples:
      match:
        - 'Module <0x29a0>:  Unresolved Symbol <_Z6helperPf>'
        - 'error : unresolved external symbol _Z6helperPf at offset 244 in instructions segment #0'
      no_match:
        - 'main.obj : error LNK2019: unresolved external symbol helper referenced in function main'

  - id: igc/backend-failed
    kind: compile
    title: Intel graphics compiler rejected the kernel
    explanation: The back end of Intel's GPU compiler could not generate code for a kernel.
    vendor: intel
    generic: true
    role: symptom
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - 'backend compiler failed build'
    examples:
      match:
        - 'error: backend compiler failed build.'
      no_match:
        - 'warning: kernel scan compiled SIMD16 allocated 128 regs and spilled around 12'
