# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: directx/hlsl-error
    kind: compile
    title: HLSL compile error
    explanation: The shader compiler rejected the HLSL source.
    patterns:
      - 'error X\d{4}: '
      - '\.(?:hlsli?|slang):\d{1,6}:\d{1,4}: error: '
    ask: [compiler, reproducer]
    examples:
      match:
        - 'blur.hlsl(12,5): error X3004: undeclared identifier ''radius'''
        - 'blur.hlsl:12:5: error: expected '';'' after expression'
      no_match:
        - 'blur.hlsl(12,5): warning X3206: implicit truncation of vector type'

  - id: directx/dxc-crash
    kind: compiler-crash
    title: DXC crashed
    explanation: The DirectX shader compiler crashed.
    generic: true
    patterns:
      - 'Internal [Cc]ompiler error: (?:access violation|LLVM Assert|LLVM Unreachable|Terminal Error|stack overflow)'
      - 'error: cast<X>\(\) argument of incompatible type'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'Internal compiler error: access violation. Attempted to read from address 0x0000000000000008'
      no_match:
        - 'The compiler reported no internal error'

  - id: directx/validation-failed
    kind: compile
    title: DXIL validation failed
    explanation: The validator rejected the DXIL that the shader compiler produced.
    patterns:
      - '^error: validation errors$'
    role: symptom
    generic: true
    ask: [compiler, reproducer]
    examples:
      match:
        - 'error: validation errors'
      no_match:
        - 'Found 2 validation errors in the form'
