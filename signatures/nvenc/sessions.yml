# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: nvenc/driver-too-old
    kind: driver
    title: Driver too old for this NVENC version
    explanation: The program was built against a newer video encoding API than the driver provides.
    advice: Update the driver, or use a build made with older NVENC headers.
    vendor: nvidia
    patterns:
      - 'Driver does not support the required nvenc API version'
    generic: true
    ask: [driver]
    examples:
      match:
        - '[h264_nvenc @ 0x55d0c8] Driver does not support the required nvenc API version. Required: 12.1 Found: 11.1'
      no_match:
        - '[h264_nvenc @ 0x55d0c8] Loaded Nvenc version 12.1'

  - id: nvenc/library-not-found
    kind: load
    title: NVIDIA video library not found
    explanation: The driver's video encoding or decoding library is not installed or not visible to this process.
    advice: In a container, add `video` to `NVIDIA_DRIVER_CAPABILITIES`.
    vendor: nvidia
    patterns:
      - 'Cannot load (?:libnvidia-encode|libnvcuvid|nvEncodeAPI|nvcuvid)'
    generic: true
    ask: [driver]
    examples:
      match:
        - '[hevc_nvenc @ 0x55d0c8] Cannot load libnvidia-encode.so.1'
      no_match:
        - 'Loaded lib: libnvidia-encode.so.1'

  - id: nvenc/session-failed
    kind: library
    title: NVENC session did not open
    explanation: The GPU has no suitable encoder, or no encoding session is free.
    vendor: nvidia
    patterns:
      - 'OpenEncodeSessionEx failed'
      - 'No NVENC capable devices found'
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - '[h264_nvenc @ 0x55d0c8] OpenEncodeSessionEx failed: unsupported device (2)'
        - '[h264_nvenc @ 0x55d0c8] No NVENC capable devices found'
      no_match:
        - '[h264_nvenc @ 0x55d0c8] 1 CUDA capable devices found'
