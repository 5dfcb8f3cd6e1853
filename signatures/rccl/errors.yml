# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: rccl/ipc-handle-failed
    kind: communication
    title: GPU memory cannot be shared between processes
    explanation: The driver refused to export or import the GPU memory that ranks share with each other.
    vendor: amd
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - '(?<function>hipIpc(?:Get|Open)MemHandle)(?: failed|: invalid|: Returned hipError)'
    examples:
      match:
        - 'node:790:841 [1] p2p.cc:239 NCCL WARN hipIpcGetMemHandle failed : invalid argument'
        - 'RuntimeError: hipIpcGetMemHandle: invalid argument'
      no_match:
        - 'hipIpcGetMemHandle: Returned hipSuccess'

  - id: rccl/hip-failure
    kind: communication
    title: HIP call failed in RCCL
    explanation: A HIP call that RCCL made while setting up or running a collective failed.
    vendor: amd
    generic: true
    role: symptom
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - '[NR]CCL WARN HIP failure:? ''?(?<reason>[a-zA-Z][\w -]{0,80})'
    examples:
      match:
        - 'node:12:40 [0] enqueue.cc:1400 NCCL WARN HIP failure ''operation not supported'''
      no_match:
        - 'node:12:40 [0] init.cc:213 NCCL WARN Missing "iommu=pt" from kernel command line which can lead to system instablity or hang!'

  - id: rccl/call-failed
    kind: communication
    title: RCCL call failed
    explanation: A collective operation in RCCL returned an error.
    advice: Run with `NCCL_DEBUG=INFO` to see the reason.
    vendor: amd
    generic: true
    role: wrapper
    ask: [driver, runtime, reproducer]
    patterns:
      - 'RCCL (?:error|failure)(?::| in\b| \d)'
    examples:
      match:
        - 'RuntimeError: RCCL error in: collectives.cpp:212'
      no_match:
        - 'NCCL INFO RCCL version : 2.20.5'
