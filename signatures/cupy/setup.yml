# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cupy/import-failed
    kind: load
    title: CuPy could not be imported
    explanation: CuPy could not load its CUDA libraries.
    advice: Install only the CuPy package that matches your CUDA major version.
    patterns:
      - 'Failed to import CuPy'
      - 'CuPy is not correctly installed'
      - 'CuPy failed to load (?:lib)?\w{1,30}'
    role: symptom
    generic: true
    ask: [runtime]
    examples:
      match:
        - 'ImportError: Failed to import CuPy.'
        - 'ImportError: CuPy is not correctly installed.'
        - 'RuntimeError: CuPy failed to load libnvrtc.so.12'
      no_match:
        - 'CuPy Version : 13.2.0'
