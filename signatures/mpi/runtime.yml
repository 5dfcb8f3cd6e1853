# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: mpi/call-failed
    kind: communication
    title: MPI call failed
    explanation: An MPI call returned an error and the default handler ended the job.
    generic: true
    role: symptom
    patterns:
      - '(?:An error occurred in|Fatal error in) (?:P?MPI|internal)_(?<function>\w{1,60})'
      - '(?:\*\*\* |Exception: )MPI_ERR_[A-Z_]{2,30}: '
    unless:
      - '(?:MPI|internal)_Init'
    ask: [reproducer]
    examples:
      match:
        - '[node1:4120] *** An error occurred in MPI_Allreduce'
        - 'Fatal error in PMPI_Allreduce: Message truncated, error stack:'
        - 'mpi4py.MPI.Exception: MPI_ERR_TRUNCATE: message truncated'
      no_match:
        - 'MPI_Allreduce(&local, &total, 1, MPI_INT, MPI_SUM, comm);'

  - id: mpi/init-failed
    kind: communication
    title: MPI failed to start
    explanation: The MPI runtime could not start its processes or connect them.
    generic: true
    role: symptom
    patterns:
      - '(?:An error occurred in|Fatal error in) (?:P?MPI|internal)_Init'
      - '(?:It looks like (?:MPI_INIT|orte_init|opal_init) failed|MPI_INIT has failed because|ORTE was unable to reliably start|pair of MPI processes are unable to reach each other)'
    ask: []
    examples:
      match:
        - '*** An error occurred in MPI_Init_thread'
        - 'It looks like MPI_INIT failed for some reason; your parallel process is'
      no_match:
        - 'WARNING: There was an error initializing an OpenFabrics device.'

  - id: mpi/not-enough-slots
    kind: communication
    title: Not enough MPI slots
    explanation: More processes were requested than Open MPI counts slots on the hosts.
    advice: Start fewer processes, list more slots in the host file, or pass `--oversubscribe`.
    generic: true
    patterns:
      - 'There are not enough slots available in the system'
    ask: []
    examples:
      match:
        - 'There are not enough slots available in the system to satisfy the 8'
      no_match:
        - 'node1 slots=8'

  - id: mpi/job-aborted
    kind: communication
    title: MPI job aborted
    explanation: One rank failed or called MPI_Abort, so the launcher ended the others.
    generic: true
    role: wrapper
    patterns:
      - '(?:MPI_ABORT was invoked on rank|application called MPI_Abort|BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES|noticed that process rank \d|detected that one or more processes exited with non-zero status)'
    ask: [reproducer]
    examples:
      match:
        - 'MPI_ABORT was invoked on rank 0 in communicator MPI_COMM_WORLD'
        - 'mpirun noticed that process rank 1 with PID 0 on node node1 exited on signal 9 (Killed).'
      no_match:
        - 'MPI_Abort(MPI_COMM_WORLD, 1);'

  - id: mpi/memory-registration
    kind: communication
    title: RDMA memory registration failed
    explanation: The network adapter could not pin a buffer, commonly because of the locked-memory limit or missing support for GPU memory.
    patterns:
      - 'UCX {1,3}ERROR {1,5}(?:ibv_(?:exp_)?reg_mr|failed to register )'
    ask: []
    examples:
      match:
        - 'ib_md.c:349  UCX  ERROR ibv_reg_mr(address=0x7f0000a00000, length=4096, access=0xf) failed: Bad address'
      no_match:
        - 'rcache.c:554  UCX  DEBUG failed to register region'

  - id: mpi/ucx-error
    kind: communication
    title: UCX error
    explanation: The UCX transport layer beneath MPI reported an error.
    patterns:
      - 'UCX {1,3}ERROR {1,5}\S'
    unless:
      - 'reg_mr|failed to register '
    ask: [reproducer]
    examples:
      match:
        - 'select.c:630  UCX  ERROR   no active messages transport to <no debug data>'
      no_match:
        - 'parser.c:1909 UCX  WARN  unused env variable: UCX_DEMO'

  - id: mpi/gloo-connection
    kind: communication
    title: Gloo lost or cannot reach a peer
    explanation: A rank could not connect to another or lost it, often because that rank had already failed.
    generic: true
    role: symptom
    patterns:
      - 'gloo[/\\]transport[/\\]\S{1,100} .{0,200}(?:Connection (?:closed|reset|refused)|Read error|connect |Socket closed|Unable to find (?:address|interface))'
      - 'Gloo connectFullMesh failed'
    ask: [reproducer]
    examples:
      match:
        - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4120'
        - 'RuntimeError: Gloo connectFullMesh failed with no error'
      no_match:
        - '[Gloo] Rank 0 is connected to 3 peer ranks.'

  - id: mpi/gloo-timeout
    kind: communication
    title: Gloo timed out
    explanation: A rank waited too long for another to send or receive.
    generic: true
    patterns:
      - 'Timed out waiting \d{1,12}ms for (?:recv|send) operation to complete'
    ask: [reproducer]
    examples:
      match:
        - 'RuntimeError: Timed out waiting 1800000ms for recv operation to complete'
      no_match:
        - 'Waiting for 3 ranks to join'
