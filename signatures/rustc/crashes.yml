# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: rustc/ice
    kind: compiler-crash
    title: Internal compiler error in rustc
    explanation: The Rust compiler reached a state that it considers impossible, which is a compiler bug even where the source is invalid.
    patterns:
      - 'error: internal compiler error(?:\[E\d{4}\])?:? (?:\S{1,200}\.rs:\d{1,6}(?::\d{1,4})?: )?(?<reason>\S.{0,300})'
    unless:
      - 'internal compiler error:? unexpected (?:failure|panic)|no errors encountered even though'
      - 'internal compiler error: (?:in \w{1,100}, at |Killed|Segmentation fault)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'error: internal compiler error: compiler/rustc_middle/src/ty/layout.rs:92:13: layout of an unsized field was requested'
        - 'shapes.rs:4:9: 4:16 error: internal compiler error: cannot relate bound region: ReScope(23)'
        - 'error: internal compiler error[E0308]: mismatched types'
        - 'error: internal compiler error translating unsupported cast'
      no_match:
        - 'mix.c:9:1: internal compiler error: in expand_expr_real_1, at expr.cc:10897'
        - 'error: internal compiler error: unexpected panic'

  - id: rustc/panic
    kind: compiler-crash
    title: rustc panicked
    explanation: The Rust compiler itself panicked, which is a compiler bug even where the source is invalid.
    patterns:
      - '(?:thread|task) ''?rustc''? (?:panicked|failed) at ''(?<reason>.{1,300}?)'', \S{0,300}\.r[sc]:\d'
      - '(?:thread|task) ''?rustc''? (?:panicked|failed) at ''(?<reason>[^'']{1,300})'
      - 'thread ''(?:rustc|coordinator|opt [\w.-]{1,100})'' (?:\(\d{1,10}\) )?panicked at [^''\s]\S{0,300}:\d{1,6}:\d{1,4}: (?<reason>\S.{0,300})'
      - '^(?<reason>(?:called `(?:Option|Result)::\w{1,20}\(\)`|assertion (?:`.{1,30}` )?failed|index out of bounds: |attempt to [a-z]{3,12} |internal error: entered unreachable|not (?:yet )?implemented|no entry found for key|already (?:mutably )?borrowed|byte index \d|range (?:start|end) index ).{0,300})'
      - '(?:failed at|panicked at|upcall fail) ''(?<reason>.{1,300}?)'', \S{0,300}[/\\](?:librustc\w{0,30}|libsyntax|src[/\\]rustc|src[/\\]comp|compiler[/\\]rustc_\w{1,40})[/\\]'
      - '\brustc''? panicked at ''(?<reason>[^'']{1,300})'
    unless:
      - '''(?:Box<Any>|Box<dyn Any>|~Any|~Any:Send|explicit failure|killed)''|: Box<dyn Any>|no errors encountered even though'
    requires:
      - '(?:thread|task) ''?(?:rustc|coordinator|opt )|[/\\](?:librustc|libsyntax|rustc[_/\\]|src[/\\]comp[/\\])'
    ask: [compiler, reproducer]
    examples:
      match:
        - |
          thread 'rustc' (4120) panicked at compiler/rustc_hir_typeck/src/coercion.rs:1165:13:
          called `Option::unwrap()` on a `None` value
        - 'thread ''rustc'' panicked at compiler/rustc_hir_typeck/src/coercion.rs:1165:13: no coercion was recorded'
        - 'thread ''rustc'' panicked at ''index out of bounds: the len is 1 but the index is 1'', compiler/rustc_mir_build/src/lib.rs:40:9'
        - 'task ''rustc'' failed at ''assertion failed: !bounds.is_empty()'''
        - 'task <unnamed> failed at ''assertion failed: rp.is_none()'', /src/rust/src/librustc/middle/typeck/collect.rs:1108'
        - 'rust: upcall fail ''option none'', /src/rust/src/rustc/rustc.rc:1'
        - 'ICE: rustc panicked at ''no entry for the tile'', compiler/rustc_middle/src/ty.rs:5:9'
      no_match:
        - 'thread ''main'' panicked at src/main.rs:4:5:'
        - 'task ''rustc'' failed at ''Box<Any>'', /src/rust/src/libsyntax/diagnostic.rs:116'

  - id: rustc/panic-site
    kind: compiler-crash
    title: rustc panicked
    explanation: The Rust compiler itself panicked at this place, and the next line holds its message.
    role: symptom
    generic: true
    patterns:
      - 'thread ''(?:rustc|coordinator|opt [\w.-]{1,100})'' (?:\(\d{1,10}\) )?panicked at [^''\s]\S{0,300}:\d{1,6}:\d{1,4}'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'thread ''rustc'' (4120) panicked at compiler/rustc_hir_typeck/src/coercion.rs:1165:13:'
      no_match:
        - 'thread ''main'' panicked at src/main.rs:4:5:'

  - id: rustc/unexpected-panic
    kind: compiler-crash
    title: rustc stopped unexpectedly
    explanation: The Rust compiler crashed, and this line is only its closing notice.
    role: wrapper
    generic: true
    patterns:
      - 'internal compiler error:? unexpected (?:failure|panic)'
      - 'no errors encountered even though (?:`delay_span_bug` issued|`span_delayed_bug` issued|delayed bugs were created)'
      - 'the compiler (?:unexpectedly panicked|hit an unexpected failure path)'
      - '(?:thread|task) ''?rustc''? (?:panicked|failed) at ''(?:Box<Any>|Box<dyn Any>|~Any|~Any:Send|explicit failure)'''
      - '(?:failed at|upcall fail) ''(?:explicit failure|~Any|Box<Any>)'', \S{0,300}[/\\](?:librustc|libsyntax|src[/\\]rustc|src[/\\]comp)[/\\]'
      - 'rustc''? panicked at ''?(?:Box<Any>|Box<dyn Any>)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'error: internal compiler error: unexpected failure'
        - 'error: internal compiler error: no errors encountered even though `delay_span_bug` issued'
        - 'error: the compiler unexpectedly panicked. This is a bug'
        - 'task ''rustc'' failed at ''Box<Any>'', /src/rust/src/libsyntax/diagnostic.rs:116'
        - 'rust: task failed at ''explicit failure'', /src/rust/src/librustc/rustc.rs:354'
        - 'ICE: ''rustc'' panicked at ''Box<Any>'', src/librustc_errors/lib.rs:5:9'
      no_match:
        - 'task ''<main>'' failed at ''explicit failure'', demo.rs:15'

  - id: rustc/stack-overflow
    kind: compiler-crash
    title: rustc overflowed its stack
    explanation: The Rust compiler recursed until its stack ran out or it was stopped by a signal.
    generic: true
    patterns:
      - '(?:thread|task) ''rustc'' (?:\(\d{1,10}\) )?has overflowed its stack'
      - 'rustc interrupted by SIG[A-Z]{3,4}'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'thread ''rustc'' has overflowed its stack'
        - 'error: rustc interrupted by SIGSEGV, printing backtrace'
      no_match:
        - 'thread ''main'' has overflowed its stack'
