# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cudnn/version-mismatch
    kind: library
    title: Wrong cuDNN version loaded
    explanation: The cuDNN that was loaded is not the version that the program was built for.
    advice: Remove the other cuDNN from the library search path, or install the version that the program expects.
    vendor: nvidia
    statuses:
      - CUDNN_STATUS_VERSION_MISMATCH
      - CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
    patterns:
      - 'Loaded runtime CuDNN library: .{1,60} but source was compiled with'
      - 'cuDNN version (?:incompatibility|mismatch): PyTorch was compiled'
    generic: true
    ask: [runtime]
    examples:
      match:
        - 'Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.9.4.'
        - 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (9, 1, 0) but found runtime version (8, 9, 2).'
      no_match:
        - 'cuDNN version: 8.9.2'

  - id: cudnn/sublibrary-not-loaded
    kind: load
    title: Part of cuDNN did not load
    explanation: cuDNN could not load one of its own libraries, or a library that they need.
    vendor: nvidia
    statuses:
      - CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED
    patterns:
      - 'Could not locate (?<library>zlibwapi)\.dll'
    generic: true
    ask: [runtime]
    examples:
      match:
        - 'RuntimeError: cuDNN error: CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED'
        - 'Could not locate zlibwapi.dll. Please make sure it is in your library path!'
      no_match:
        - 'Successfully opened dynamic library libcudnn.so.8'
