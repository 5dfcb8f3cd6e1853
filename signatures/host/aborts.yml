# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: host/assertion
    kind: other
    title: Assertion failed
    explanation: A condition that the program's authors took for granted was false.
    patterns:
      - 'Assertion [`''‘](?<assertion>.{1,500}?)[''’] failed'
      - 'Assertion failed: \((?<assertion>.{1,500}?)\), function '
      - 'Assertion failed: (?<assertion>.{1,500}?), file \S'
    unless:
      - 'thread: \[\d|Device-side assertion|llvm::|mlir::|clang::'
      - '(?:llvm|LLVM|mlir|clang|flang)[\w.+-]{0,40}[/\\](?:lib|include|tools)[/\\]'
      - 'isa<\w{1,4}>\(Val\)|dyn_cast on a non-existent value|[Mm]maLayout|layout conversion|/Triton\w{0,30}/'
    ask: [reproducer]
    examples:
      match:
        - 'demo: queue.c:12: pop: Assertion `size > 0'' failed.'
        - 'Assertion failed: (size > 0), function pop, file queue.c, line 12.'
        - 'Assertion failed: size > 0, file C:\demo\queue.c, line 12'
      no_match:
        - 'pick.cu:9: void pick(): block: [0,0,0], thread: [3,0,0] Assertion `i < n` failed.'
        - 'assert(size > 0);'

  - id: host/uncaught-exception
    kind: other
    title: Uncaught C++ exception
    explanation: A C++ exception was thrown and nothing caught it.
    role: symptom
    patterns:
      - 'terminat(?:ing|e called) (?:with|due to) uncaught exception of type \S'
      - 'what\(\): {1,3}\S'
    unless:
      - 'could not (?:create|execute) a primitive|The program was built for'
    ask: [reproducer]
    examples:
      match:
        - 'libc++abi: terminating due to uncaught exception of type std::out_of_range: vector'
        - |
          terminate called after throwing an instance of 'std::out_of_range'
            what():  map::at
      no_match:
        - 'std::cerr << e.what() << std::endl;'

  - id: host/terminate
    kind: other
    title: C++ program terminated
    explanation: The C++ runtime ended the program, usually for an exception that nothing caught.
    role: wrapper
    generic: true
    patterns:
      - 'terminate called (?:after throwing an instance of|without an active exception|recursively)'
      - 'pure virtual method called'
    ask: [reproducer]
    examples:
      match:
        - 'terminate called after throwing an instance of ''demo::PlanError'''
        - 'pure virtual method called'
      no_match:
        - 'std::terminate is called if the destructor throws.'

  - id: host/rust-panic
    kind: other
    title: Rust panic
    explanation: A Rust thread met a condition that it treats as a bug and stopped.
    role: symptom
    patterns:
      - '(?:panicked at|task failed at|upcall fail) ''(?<reason>.{1,300}?)'', \S{0,300}:\d'
      - 'task \S{1,100} failed at ''(?<reason>.{1,300}?)'', \S{0,300}:\d'
      - 'panicked at [^''\s]\S{0,300}:\d{1,6}:\d{1,4}(?:: (?<reason>\S.{0,300}))?'
      - 'thread ''[^'']{0,100}'' panicked at ''(?<reason>[^'']{1,300})''?$'
    unless:
      - '(?:thread|task) ''?rustc''? |[/\\](?:librustc|libsyntax|src[/\\]rustc|src[/\\]comp)[/\\]|failed at ''killed'''
    ask: [reproducer]
    examples:
      match:
        - |
          thread 'main' (4120) panicked at src/main.rs:4:33:
          index out of bounds: the len is 0 but the index is 1
        - 'thread ''main'' panicked at ''attempt to divide by zero'', src/main.rs:9:5'
        - 'thread ''worker'' panicked at ''queue is empty'''
        - 'task ''<main>'' failed at ''queue is empty'', demo.rs:15'
      no_match:
        - 'thread ''rustc'' panicked at compiler/rustc_middle/src/ty/mod.rs:12:5:'

  - id: host/go-panic
    kind: other
    title: Go panic
    explanation: A goroutine panicked and nothing recovered it.
    role: symptom
    patterns:
      - 'panic: (?:runtime error: |interface conversion: |assignment to entry in nil map|(?:send on|close of) closed channel)'
      - 'fatal error: concurrent map '
    unless:
      - 'nil pointer dereference'
    ask: [reproducer]
    examples:
      match:
        - 'panic: runtime error: index out of range [3] with length 3'
        - 'fatal error: concurrent map writes'
      no_match:
        - 'Kernel panic - not syncing: Fatal exception'

  - id: host/go-nil-dereference
    kind: memory-fault
    title: Nil pointer dereference in Go
    explanation: A goroutine followed a nil pointer.
    generic: true
    patterns:
      - 'runtime error: invalid memory address or nil pointer dereference'
    ask: [reproducer]
    examples:
      match:
        - 'panic: runtime error: invalid memory address or nil pointer dereference'
      no_match:
        - 'panic: runtime error: integer divide by zero'

  - id: host/deadlock
    kind: hang
    title: Deadlock
    explanation: The runtime found threads waiting on each other with no way forward.
    generic: true
    patterns:
      - '(?:all goroutines are asleep - deadlock|Found \w{1,5} Java-level deadlock|Resource deadlock avoided)'
    ask: [reproducer]
    examples:
      match:
        - 'fatal error: all goroutines are asleep - deadlock!'
      no_match:
        - 'This lock order avoids a deadlock.'

  - id: host/timeout
    kind: hang
    title: Timed out
    explanation: An operation or a test did not finish within its time limit.
    generic: true
    role: symptom
    patterns:
      - '(?:TimeoutError(?:: \S|$)|TimeoutExpired: Command|\*\*\*Timeout {1,10}\d|Failed: Timeout [>(]|panic: test timed out after|has exceeded the maximum execution time of|DUE TO TIME LIMIT)'
    unless:
      - 'except |raise |import |ReadTimeout|ConnectTimeout'
    ask: [reproducer]
    examples:
      match:
        - 'subprocess.TimeoutExpired: Command ''[''./demo'']'' timed out after 60 seconds'
        - '3/9 Test #3: scale ..........***Timeout 1500.02 sec'
      no_match:
        - 'except TimeoutError:'
