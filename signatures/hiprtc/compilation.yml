# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: hiprtc/compilation-failed
    kind: compile
    title: HIPRTC compilation failed
    explanation: A kernel that is compiled at run time was rejected, for a reason given in the compiler's log.
    generic: true
    role: wrapper
    ask: [runtime, gpu, reproducer]
    statuses: [HIPRTC_ERROR_COMPILATION]
    examples:
      match:
        - 'hiprtcCompileProgram failed: HIPRTC_ERROR_COMPILATION (6)'
      no_match:
        - 'hiprtcCompileProgram returned HIPRTC_SUCCESS'

  - id: hiprtc/link-failed
    kind: link
    title: HIPRTC link failed
    explanation: Device code that is compiled at run time could not be linked.
    generic: true
    role: symptom
    ask: [runtime, gpu, reproducer]
    statuses: [HIPRTC_ERROR_LINKING]
    examples:
      match:
        - 'hiprtcLinkComplete failed: HIPRTC_ERROR_LINKING'
      no_match:
        - 'hiprtcLinkComplete returned HIPRTC_SUCCESS'
