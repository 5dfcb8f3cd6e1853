# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: triton/active-drivers
    kind: driver
    title: Triton found no single GPU back end
    explanation: Triton needs exactly one usable GPU back end, and found none or several.
    patterns:
      - '\b(?<count>\d) active drivers \(\['
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'RuntimeError: 0 active drivers ([]). There should only be one.'
      no_match:
        - 'Found 1 active driver'

  - id: triton/libcuda-not-found
    kind: load
    title: Triton cannot find libcuda
    explanation: Triton could not find the driver's libcuda.so, which it links its launcher against.
    advice: Run `ldconfig` on the directory that holds libcuda.so, or point `TRITON_LIBCUDA_PATH` at it.
    vendor: nvidia
    patterns:
      - 'libcuda\.so cannot found'
    generic: true
    ask: [driver]
    examples:
      match:
        - 'AssertionError: libcuda.so cannot found!'
      no_match:
        - 'libcuda.so.1 => /usr/lib/libcuda.so.1'

  - id: triton/no-c-compiler
    kind: compile
    title: Triton needs a C compiler
    explanation: Triton compiles a small launcher at run time and found no C compiler.
    advice: Install a C compiler, or point `CC` at one.
    patterns:
      - 'Failed to find C compiler\. Please specify via CC'
    generic: true
    ask: []
    examples:
      match:
        - 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
      no_match:
        - '-- The C compiler identification is GNU 12.3.0'

  - id: triton/not-installed
    kind: load
    title: No working Triton
    explanation: '`torch.compile` needs Triton on this device, and it is missing or too old.'
    patterns:
      - 'Cannot find a working triton installation'
    generic: true
    ask: [gpu]
    examples:
      match:
        - 'torch._inductor.exc.TritonMissing: Cannot find a working triton installation.'
      no_match:
        - 'A matching Triton is not available, some optimizations will not be enabled'
