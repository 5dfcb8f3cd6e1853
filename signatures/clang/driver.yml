# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: clang/crash
    kind: compiler-crash
    title: Clang crashed
    explanation: Clang, or a tool that it ran, died while compiling.
    generic: true
    role: symptom
    patterns:
      - '(?:frontend|compiler|assembler) command failed (?:due to signal|with exit code (?:70|13\d|-\d))'
      - 'unable to execute command: (?:Segmentation fault|Abort|Illegal instruction|Bus error|Trace)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'clang++: error: clang frontend command failed with exit code 139 (use -v to see invocation)'
        - 'clang: error: unable to execute command: Segmentation fault (core dumped)'
        - |
          a.cpp:3:1: error: use of undeclared identifier 'n'
          clang: error: clang frontend command failed with exit code 139
      no_match:
        - 'clang: error: linker command failed with exit code 1 (use -v to see invocation)'

  - id: clang/tool-not-found
    kind: other
    title: Part of the toolchain is missing
    explanation: The compiler driver cannot find a program that it needs to run.
    patterns:
      - 'unable to execute command: Executable "(?<module>[\w.+-]{1,80})" doesn''t exist'
      - '(?:cannot execute|error trying to exec) [''‘](?<module>[\w.+-]{1,80})[''’]: (?:execvp|posix_spawnp?)'
      - 'invalid linker name in argument ''-fuse-ld=(?<module>[\w.+-]{1,80})'
      - 'error: linker `(?<module>[\w.+-]{1,80})` not found'
      - 'sh: (?:line )?(?:\d{1,5}: )?(?<module>gcc|g\+\+|c\+\+|cc|clang|clang\+\+): (?:command )?not found'
    ask: [compiler]
    examples:
      match:
        - 'clang: error: unable to execute command: Executable "lld" doesn''t exist!'
        - 'gcc: fatal error: cannot execute ''cc1plus'': execvp: No such file or directory'
        - 'clang: error: invalid linker name in argument ''-fuse-ld=mold'''
        - 'error: linker `cc` not found'
        - '/bin/sh: 1: g++: not found'
      no_match:
        - 'clang: error: unable to execute command: Killed'

  - id: clang/error
    kind: compile
    title: Compiler driver error
    explanation: The compiler driver refused its command line or its inputs.
    role: symptom
    generic: true
    patterns:
      - '\b(?:clang|clang\+\+|clang-cl|cc1plus|gfortran)(?:-[\d.]{1,6})?(?:\.exe)?: (?:fatal )?error: (?<reason>.{1,200})'
      - '(?:gcc|g\+\+|c\+\+)(?:-[\d.]{1,6})?(?:\.exe)?: (?:fatal )?error: (?<reason>.{1,200})'
    unless:
      - 'command failed|unable to execute command'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'clang: error: no such file or directory: ''mix.c'''
        - 'g++: fatal error: no input files'
      no_match:
        - 'clang: warning: argument unused during compilation: ''-pie'''
