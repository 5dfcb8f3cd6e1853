# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: bitsandbytes/setup-failed
    kind: load
    title: bitsandbytes found no GPU library
    explanation: bitsandbytes could not load a native library that matches the installed GPU runtime.
    advice: Run `python -m bitsandbytes` to see what it looks for.
    patterns:
      - 'CUDA Setup failed despite GPU being available'
      - 'CUDA SETUP: Setup Failed'
      - 'Configured (?:CUDA|ROCm) binary not found at'
      - 'CUDA is required but not available for bitsandbytes'
    role: symptom
    generic: true
    ask: [runtime, gpu]
    examples:
      match:
        - 'RuntimeError: CUDA Setup failed despite GPU being available.'
        - 'Exception: CUDA SETUP: Setup Failed!'
        - 'RuntimeError: Configured CUDA binary not found at /venv/bitsandbytes/libbitsandbytes_cuda130.so'
        - 'RuntimeError: CUDA is required but not available for bitsandbytes.'
      no_match:
        - 'CUDA SETUP: Detected CUDA version 118'
