# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: onednn/primitive-descriptor
    kind: library
    title: oneDNN has no implementation
    explanation: oneDNN has no implementation for this operation with these shapes and types on this device.
    advice: Run with `ONEDNN_VERBOSE=all` to see why each implementation was passed over.
    generic: true
    ask: [driver, runtime, reproducer]
    patterns:
      - 'could not create a primitive descriptor(?: for (?:an? |the )?(?<operation>[\w ]{1,60}?) primitive)?'
    examples:
      match:
        - 'RuntimeError: could not create a primitive descriptor for a matmul primitive'
        - 'what():  could not create a primitive descriptor iterator'
      no_match:
        - 'onednn_verbose,primitive,create:cache_miss,gpu,matmul,jit:gemm:any'

  - id: onednn/primitive-failed
    kind: library
    title: oneDNN primitive failed
    explanation: oneDNN could not build or run the kernel for an operation.
    advice: Run with `ONEDNN_VERBOSE=all` to see the underlying error.
    generic: true
    role: symptom
    ask: [driver, runtime, reproducer]
    patterns:
      - 'could not (?<step>create|execute) a primitive'
    unless:
      - 'primitive descriptor'
    examples:
      match:
        - 'RuntimeError: could not create a primitive'
        - 'what():  could not execute a primitive'
      no_match:
        - 'RuntimeError: could not create a primitive descriptor for a matmul primitive'

  - id: onednn/engine-failed
    kind: library
    title: oneDNN cannot use the device
    explanation: oneDNN could not set up the device, often because its OpenCL driver is missing.
    generic: true
    role: symptom
    ask: [driver, runtime, gpu]
    patterns:
      - 'could not create an engine'
    examples:
      match:
        - 'RuntimeError: could not create an engine'
      no_match:
        - 'onednn_verbose,info,gpu,engine,0,backend:Level Zero'
