# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: rocprofiler/counters-unavailable
    kind: other
    title: Profiler cannot read GPU counters
    explanation: The ROCm profiler could not load its counter library or does not know this GPU's counters.
    vendor: amd
    generic: true
    ask: [runtime, gpu]
    patterns:
      - 'aqlprofile API table load failed'
      - 'ImportMetrics: bad block name'
    examples:
      match:
        - 'aqlprofile API table load failed: HSA_STATUS_ERROR: A generic error has occurred.'
        - 'ERROR: rocprofiler_iterate_info(), Translate(), ImportMetrics: bad block name ''GRBM'', GPU device_id(699f) is not supported'
      no_match:
        - 'ROCProfiler: input from "/tmp/rpl_data/input0.xml"'
