# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: host/heap-corruption
    kind: memory-fault
    title: Heap corruption
    explanation: The allocator found its records damaged by an earlier overflow, double free or invalid free.
    generic: true
    patterns:
      - '(?:double free or corruption|corrupted (?:double-linked list|size vs\. prev_size)|malloc_consolidate\(\): |munmap_chunk\(\): invalid pointer)'
      - '(?:free|malloc|realloc)\(\): (?:invalid|double free|corrupted|unaligned|memory corruption|unsorted|mismatching|smallbin)'
      - 'pointer being (?:freed|realloc''d) was not allocated'
      - '(?:STATUS_HEAP_CORRUPTION|HEAP CORRUPTION DETECTED|0[xX][cC]0000374)'
    ask: [reproducer]
    examples:
      match:
        - 'double free or corruption (!prev)'
        - 'free(): double free detected in tcache 2'
        - 'demo(412,0x1f0) malloc: *** error for object 0x6000: pointer being freed was not allocated'
        - 'Process finished with exit code -1073740940 (0xC0000374)'
      no_match:
        - 'This change avoids a double free in the pool.'

  - id: host/buffer-overrun
    kind: memory-fault
    title: Buffer overrun detected
    explanation: A run-time guard saw a write past the end of a buffer and ended the process.
    generic: true
    patterns:
      - '\*\*\* (?:stack smashing|buffer overflow) detected \*\*\*'
    ask: [reproducer]
    examples:
      match:
        - '*** stack smashing detected ***: terminated'
        - '*** buffer overflow detected ***: terminated'
      no_match:
        - 'Built with stack smashing protection'

  - id: host/stack-overflow
    kind: memory-fault
    title: Stack overflow
    explanation: A thread used up its stack, through deep recursion or large local variables.
    generic: true
    patterns:
      - '(?:thread|task) ''[^'']{1,100}'' (?:\(\d{1,10}\) )?has overflowed its stack'
      - '(?:fatal (?:runtime )?(?:error|exception): stack overflow|goroutine stack exceeds|STATUS_STACK_OVERFLOW|0[xX][cC]00000[fF][dD]|task [0-9a-f]{1,16} ran out of stack)'
    unless:
      - '''rustc'''
    ask: [reproducer]
    examples:
      match:
        - 'thread ''main'' has overflowed its stack'
        - 'Windows fatal exception: stack overflow'
      no_match:
        - 'I found this answer on Stack Overflow.'

  - id: host/recursion-limit
    kind: other
    title: Recursion limit reached
    explanation: The language's runtime stopped a chain of calls that went too deep.
    generic: true
    patterns:
      - '(?:RecursionError: maximum recursion depth exceeded|java\.lang\.StackOverflowError|RangeError: Maximum call stack size exceeded)'
    ask: [reproducer]
    examples:
      match:
        - 'RecursionError: maximum recursion depth exceeded while calling a Python object'
        - 'Exception in thread "main" java.lang.StackOverflowError'
      no_match:
        - 'except RecursionError:'

  - id: host/allocation-failed
    kind: out-of-memory
    title: Out of host memory
    explanation: An allocation of main memory failed.
    generic: true
    patterns:
      - '(?:what\(\): {1,3}|instance of ''|[Ee]rror: |[Ee]xception:? |of type |^)(?:std::bad_alloc|St9bad_alloc|bad allocation)'
      - '(?:^|[\s._])(?:Array)?MemoryError(?::|$)'
      - 'memory allocation of \d{1,20} bytes failed'
      - '(?:\[Errno 12\] Cannot allocate memory|Cannot allocate memory \(os error 12\)|fatal error: (?:runtime: )?out of memory|LLVM ERROR: out of memory|JavaScript heap out of memory|java\.lang\.OutOfMemoryError|System\.OutOfMemoryException|The paging file is too small|error: can''t allocate region|Sanitizer: (?:out of memory|allocator is out of memory|requested allocation size))'
      - '(?:get|got|getting|with|throws|an?) [`"]?std::bad_alloc'
      - '^(?:Array)?MemoryError (?:when|while|on|in|during) '
      - 'host memory allocation failed'
    unless:
      - 'catch ?\(|except |raise |CUDA|cudaError|hipError|out_of_memory'
    ask: [reproducer]
    examples:
      match:
        - |
          terminate called after throwing an instance of 'std::bad_alloc'
            what():  std::bad_alloc
        - 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB for an array with shape (100000, 100000) and data type float64'
        - 'memory allocation of 68719476736 bytes failed'
        - 'OSError: [Errno 12] Cannot allocate memory'
        - 'LLVM ERROR: out of memory'
        - 'On the large mesh I get std::bad_alloc every time'
        - 'MemoryError when reading the table'
        - 'Matrix: host memory allocation failed'
      no_match:
        - 'except MemoryError:'
        - 'torch.OutOfMemoryError: CUDA out of memory.'

  - id: host/oom-killer
    kind: out-of-memory
    title: Killed for lack of memory
    explanation: The kernel ended the process because the machine or its container ran out of main memory.
    generic: true
    patterns:
      - '[Oo]ut of memory: Kill(?:ed)? process \d'
      - '(?:invoked oom-killer|oom-kill:constraint=|Reason: {1,20}OOMKilled|Detected \d{1,5} oom[-_]kill event)'
    ask: [reproducer]
    examples:
      match:
        - 'Out of memory: Killed process 4120 (python3) total-vm:68719476kB'
        - 'slurmstepd: error: Detected 1 oom_kill event in StepId=12.0.'
      no_match:
        - '"OOMKilled": false,'

  - id: host/killed
    kind: out-of-memory
    title: Process killed
    explanation: The process received SIGKILL, most often from the kernel when memory runs out.
    generic: true
    role: wrapper
    patterns:
      - '(?:^Killed$|\d Killed {2}|zsh: killed |died with <Signals\.SIGKILL|terminated by signal SIGKILL|signal:? 9[,:] SIGKILL|is killed by signal: Killed)'
      - '(?:[Ee]xit(?:ed)?(?: with)? ?(?:code|status)|[Ee]xit ?[Cc]ode|return code) {0,3}[:=]? {0,3}(?:137|-9)\b'
    ask: [reproducer]
    examples:
      match:
        - 'run.sh: line 4:  4120 Killed                  python3 train.py'
        - 'trainer exited with code 137'
      no_match:
        - 'Killed the server and started it again.'

  - id: host/out-of-memory
    kind: out-of-memory
    title: Out of memory
    explanation: An allocation failed; the message does not say whether on the host or on the GPU.
    patterns:
      - '(?:[Ee]rror|ERROR|Exception|failed|memory)\]?: [Oo]ut of memory\b'
      - '\w\(\): Cannot allocate memory'
      - 'insufficient memory \(attempted to allocate'
    unless:
      - 'CUDA|[Cc]uda|HIP|hip[A-Z]|panicked'
    role: symptom
    generic: true
    ask: [reproducer]
    examples:
      match:
        - 'RuntimeError: out of memory'
        - 'Error allocating memory: out of memory'
        - 'malloc(): Cannot allocate memory'
      no_match:
        - 'The cache is cleared when it is out of memory'
