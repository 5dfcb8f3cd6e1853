# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: miopen/unknown-error
    kind: library
    title: MIOpen failed
    explanation: MIOpen failed without a specific status, most often because it could not compile a kernel or open its database.
    advice: Run with `MIOPEN_ENABLE_LOGGING=1` and `MIOPEN_LOG_LEVEL=5` to see the reason.
    vendor: amd
    generic: true
    role: symptom
    ask: [runtime, gpu, reproducer]
    statuses: [miopenStatusUnknownError, miopenStatusInternalError, miopenStatusNotInitialized]
    patterns:
      - 'Check failed: \w{1,40} == miopenStatusSuccess \(\d'
    examples:
      match:
        - 'RuntimeError: miopenStatusUnknownError'
        - 'call to miopenConvolutionForward failed: miopenStatusInternalError'
        - 'Check failed: status == miopenStatusSuccess (7 vs. 0)Unable to find a suitable algorithm for doing forward convolution'
      no_match:
        - 'miopenCreate returned miopenStatusSuccess'

  - id: miopen/bad-parameter
    kind: library
    title: MIOpen rejected the operation
    explanation: MIOpen does not accept these tensor shapes, layouts or types.
    vendor: amd
    generic: true
    role: symptom
    ask: [runtime, reproducer]
    statuses: [miopenStatusBadParm, miopenStatusInvalidValue, miopenStatusNotImplemented, miopenStatusUnsupportedOp]
    examples:
      match:
        - 'RuntimeError: miopenStatusBadParm'
        - 'RuntimeError: miopenStatusNotImplemented'
      no_match:
        - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'

  - id: miopen/allocation-failed
    kind: out-of-memory
    title: MIOpen allocation failed
    explanation: MIOpen could not allocate a buffer on the GPU.
    vendor: amd
    generic: true
    ask: [runtime, gpu, reproducer]
    statuses: [miopenStatusAllocFailed]
    patterns:
      - 'Memory not available to allocate buffer'
      - 'Failed to allocate scratch memory - Requested memory size'
    examples:
      match:
        - 'RuntimeError: miopenStatusAllocFailed'
        - 'MIOpen Error: handlehip.cpp:120: Memory not available to allocate buffer: 2147483648'
        - 'Failed to allocate scratch memory - Requested memory size (6442450944) exceeds the max memory limit (4294967296).'
      no_match:
        - 'MIOpen(HIP): Warning [IsEnoughWorkspace] [GetSolutionsFallback WTI] Solver <GemmFwdRest>, workspace required: 1024, provided ptr: 0 size: 0'

  - id: miopen/kernel-build-failed
    kind: compile
    title: MIOpen could not build a kernel
    explanation: One of the kernels that MIOpen compiles at run time was rejected.
    vendor: amd
    generic: true
    role: wrapper
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'Code object build failed'
      - 'MIOpen\((?:HIP|OpenCL)\): Error \[(?:Compile|BuildHip|BuildOcl|BuildAsm)\]'
      - 'MIOpen Error: .{0,300}Can''t execute cd'
    examples:
      match:
        - 'MIOpen Error: hipoc_program.cpp:295: Code object build failed. Source: naive_conv.cpp'
        - 'MIOpen(HIP): Error [Compile]'
      no_match:
        - 'MIOpen(HIP): Info [Compile] naive_conv.cpp'

  - id: miopen/no-algorithm
    kind: library
    title: No convolution algorithm
    explanation: Every solver that MIOpen tried for this convolution failed or did not apply.
    vendor: amd
    generic: true
    role: wrapper
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'No suitable algorithm was found to execute the required convolution'
      - '(?:Forward|Backward Data|Backward Weights) Convolution cannot be executed due to incorrect params'
      - 'No invoker was registered for convolution'
    examples:
      match:
        - 'MIOpen Error: convolutionocl.cpp:904: No suitable algorithm was found to execute the required convolution'
        - 'MIOpen Error: convolutionocl.cpp:520: No invoker was registered for convolution forward. Was find executed?'
      no_match:
        - 'MIOpen(HIP): Warning [GetAllConfigs] ConvAsm1x1U: Searching the best solution among 24...'

  - id: miopen/database-error
    kind: library
    title: MIOpen cannot use its database
    explanation: MIOpen could not open or write its kernel cache or tuning database.
    advice: Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at a writable local directory.
    vendor: amd
    generic: true
    ask: [runtime]
    patterns:
      - 'sqlite_db\.[ch]pp:\d{1,5}: .{0,120}(?<reason>unable to open database|database is locked|readonly database|disk I/O error|disk image is malformed|Cannot open database|locking protocol|no such column)'
      - 'boost::filesystem::\w{1,40}: (?<reason>Permission denied|Operation not permitted|No such file or directory|Read-only file system).{0,200}miopen'
    examples:
      match:
        - 'MIOpen Error: /src/MIOpen/src/sqlite_db.cpp:109: open memvfs: unable to open database file'
        - 'MIOpen Error: sqlite_db.cpp:229: Internal error while accessing SQLite database: attempt to write a readonly database'
        - 'what():  boost::filesystem::permissions: Operation not permitted: "/home/user/.config/miopen/gfx90a.udb"'
      no_match:
        - 'MIOpen(HIP): Warning [SQLiteBase] Unable to read system database file:gfx900_56.kdb Performance may degrade'

  - id: miopen/error
    kind: library
    title: MIOpen error
    explanation: MIOpen reported an error while preparing or running an operation.
    vendor: amd
    generic: true
    role: wrapper
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'MIOpen Error: \S'
      - 'MIOpen\((?:HIP|OpenCL)\): Error \[(?<function>\w{1,80})\]'
    unless:
      - 'Expect performance degradation|Error \[(?:Compile|Build\w{3}|Do)\]'
    examples:
      match:
        - 'MIOpen Error: hip_build_utils.cpp:43: HIP kernel are not supported on gfx803 architecture'
        - 'MIOpen(HIP): Error [FindConvBwdWeightsAlgorithm] ConvOclBwdWrW2NonTunable: MIOpenCvBwdWrW returns -1'
      no_match:
        - 'MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_40.kdb Performance may degrade.'
        - 'MIOpen(HIP): Error [ValidateGcnAssemblerImpl] Wrong path to assembler: ''/opt/rocm/llvm/bin/clang''. Expect performance degradation.'
