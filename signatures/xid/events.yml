# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: xid/graphics-exception
    kind: memory-fault
    title: GPU engine exception (Xid 13)
    explanation: The GPU caught a fault in running code, typically an out-of-range access or an illegal instruction.
    vendor: nvidia
    patterns:
      - 'Xid \([\w:.]{4,24}\): (?<xid>13|69)\b'
    generic: true
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'NVRM: Xid (PCI:0000:01:00): 13, pid=2210, name=render, Graphics SM Warp Exception on (GPC 0, TPC 1, SM 0): Out Of Range Address'
      no_match:
        - 'NVRM: Xid (PCI:0000:01:00): 137, pid=2210'

  - id: xid/mmu-fault
    kind: memory-fault
    title: GPU page fault (Xid 31)
    explanation: Code on the GPU accessed an address that is not mapped.
    vendor: nvidia
    patterns:
      - 'Xid \([\w:.]{4,24}\): (?<xid>31)\b'
    generic: true
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'NVRM: Xid (PCI:0000:01:00): 31, pid=2210, name=python, Ch 00000008, intr 00000000. MMU Fault: ENGINE GRAPHICS faulted @ 0x7f_2a000000'
      no_match:
        - 'NVRM: Xid (PCI:0000:01:00): 32, pid=2210'

  - id: xid/fallen-off-bus
    kind: hang
    title: GPU fell off the bus (Xid 79)
    explanation: The GPU stopped answering on PCI Express, which usually points to power, heat or the link itself.
    vendor: nvidia
    patterns:
      - 'Xid \([\w:.]{4,24}\): 79\b'
      - 'GPU (?:at [\w:.]{4,24} )?has fallen off the bus'
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'NVRM: Xid (PCI:0000:01:00): 79, pid=0, GPU has fallen off the bus.'
        - 'NVRM: GPU at 0000:01:00.0 has fallen off the bus.'
      no_match:
        - 'NVRM: GPU at PCI:0000:01:00: GPU-1c2d'

  - id: xid/context-switch-timeout
    kind: hang
    title: GPU stopped responding (Xid 8, 109)
    explanation: Work on the GPU did not finish or yield in time.
    vendor: nvidia
    patterns:
      - 'Xid \([\w:.]{4,24}\): (?<xid>8|109)\b'
    generic: true
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'NVRM: Xid (PCI:0000:01:00): 109, pid=2210, name=game, Ch 00000026, errorString CTX SWITCH TIMEOUT, Info 0x3c01f'
      no_match:
        - 'NVRM: Xid (PCI:0000:01:00): 81, pid=2210'

  - id: xid/gsp-failure
    kind: hang
    title: GPU firmware stopped responding (Xid 119, 120)
    explanation: The GPU's system processor (GSP) crashed or did not answer the driver.
    vendor: nvidia
    patterns:
      - 'Xid \([\w:.]{4,24}\): (?:119|120)\b'
      - 'NVRM: .{0,120}GSP Timeout'
      - 'waiting for RPC (?:response )?from GPU\d{0,2} GSP'
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'NVRM: Xid (PCI:0000:01:00): 119, pid=2210, name=nvidia-smi, Timeout after 6s of waiting for RPC response from GPU0 GSP!'
        - 'NVRM: _kgspLogXid119: ***** GSP Timeout *****'
      no_match:
        - 'GSP Firmware Version : 550.54.14'

  - id: xid/hardware-error
    kind: driver
    title: GPU memory or NVLink error
    explanation: The GPU reported an ECC, row-remapping or NVLink error.
    vendor: nvidia
    patterns:
      - 'Xid \([\w:.]{4,24}\): (?<xid>48|63|64|74|92|94|95|140)\b'
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'NVRM: Xid (PCI:0000:3b:00): 48, pid=2210, An uncorrectable double bit error (DBE) has been detected on GPU'
      no_match:
        - 'NVRM: Xid (PCI:0000:3b:00): 43, pid=2210'

  - id: xid/event
    kind: hang
    title: GPU error report (Xid)
    explanation: The NVIDIA driver logged a GPU error, whose number names its type.
    vendor: nvidia
    patterns:
      - 'Xid \([\w:.]{4,24}\): (?<xid>\d{1,3})\b'
    role: symptom
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'NVRM: Xid (PCI:0000:01:00): 62, pid=2210, 2a1c(2a30) 00000000 00000000'
      no_match:
        - 'X Error: BadWindow, XID 0x2a00007'
