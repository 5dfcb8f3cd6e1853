# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: nccl/unhandled-cuda-error
    kind: communication
    title: CUDA call failed inside NCCL
    explanation: A CUDA call made by NCCL failed.
    advice: Run again with `NCCL_DEBUG=INFO`; the first `NCCL WARN` line names the call.
    vendor: nvidia
    statuses:
      - ncclUnhandledCudaError
    patterns:
      - 'unhandled cuda error'
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'torch.distributed.DistBackendError: NCCL error in: NCCLUtils.hpp:275, unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.20.5'
        - 'ncclUnhandledCudaError: Call to CUDA function failed.'
      no_match:
        - 'NCCL INFO cudaDriverVersion 12040'

  - id: nccl/cuda-failure
    kind: communication
    title: GPU call failed inside NCCL
    explanation: NCCL logged the GPU runtime error that stopped it.
    patterns:
      - 'Cuda failure (?:\d{1,3} )?''(?<reason>[^'']{1,100})'''
    unless:
      - 'out of memory'
    requires:
      - 'NCCL WARN|ncclUnhandledCudaError'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - "node0:311:402 [1] transport/p2p.cc:275 NCCL WARN Cuda failure 1 'invalid argument'"
        - |
          ncclUnhandledCudaError: Call to CUDA function failed.
          Last error:
          Cuda failure 217 'peer access is not supported between these two devices'
      no_match:
        - 'node0:311:402 [1] NCCL INFO Channel 00 : 0[0] -> 1[1] via P2P/IPC'

  - id: nccl/system-error
    kind: communication
    title: System call failed inside NCCL
    explanation: A socket, shared-memory or network call made by NCCL failed.
    advice: Run again with `NCCL_DEBUG=INFO`; the first `NCCL WARN` line names the call.
    vendor: nvidia
    statuses:
      - ncclSystemError
    patterns:
      - '(?:NCCL|nccl).{0,200}unhandled system error'
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:825, unhandled system error, NCCL version 2.7.8'
        - 'ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.'
      no_match:
        - 'NCCL INFO Using network Socket'

  - id: nccl/internal-error
    kind: communication
    title: NCCL internal error
    explanation: One of NCCL's own checks failed.
    advice: Run again with `NCCL_DEBUG=INFO`; the first `NCCL WARN` line names the check.
    vendor: nvidia
    statuses:
      - ncclInternalError
    patterns:
      - 'NCCL [Ee]rror.{0,200}\binternal error'
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'ncclInternalError: Internal check failed.'
        - 'RuntimeError: NCCL Error 3: internal error'
      no_match:
        - 'NCCL INFO NET/Plugin: Using internal network plugin.'

  - id: nccl/invalid-usage
    kind: communication
    title: NCCL used incorrectly
    explanation: The program called NCCL with invalid arguments or in an invalid order.
    vendor: nvidia
    statuses:
      - ncclInvalidUsage
      - ncclInvalidArgument
    patterns:
      - 'NCCL [Ee]rror.{0,200}, invalid (?:usage|argument)'
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:911, invalid usage, NCCL version 2.10.3'
        - 'ncclInvalidUsage: This usually reflects invalid usage of NCCL library.'
      no_match:
        - 'error: invalid usage of the option --ranks'

  - id: nccl/remote-error
    kind: communication
    title: NCCL lost a peer
    explanation: Another rank exited or the network between the ranks failed.
    advice: Read the log of the rank that failed first.
    vendor: nvidia
    statuses:
      - ncclRemoteError
    patterns:
      - 'NCCL communicator was aborted'
      - 'Connection closed by remote peer'
    requires:
      - 'NCCL|nccl'
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.'
        - 'RuntimeError: NCCL communicator was aborted on rank 2.'
        - 'misc/socket.cc:49 NCCL WARN socketProgress: Connection closed by remote peer node1<40122>'
      no_match:
        - 'ssh: Connection closed by remote peer'

  - id: nccl/error
    kind: communication
    title: NCCL reported an error
    explanation: A collective operation or its set-up failed.
    patterns:
      - '(?:Error|Exception|what\(\)): {1,2}NCCL [Ee]rror'
      - 'Failed, NCCL error \S'
      - 'Test NCCL failure '
      - 'Some NCCL operations have failed or timed out'
      - 'NCCL [Ee]rror(?: \d{1,2})?: \w'
      - 'NCCL WARN .{0,200}(?:[Ff]ailed|[Ee]rror|[Ii]nvalid)'
    unless:
      - 'unhandled (?:cuda|system) error|internal error|invalid (?:usage|argument)|remote process|nccl[A-Z][a-z]'
      - 'libibverbs|[Pp]lugin|(?:HIP|Cuda) failure'
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: NCCL error in: group.cpp:825'
        - 'NCCL error: Invalid rank requested'
        - 'node:7:7 [0] NCCL WARN NET/IB : Got async event : port error'
      no_match:
        - 'NCCL INFO Init COMPLETE'
        - 'NCCL WARN Failed to open libibverbs.so[.1]'
