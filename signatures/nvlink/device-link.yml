# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: nvlink/undefined-reference
    kind: link
    title: Undefined device symbol
    explanation: The device linker found no definition of a device function or variable.
    vendor: nvidia
    patterns:
      - "nvlink (?:error|fatal) {0,8}: Undefined reference to '(?<symbol>[^']{1,1000})'"
    ask: [runtime, reproducer]
    examples:
      match:
        - "nvlink error   : Undefined reference to '_Z5clampf' in 'blur.o' (target: sm_80)"
      no_match:
        - "blur.o: undefined reference to `clamp(float)'"

  - id: nvlink/multiple-definition
    kind: link
    title: Device symbol defined twice
    explanation: Two objects define the same device function or variable.
    vendor: nvidia
    patterns:
      - "nvlink (?:error|fatal) {0,8}: Multiple definition of '(?<symbol>[^']{1,1000})'"
    ask: [runtime, reproducer]
    examples:
      match:
        - |
          nvlink error   : Multiple definition of '_Z4blurv' in 'b.o', first defined in 'a.o'
          nvlink fatal   : merge_elf failed
      no_match:
        - "ld: b.o: multiple definition of `blur'"

  - id: nvlink/bad-input
    kind: link
    title: Device linker cannot use an input
    explanation: An input to the device linker is unreadable or was built by another toolkit version.
    vendor: nvidia
    patterns:
      - 'nvlink (?:error|fatal) {0,8}: (?:Could not open input file|Input file .{1,300} (?:newer than toolkit|ABI version|arch does not match)|elfLink)'
    generic: true
    ask: [runtime, reproducer]
    examples:
      match:
        - "nvlink fatal   : Could not open input file '/usr/lib/x86_64-linux-gnu/librt.a'"
        - "nvlink fatal   : Input file 'blur.o' newer than toolkit (124 vs 120)"
      no_match:
        - "nvlink warning : Skipping incompatible '/usr/lib/libdl.a' when searching for -ldl"

  - id: nvlink/error
    kind: link
    title: Device link failed
    explanation: The device linker could not combine its inputs.
    vendor: nvidia
    patterns:
      - 'nvlink (?:fatal|error) {0,8}: \w'
    role: symptom
    generic: true
    ask: [runtime, reproducer]
    examples:
      match:
        - 'nvlink fatal   : merge_elf failed'
      no_match:
        - "nvlink warning : Stack size for entry function 'walk' cannot be statically determined"
