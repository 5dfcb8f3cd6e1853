# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: xe/engine-reset
    kind: hang
    title: Intel GPU engine reset
    explanation: A job hung or faulted, and the xe driver reset the engine or gave up on the GPU.
    vendor: intel
    generic: true
    role: symptom
    ask: [driver, gpu, reproducer]
    patterns:
      - 'Engine reset: engine_class='
      - 'Timedout job: seqno='
      - 'Xe has declared device \S{1,20} as wedged'
    examples:
      match:
        - 'xe 0000:03:00.0: [drm] GT0: Engine reset: engine_class=ccs, logical_mask: 0x1, guc_id=2'
        - 'xe 0000:03:00.0: [drm] GT0: Timedout job: seqno=41, lrc_seqno=41, guc_id=2, flags=0x0'
      no_match:
        - 'xe 0000:03:00.0: [drm] GT0: Using GuC firmware from xe/bmg_guc_70.bin version 70.36.0'

  - id: xe/memory-fault
    kind: memory-fault
    title: Intel GPU memory fault
    explanation: The xe driver could not resolve an address that the GPU accessed.
    vendor: intel
    generic: true
    role: symptom
    ask: [driver, gpu, reproducer]
    patterns:
      - 'Engine memory CAT error'
      - 'Fault response: Unsuccessful'
    examples:
      match:
        - 'xe 0000:03:00.0: [drm] Tile0: GT0: Engine memory CAT error [18]: class=ccs, logical_mask: 0x1, guc_id=11'
        - 'xe 0000:03:00.0: [drm] Tile0: GT0: Fault response: Unsuccessful -ENOENT'
      no_match:
        - 'xe 0000:03:00.0: [drm] VRAM[0, 0]: Actual physical size 0x0000000300000000'
