# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: ocloc/build-failed
    kind: compile
    title: ocloc build failed
    explanation: Intel's ahead-of-time GPU compiler could not build the device code.
    vendor: intel
    generic: true
    role: wrapper
    ask: [driver, runtime, reproducer]
    patterns:
      - 'Build failed with error code: -\d{1,5}'
      - 'gen compiler command failed'
    examples:
      match:
        - 'Build failed with error code: -11'
        - 'icpx: error: gen compiler command failed with exit code 245 (use -v to see invocation)'
      no_match:
        - 'Build succeeded.'

  - id: ocloc/unknown-device
    kind: compile
    title: ocloc does not know this GPU
    explanation: The installed ocloc does not recognise the target device's name.
    advice: Use a name that `ocloc compile --help` lists, or install a newer ocloc.
    vendor: intel
    generic: true
    ask: [driver, gpu]
    patterns:
      - 'Could not determine device target: '
      - 'Cannot get HW Info for device'
    examples:
      match:
        - |
          Could not determine device target: bmg_g31.
          Error: Cannot get HW Info for device bmg_g31.
      no_match:
        - 'Compilation from IR - skipping loading of FCL'
