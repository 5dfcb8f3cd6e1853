# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: openmp/offload-failed
    kind: launch
    title: OpenMP offload failed
    explanation: An OpenMP target region could not run on the device, and falling back to the host is not allowed.
    advice: Run with `LIBOMPTARGET_INFO=-1` to see the mappings and launches that led to it.
    generic: true
    role: wrapper
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - 'failure of target construct while offloading is mandatory'
    examples:
      match:
        - 'omptarget fatal error 1: failure of target construct while offloading is mandatory'
      no_match:
        - 'OMP_TARGET_OFFLOAD=MANDATORY ./stream'

  - id: openmp/mapping-missing
    kind: memory-fault
    title: Data not mapped to the device
    explanation: A target region uses host data that is not mapped to the device, or only partly.
    generic: true
    ask: [runtime, reproducer]
    patterns:
      - 'Host ptr 0x[0-9a-f]{1,16} does not have a matching target pointer'
      - 'device mapping required by ''present'' (?:map type|motion) modifier does not exist'
      - 'explicit extension not allowed: host address specified'
    examples:
      match:
        - 'omptarget error: Host ptr 0x5500a0 does not have a matching target pointer.'
        - 'Libomptarget message: device mapping required by ''present'' map type modifier does not exist for host address 0x00007ffc00a0 (4 bytes)'
      no_match:
        - 'omptarget device 0 info: Mapping exists with HstPtrBegin=0x5500a0'
