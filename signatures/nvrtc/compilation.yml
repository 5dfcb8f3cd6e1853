# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: nvrtc/invalid-architecture
    kind: compile
    title: Architecture unknown to NVRTC
    explanation: The run-time compiler in this build does not support this GPU's architecture.
    advice: Use a build made with a CUDA version that supports this GPU.
    vendor: nvidia
    patterns:
      - 'invalid value for --gpu-architecture'
    generic: true
    ask: [runtime, gpu]
    examples:
      match:
        - 'RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)'
      no_match:
        - 'nvcc --gpu-architecture=sm_80 blur.cu'

  - id: nvrtc/missing-header
    kind: compile
    title: Header missing for run-time compilation
    explanation: The CUDA compiler could not find a header that the kernel includes.
    vendor: nvidia
    patterns:
      - 'catastrophic error: (?:cannot|could not) open source file "(?<header>[^"]{1,200})"'
    ask: [runtime]
    examples:
      match:
        - 'blur_program(3): catastrophic error: cannot open source file "cuda_bf16.h"'
      no_match:
        - 'blur.c:1:10: fatal error: cuda.h: No such file or directory'

  - id: nvrtc/builtins-not-found
    kind: load
    title: NVRTC builtins library missing
    explanation: NVRTC could not load the builtins library of its own version.
    advice: Put the directory that holds the matching `nvrtc-builtins` library on the library search path.
    vendor: nvidia
    statuses:
      - NVRTC_ERROR_BUILTIN_OPERATION_FAILURE
    patterns:
      - 'failed to open (?:lib)?nvrtc-builtins'
    generic: true
    ask: [runtime]
    examples:
      match:
        - 'nvrtc: error: failed to open libnvrtc-builtins.so.12.1.'
      no_match:
        - 'Copying nvrtc-builtins64_121.dll'

  - id: nvrtc/compilation-failed
    kind: compile
    title: Run-time compilation failed
    explanation: NVRTC rejected a kernel's source; its log says why.
    vendor: nvidia
    statuses:
      - NVRTC_ERROR_COMPILATION
      - NVRTC_ERROR_INVALID_OPTION
    patterns:
      - '(?:nvrtc|NVRTC) compil(?:e|ation) (?:error|failed)'
    role: symptom
    generic: true
    ask: [runtime, reproducer]
    examples:
      match:
        - 'cupy_backends.cuda.libs.nvrtc.NVRTCError: NVRTC_ERROR_COMPILATION (6)'
        - 'RuntimeError: CUDA NVRTC compile error'
      no_match:
        - 'nvrtcCompileProgram returned NVRTC_SUCCESS'
