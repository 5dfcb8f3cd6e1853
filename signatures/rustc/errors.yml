# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: rustc/mismatched-types
    kind: compile
    title: Mismatched types in Rust
    explanation: An expression has another type than the one its context requires.
    generic: true
    patterns:
      - 'error(?:\[E0308\])?: mismatched types'
    unless:
      - 'internal compiler error'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'error[E0308]: mismatched types'
        - 'sum.rs:2:19: 2:24 error: mismatched types: expected `uint` but found `int`'
      no_match:
        - 'error: internal compiler error[E0308]: mismatched types'

  - id: rustc/unresolved-name
    kind: compile
    title: Unresolved name in Rust
    explanation: A path, import, crate or macro is not in scope, often because of a dependency's version or a disabled feature.
    generic: true
    patterns:
      - 'error\[E04(?:05|12|25|32|33|63)\]: '
      - 'error: (?:unresolved (?:name|import)|failed to resolve(?: import|\.|:)|use of undeclared (?:module|type name)|can''t find crate for|cannot find (?:derive )?macro|macro undefined)'
    unless:
      - 'failed to resolve: (?:https?|docker)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'error[E0432]: unresolved import `crate::planner`'
        - 'error[E0463]: can''t find crate for `core`'
        - 'demo.rs:1:5: 1:12 error: unresolved name `plan`.'
      no_match:
        - 'error[E0308]: mismatched types'

  - id: rustc/trait-not-satisfied
    kind: compile
    title: Missing trait or method in Rust
    explanation: A type lacks a trait implementation or a method that the code relies on.
    generic: true
    patterns:
      - 'error\[E0(?:277|599|046)\]'
      - 'error: (?:failed to find an implementation of trait|the trait `.{1,200}` is not implemented for|type `.{1,200}` does not implement any method)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'error[E0277]: the trait bound `Tile: Copy` is not satisfied'
        - 'demo.rs:9:5: 9:16 error: failed to find an implementation of trait Clone for Tile'
      no_match:
        - 'warning: unused import: `std::fmt::Debug`'

  - id: rustc/borrow-check
    kind: compile
    title: Rejected by the borrow checker
    explanation: The code uses a value after moving it, borrows it in conflicting ways or keeps a reference too long.
    generic: true
    patterns:
      - 'error\[E0(?:382|499|502|505|506|507|515|596|597|716)\]: '
      - 'error: (?:cannot borrow |use of moved value|cannot move out of|cannot infer an appropriate lifetime|lifetime may not live long enough|.{1,100} does not live long enough)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'error[E0502]: cannot borrow `grid` as mutable because it is also borrowed as immutable'
        - 'demo.rs:5:15: 5:24 error: borrowed value does not live long enough'
      no_match:
        - 'warning: variable does not need to be mutable'

  - id: rustc/toolchain-too-old
    kind: compile
    title: Rust toolchain too old or not nightly
    explanation: The crate needs a language or Cargo feature that this toolchain does not offer.
    generic: true
    patterns:
      - 'error\[E0(?:554|658)\]: '
      - 'cannot be built because it requires rustc \d'
      - 'rustc [\d.]{3,10}(?:-nightly)? is not supported by the following package'
      - 'feature `edition20\d\d` is required'
    ask: [compiler]
    examples:
      match:
        - 'error[E0658]: use of unstable library feature ''int_roundings'''
        - 'error: package `tiles v0.4.0` cannot be built because it requires rustc 1.74 or newer, while the currently active rustc version is 1.70.0'
        - 'error: rustc 1.75.0 is not supported by the following package:'
        - |
          error: failed to parse manifest
          Caused by:
            feature `edition2024` is required
      no_match:
        - 'This crate requires rustc 1.74 or newer.'

  - id: rustc/error
    kind: compile
    title: Rust compile error
    explanation: The Rust compiler rejected the source.
    generic: true
    role: symptom
    patterns:
      - 'error\[E\d{4}\]: (?<reason>.{1,200})'
      - '(?:\.rs|\.rc|<anon>|<stdin>|macros>):\d{1,6}:\d{1,4}[: -]{1,3}\d{1,6}:\d{1,4}(?::? error|:E:Error): (?<reason>.{1,200})'
    unless:
      - 'internal compiler error'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'error[E0061]: this function takes 2 arguments but 1 argument was supplied'
        - 'demo.rs:4:1: 4:2 error: unexpected token: `}`'
      no_match:
        - 'demo.rs:4:1: 4:2 warning: unused variable: `x`'

  - id: rustc/build-failed
    kind: compile
    title: Rust build failed
    explanation: The compiler or Cargo gave up because of an earlier error.
    generic: true
    role: wrapper
    patterns:
      - 'error: aborting due to (?:\d{1,5} )?previous error'
      - '(?:error: could not|Could not) compile `[\w-]{1,100}`'
      - 'error: failed to run custom build command for'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'error: aborting due to 2 previous errors'
        - 'error: could not compile `tiles` (lib) due to 1 previous error'
        - 'error: failed to run custom build command for `tiles-sys v0.2.1`'
      no_match:
        - 'warning: `tiles` (lib) generated 2 warnings'
