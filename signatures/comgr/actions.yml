# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: comgr/action-failed
    kind: compile
    title: Code object manager failed
    explanation: ROCm's run-time compiler could not build a kernel.
    advice: Run with `AMD_COMGR_REDIRECT_LOGS=stderr` and `AMD_COMGR_EMIT_VERBOSE_LOGS=1` to see the compiler's log.
    vendor: amd
    generic: true
    role: wrapper
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'AMD_COMGR_STATUS_ERROR'
      - 'AMD_COMGR_ACTION_\w{1,60}: ERROR'
      - 'comgr status = [A-Z_]{5,30}'
      - 'Failed to compile (?:opencl )?source \(from CL (?:or HIP source )?to LLVM IR\)'
      - 'Creating the executable (?:from LLVM IRs failed|failed: Compiling LLVM IRs)'
    examples:
      match:
        - 'ReturnStatus: AMD_COMGR_STATUS_ERROR'
        - 'comgr status = ERROR (1)'
        - 'Error: Failed to compile opencl source (from CL to LLVM IR).'
        - 'Error: Creating the executable from LLVM IRs failed.'
      no_match:
        - 'ReturnStatus: AMD_COMGR_STATUS_SUCCESS'

  - id: comgr/unknown-isa
    kind: compile
    title: GPU target unknown to the run-time compiler
    explanation: ROCm's run-time compiler does not accept this GPU's target name or its feature flags.
    vendor: amd
    generic: true
    ask: [runtime, gpu]
    patterns:
      - 'amd_comgr_action_info_set_isa_name.{0,160}INVALID_ARGUMENT'
    examples:
      match:
        - 'MIOpen(HIP): Error [SetIsaName] ''amd_comgr_action_info_set_isa_name(handle, isa.c_str())'' amdgcn-amd-amdhsa--gfx900:sramecc-:xnack-: INVALID_ARGUMENT (2)'
      no_match:
        - 'amd_comgr_action_info_set_isa_name(info, "amdgcn-amd-amdhsa--gfx90a");'
