# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: nccl/watchdog-timeout
    kind: communication
    title: Collective operation timed out
    explanation: A collective did not finish in time, usually because one rank stalled, crashed or called a different collective.
    vendor: nvidia
    patterns:
      - 'Watchdog caught collective operation timeout'
      - 'watchdog got stuck for \d{1,6} seconds'
      - 'Timeout at NCCL work: \d'
      - 'detected by watchdog at work: \d'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - '[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=12, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600412 milliseconds before timing out.'
        - "ProcessGroupNCCL's watchdog got stuck for 480 seconds without making progress in monitoring enqueued collectives."
        - '[PG 1 Rank 3] Timeout at NCCL work: 12, last enqueued NCCL work: 13'
      no_match:
        - '[Rank 0] NCCL watchdog thread started!'

  - id: nccl/duplicate-gpu
    kind: communication
    title: Two ranks on one GPU
    explanation: Two ranks of one communicator chose the same GPU.
    advice: Start no more ranks than there are GPUs, and set each rank's device before the first collective.
    patterns:
      - 'Duplicate GPU detected ?: rank'
    generic: true
    ask: [gpu, reproducer]
    examples:
      match:
        - 'Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000'
      no_match:
        - '2 GPUs detected'

  - id: nccl/shared-memory
    kind: communication
    title: NCCL cannot use shared memory
    explanation: NCCL could not create a segment in /dev/shm, which is small by default in containers.
    advice: In a container, give it more shared memory with `--shm-size` or `--ipc=host`.
    patterns:
      - 'Error while (?:creating|attaching to) shared memory segment'
      - 'failed to extend /dev/shm/nccl'
    generic: true
    ask: []
    examples:
      match:
        - 'NCCL WARN Error while creating shared memory segment /dev/shm/nccl-k2Xw1a (size 9637888)'
        - 'NCCL WARN Error: failed to extend /dev/shm/nccl-k2Xw1a to 9637892 bytes'
      no_match:
        - 'NCCL INFO Channel 00 : 0[0] -> 1[1] via SHM/direct/direct'

  - id: nccl/network
    kind: communication
    title: NCCL network failure
    explanation: NCCL could not reach another rank over the network interface that it chose.
    advice: Check that `NCCL_SOCKET_IFNAME`, and `NCCL_IB_HCA` on InfiniBand, name interfaces that connect all nodes.
    patterns:
      - 'Bootstrap ?: no socket interface found'
      - 'socket(?:StartConnect|PollConnect): [Cc]onnect .{0,120}(?:failed|returned)'
      - 'NET/IB ?: Got completion .{0,120}(?:error|status=)'
      - 'Call to (?<function>ibv_\w{1,40}) failed'
    generic: true
    ask: [driver, runtime]
    examples:
      match:
        - 'NCCL WARN Bootstrap : no socket interface found'
        - 'NCCL WARN socketStartConnect: Connect to 192.0.2.7<40122> failed : Software caused connection abort'
        - 'NCCL WARN NET/IB : Got completion from peer 192.0.2.7<40122> with error 12, opcode 0, len 0, vendor err 129'
        - 'NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory'
      no_match:
        - 'NCCL INFO NET/IB : No device found.'

  - id: nccl/initialization-failed
    kind: communication
    title: NCCL did not start
    explanation: The program could not create its NCCL communicator.
    advice: Run again with `NCCL_DEBUG=INFO`; the first `NCCL WARN` line says why.
    patterns:
      - 'Failed to initialize NCCL'
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: Failed to initialize NCCL'
      no_match:
        - 'NCCL INFO ncclCommInitRank comm 0x55d0 rank 0 nranks 2 - Init COMPLETE'

  - id: nccl/not-built
    kind: communication
    title: PyTorch built without NCCL
    explanation: This PyTorch build has no NCCL, as on Windows and macOS and in CPU-only packages.
    advice: Use the `gloo` back end, or a Linux build with GPU support.
    patterns:
      - 'Distributed package doesn.t have NCCL built in'
    generic: true
    ask: []
    examples:
      match:
        - "RuntimeError: Distributed package doesn't have NCCL built in"
      no_match:
        - 'USE_NCCL=ON'

  - id: nccl/collective-mismatch
    kind: communication
    title: Ranks disagree on a collective
    explanation: The ranks did not all make the same collective call with the same arguments.
    patterns:
      - 'Your program may be hanging'
      - 'Detected mismatch between collectives on ranks'
      - 'Mismatched collective detected'
    requires:
      - 'NCCL|[Cc]ollective'
    generic: true
    ask: [reproducer]
    examples:
      match:
        - 'init.cc:90 NCCL WARN Your program may be hanging, this may be caused by a collective mismatch around rank 1.'
      no_match:
        - 'NCCL INFO AllReduce: opCount 4'
