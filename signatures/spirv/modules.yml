# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: spirv/invalid-module
    kind: kernel-image
    title: Invalid SPIR-V module
    explanation: The SPIR-V breaks the specification's rules, which points to the compiler that produced it.
    patterns:
      - '(?:SPIR-V module not valid|Invalid SPIR-V module|spirv-val produced an error):? ?(?<reason>.{0,200})'
      - 'error: line \d{1,8}: (?<reason>.{0,200}(?:\bOp[A-Z]|<id>|\bID |\[%|VUID-|[Cc]apabilit|[Dd]ecorat|[Bb]lock|[Ss]torage [Cc]lass).{0,200})'
      - '(?:Invalid SPIR-V magic number|Invalid SPIR-V header|SPIR-V parsing FAILED)'
    unless:
      - 'unknown extension|Invalid capability operand|unsupported SPIR-V version'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'SPIR-V module not valid: Structure id 7 decorated as Block must be explicitly laid out'
        - 'error: line 42: OpLoad Pointer <id> ''12[%12]'' is not a logical pointer.'
        - 'error: Invalid SPIR-V magic number.'
      no_match:
        - 'error: line 42: unexpected indent'

  - id: spirv/unsupported-feature
    kind: kernel-image
    title: SPIR-V extension or capability not supported
    explanation: The module uses an extension or a capability that its consumer does not know or allow.
    patterns:
      - 'uses (?:unknown )?extension ''(?<symbol>SPV_\w{1,100})'''
      - '(?:Invalid capability operand|Unsupported SPIR-V capability): (?<symbol>\w{1,100})'
      - 'RequiresExtension: Feature requires the following SPIR-V extension'
    unless:
      - 'WARNING'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'InvalidModule: Invalid SPIR-V module: input SPIR-V module uses unknown extension ''SPV_KHR_bfloat16'''
        - 'error: 2: Invalid capability operand: 4479'
        - 'RequiresExtension: Feature requires the following SPIR-V extension: SPV_KHR_bit_instructions'
      no_match:
        - 'OpExtension "SPV_KHR_bfloat16"'

  - id: spirv/unsupported-version
    kind: kernel-image
    title: SPIR-V version too new
    explanation: The module's SPIR-V version is newer than the driver or the target environment accepts.
    generic: true
    patterns:
      - '(?:Invalid SPIR-V binary version [\d.]{1,5} for target environment|unsupported SPIR-V version number|incorrect SPIR-V version number)'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'Invalid SPIR-V binary version 1.5 for target environment SPIR-V 1.3 (under Vulkan 1.1 semantics).'
      no_match:
        - 'SPIR-V Version 0x00010600, Revision 1'

  - id: spirv/invalid-output
    kind: compiler-crash
    title: Shader compiler produced invalid SPIR-V
    explanation: The compiler's own check rejected the SPIR-V that it generated, which is a compiler bug.
    patterns:
      - '(?:generated SPIR-V is invalid|failed to (?:legalize|optimize) SPIR-V): ?(?<reason>.{0,200})'
      - '(?:Validation of generated SPIR-V failed|internal error: compilation succeeded but failed to optimize)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'fatal error: generated SPIR-V is invalid: ID ''12[%12]'' has not been defined'
        - 'shaderc: internal error: compilation succeeded but failed to optimize: Invalid use of 8- or 16-bit result'
      no_match:
        - 'The generated SPIR-V is valid but slow.'

  - id: spirv/glsl-error
    kind: compile
    title: GLSL compile error
    explanation: The shader compiler rejected the GLSL source.
    patterns:
      - 'ERROR: \S{1,300}:\d{1,6}: ''[^'']{0,100}'' ?: \S'
      - '\.(?:comp|vert|frag|geom|tesc|tese|glsl|rgen|rchit|mesh):\d{1,6}(?::\d{1,4})?: error: '
      - '\b0(?::\d{1,6}\(\d{1,4}\): error: |\(\d{1,6}\) : error C\d{4})'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'ERROR: blur.comp:12: ''radius'' : undeclared identifier'
        - 'blur.comp:12: error: ''#extension'' : extension not supported: GL_KHR_cooperative_matrix'
        - '0:12(5): error: syntax error, unexpected NEW_IDENTIFIER'
      no_match:
        - 'WARNING: blur.comp:2: ''#extension'' : extension not supported: GL_EXT_demo'

  - id: spirv/cross-compile-failed
    kind: compile
    title: SPIR-V cannot be translated
    explanation: SPIRV-Cross cannot express the module in the target shading language.
    patterns:
      - '(?:SPIRV-Cross threw an exception|SPIR-V to MSL conversion error): (?<reason>.{1,200})'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'SPIRV-Cross threw an exception: Unsupported builtin in HLSL.'
      no_match:
        - 'SPIRV-Cross translates the module to MSL.'
