# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: oneccl/error
    kind: communication
    title: oneCCL error
    explanation: Intel's collective communication library failed while connecting ranks or exchanging data.
    vendor: intel
    generic: true
    ask: [driver, runtime, reproducer]
    patterns:
      - '\|CCL_ERROR\| (?:\S{1,100}:\d{1,6} (?<function>\w{1,100}):)?'
      - 'oneCCL: \S{1,100}:\d{1,6} (?<function>\w{1,100}): EXCEPTION'
    examples:
      match:
        - '|CCL_ERROR| base_thread.cpp:22 start: pthread_create returns 22'
        - 'RuntimeError: oneCCL: exec.cpp:122 start_workers: EXCEPTION: failed to start worker # 0'
      no_match:
        - '|CCL_WARN| did not find MPI-launcher specific variables, switch to ATL/OFI'
