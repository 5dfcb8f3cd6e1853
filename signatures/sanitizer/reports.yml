# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: sanitizer/use-after-free
    kind: memory-fault
    title: Use after free
    explanation: AddressSanitizer caught the use of memory after its lifetime had ended.
    generic: true
    patterns:
      - 'AddressSanitizer:? (?<reason>heap-use-after-free|stack-use-after-(?:return|scope)|use-after-poison)'
    ask: [reproducer]
    examples:
      match:
        - '==412==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010 at pc 0x4e21b5'
      no_match:
        - 'Built with AddressSanitizer to look for a use after free.'

  - id: sanitizer/buffer-overflow
    kind: memory-fault
    title: Buffer overflow
    explanation: AddressSanitizer caught an access outside the bounds of an object.
    generic: true
    patterns:
      - 'AddressSanitizer:? (?<reason>(?:heap|stack|global|dynamic-stack)-buffer-(?:over|under)flow|container-overflow)'
    ask: [reproducer]
    examples:
      match:
        - '==412==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000018 at pc 0x556e47e291ba'
      no_match:
        - '==412==ERROR: AddressSanitizer: stack-overflow on address 0x7ffe1000'

  - id: sanitizer/invalid-memory-use
    kind: memory-fault
    title: Invalid memory use under a sanitizer
    explanation: A sanitizer caught a wild access, a bad free or an exhausted stack.
    generic: true
    patterns:
      - 'Sanitizer:? (?:attempting )?(?<reason>SEGV|BUS|stack-overflow|double-free|free on address|bad-free|alloc-dealloc-mismatch|new-delete-type-mismatch|negative-size-param|\w{1,10}-param-overlap|unknown-crash|access-violation|tag-mismatch)'
    ask: [reproducer]
    examples:
      match:
        - '==412==ERROR: AddressSanitizer: SEGV on unknown address 0x000000000000'
        - '==412==ERROR: AddressSanitizer: attempting double-free on 0x602000000010 in thread T0:'
      no_match:
        - '==412==WARNING: ASan doesn''t fully support makecontext/swapcontext functions'

  - id: sanitizer/leak
    kind: other
    title: Memory leak
    explanation: Memory was still allocated and unreachable when the program ended.
    generic: true
    patterns:
      - 'LeakSanitizer: detected memory leaks'
      - 'are definitely lost in loss record'
    ask: [reproducer]
    examples:
      match:
        - '==412==ERROR: LeakSanitizer: detected memory leaks'
        - '==412== 40 bytes in 1 blocks are definitely lost in loss record 1 of 2'
      no_match:
        - '==412==    definitely lost: 0 bytes in 0 blocks'

  - id: sanitizer/data-race
    kind: other
    title: Data race or lock misuse
    explanation: ThreadSanitizer saw threads use memory or locks without the ordering that makes it safe.
    generic: true
    patterns:
      - 'ThreadSanitizer: (?<reason>data race|lock-order-inversion|heap-use-after-free|thread leak)'
    ask: [reproducer]
    examples:
      match:
        - 'WARNING: ThreadSanitizer: data race (pid=412)'
      no_match:
        - '***** Running under ThreadSanitizer v3 (pid 412) *****'

  - id: sanitizer/uninitialized-value
    kind: memory-fault
    title: Use of an uninitialised value
    explanation: The program's behaviour depended on memory that was never written.
    generic: true
    patterns:
      - '(?:MemorySanitizer: use-of-uninitialized-value|Conditional jump or move depends on uninitialised value|Uninitialized __global__ memory read)'
    ask: [reproducer]
    examples:
      match:
        - '==412==WARNING: MemorySanitizer: use-of-uninitialized-value'
      no_match:
        - 'mix.c:4:7: warning: ''n'' may be used uninitialized'

  - id: sanitizer/undefined-behavior
    kind: other
    title: Undefined behaviour
    explanation: UndefinedBehaviorSanitizer caught an operation whose result the language does not define.
    patterns:
      - ':\d{1,7}(?::\d{1,5})?: runtime error: \S'
      - 'SUMMARY: UndefinedBehaviorSanitizer: '
    ask: [compiler, reproducer]
    examples:
      match:
        - 'SUMMARY: UndefinedBehaviorSanitizer: undefined-behavior mix.cc:1:58'
        - 'mix.cc:1:58: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type ''int'''
      no_match:
        - 'panic: runtime error: integer divide by zero'

  - id: sanitizer/runtime-not-first
    kind: load
    title: Sanitizer runtime loaded too late
    explanation: An instrumented library was loaded into a program that did not start with the AddressSanitizer runtime.
    advice: Link the program with `-fsanitize=address`, or name the runtime in `LD_PRELOAD`.
    generic: true
    patterns:
      - 'ASan runtime does not come first in initial library list'
    ask: []
    examples:
      match:
        - '==412==ASan runtime does not come first in initial library list; you should either link runtime to your application or manually preload it with LD_PRELOAD.'
      no_match:
        - '==412==AddressSanitizer Init done'

  - id: sanitizer/valgrind-invalid-access
    kind: memory-fault
    title: Invalid access under Valgrind
    explanation: Valgrind caught a read, write or free of memory that the program does not own.
    generic: true
    patterns:
      - 'Invalid (?:(?:read|write) of size \d|free\(\) / delete)'
    ask: [reproducer]
    examples:
      match:
        - '==412== Invalid read of size 8'
      no_match:
        - '========= Invalid __global__ read of size 4 bytes'
