# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: mesa/driver-not-loaded
    kind: driver
    title: Mesa could not load its driver
    explanation: The user-space graphics driver for this GPU is missing or cannot be opened.
    patterns:
      - 'libGL error: (?:failed|unable) to load driver'
      - 'MESA-LOADER: failed to open \w'
    role: symptom
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'libGL error: failed to load driver: swrast'
        - 'MESA-LOADER: failed to open iris'
      no_match:
        - 'libGL: using driver iris'

  - id: mesa/compiler-crash
    kind: compiler-crash
    title: Mesa's shader compiler failed
    explanation: An internal check failed while the driver compiled a shader.
    patterns:
      - 'NIR validation failed(?: after (?<pass>\w{1,80}))?'
      - 'ACO ERROR:'
    generic: true
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'NIR validation failed after nir_opt_dce'
        - 'ACO ERROR: Unsupported opcode'
      no_match:
        - 'Compiled with ACO'
