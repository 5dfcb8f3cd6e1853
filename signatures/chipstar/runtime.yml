# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: chipstar/kernel-not-found
    kind: kernel-image
    title: Kernel not found in the module
    explanation: chipStar did not find the kernel in the module that the driver built.
    ask: [driver, runtime, reproducer]
    patterns:
      - 'Failed to find kernel via kernel name: (?<kernel>\w{1,400})'
    examples:
      match:
        - |
          CHIP error [TID 101] [1700000000.000000001] : hipErrorLaunchFailure (Failed to find kernel via kernel name: scale_rows) in /src/CHIPBackend.cc:265:getKernelByName
          CHIP error [TID 101] [1700000000.000000002] : Caught Error: hipErrorLaunchFailure
      no_match:
        - 'CHIP debug [TID 101] [1700000000.000000001] : Found kernel via kernel name: scale_rows'

  - id: chipstar/not-implemented
    kind: other
    title: HIP call not implemented in chipStar
    explanation: chipStar does not implement this HIP function.
    ask: [runtime, reproducer]
    patterns:
      - 'Called a function which is not implemented\)(?: in \S{1,300}:\d{1,6}:(?<function>\w{1,100}))?'
    examples:
      match:
        - 'CHIP error [TID 101] [1700000000.000000001] : hipErrorNotSupported (Called a function which is not implemented) in /src/CHIPBindings.cc:1780:hipSetDeviceFlags'
      no_match:
        - 'NotImplementedError: this function is not implemented'

  - id: chipstar/error
    kind: other
    title: chipStar error
    explanation: A HIP call failed in chipStar or in the OpenCL or Level Zero driver under it.
    generic: true
    role: wrapper
    ask: [driver, runtime, reproducer]
    patterns:
      - 'Caught Error: hipErrorTbd'
      - 'hipErrorTbd \('
    examples:
      match:
        - 'CHIP error [TID 101] [1700000000.000000001] : Caught Error: hipErrorTbd'
      no_match:
        - 'CHIP warning [TID 101] [1700000000.000000001] : Using the default device'
