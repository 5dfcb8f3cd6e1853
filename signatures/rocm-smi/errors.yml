# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: rocm-smi/init-failed
    kind: driver
    title: GPU management library could not start
    explanation: rocm-smi or amd-smi could not reach a GPU through the amdgpu driver.
    vendor: amd
    generic: true
    ask: [driver, runtime, gpu]
    patterns:
      - 'rsmi_init\(\) failed'
      - 'RSMI_STATUS_INIT_ERROR'
      - 'AMDSMI_STATUS_(?:DRIVER_NOT_LOADED|NOT_INIT|INIT_ERROR)'
      - 'ROCm SMI returned \d{1,3} \(the expected value is 0\)'
      - 'No DRM devices available'
      - 'No AMD GPUs specified'
    examples:
      match:
        - 'Exception caught: rsmi_init() failed'
        - 'ERROR:root:ROCm SMI returned 8 (the expected value is 0)'
        - 'amdsmi.amdsmi_exception.AmdSmiLibraryException: 34 | AMDSMI_STATUS_DRIVER_NOT_LOADED - Driver not loaded'
      no_match:
        - 'rsmi_init() returned RSMI_STATUS_SUCCESS'

  - id: rocm-smi/library-missing
    kind: load
    title: GPU management library not found
    explanation: The rocm-smi or amd-smi script could not load its shared library.
    vendor: amd
    generic: true
    ask: [runtime]
    patterns:
      - 'Unable to (?:load the rocm_smi library|find (?:librocm_smi64|libamd_smi)\.so)'
    examples:
      match:
        - 'Unable to load the rocm_smi library.'
      no_match:
        - 'Using librocm_smi64.so from /opt/rocm/lib'

  - id: rocm-smi/query-failed
    kind: other
    title: GPU query failed
    explanation: rocm-smi or amd-smi could not read or change a setting on this GPU.
    vendor: amd
    generic: true
    role: wrapper
    ask: [driver, runtime, gpu]
    patterns:
      - '(?<status>(?:RSMI|AMDSMI)_STATUS_(?:NOT_SUPPORTED|PERMISSION|NO_PERM|FILE_ERROR|UNEXPECTED_DATA|UNEXPECTED_SIZE|INTERNAL_EXCEPTION|INVAL|BUSY))'
      - 'ERROR: (?:\d{1,3} )?GPU\[\d{1,3}\]\s{0,20}: ?\S'
    examples:
      match:
        - 'ERROR: 2 GPU[0]: od volt: RSMI_STATUS_NOT_SUPPORTED: This function is not supported in the current environment.'
        - 'ERROR: GPU[0] : Unable to set Performance Level to manual'
      no_match:
        - 'GPU[0] : get_power_cap, Not supported on the given system'
