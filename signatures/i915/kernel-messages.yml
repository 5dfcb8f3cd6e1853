# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: i915/gpu-hang
    kind: hang
    title: Intel GPU hang
    explanation: Work on the GPU stopped making progress, and the i915 driver reset it.
    vendor: intel
    generic: true
    ask: [driver, gpu, reproducer]
    patterns:
      - 'GPU HANG: ecode'
      - 'Resetting (?:chip|[a-z]{3,4}\d) (?:for|after) (?:preemption time out|stopped heartbeat|gpu hang|hang on|no progress)'
      - 'context reset due to GPU hang'
      - 'Fence expiration time out i915'
    examples:
      match:
        - 'i915 0000:00:02.0: [drm] GPU HANG: ecode 12:1:85dffffb, in render [1676]'
        - 'i915 0000:00:02.0: [drm] Resetting rcs0 for preemption time out'
        - 'Fence expiration time out i915-0000:03:00.0:python[411]:2a!'
      no_match:
        - 'i915 0000:00:02.0: [drm] Bumping pre-emption timeout from 640 to 7500 on rcs0 to allow slow compute pre-emption'

  - id: i915/init-failed
    kind: driver
    title: Intel GPU driver could not start
    explanation: The i915 or xe kernel driver could not bring up the GPU or its firmware.
    vendor: intel
    generic: true
    ask: [driver, gpu]
    patterns:
      - 'Failed to initialize GPU, declaring it wedged'
      - 'GuC initialization failed'
      - 'GuC firmware \S{1,100}: fetch failed'
      - '(?:i915|xe): probe of [0-9a-f:.]{7,13} failed with error'
      - 'probe with driver (?:i915|xe) failed with error'
      - 'Your graphics device [0-9a-f]{4} is not (?:properly|officially) supported'
    examples:
      match:
        - 'i915 0000:03:00.0: [drm] *ERROR* GT0: Failed to initialize GPU, declaring it wedged!'
        - 'i915 0000:03:00.0: Your graphics device 56a0 is not properly supported by the driver in this kernel version.'
      no_match:
        - 'i915 0000:00:02.0: [drm] GT0: GuC firmware i915/adlp_guc_70.bin version 70.5.1'
