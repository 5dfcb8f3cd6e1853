# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: msvc/ice
    kind: compiler-crash
    title: Internal compiler error in MSVC
    explanation: The Microsoft compiler or its link-time code generator crashed.
    generic: true
    patterns:
      - 'error (?:C1001|LNK1000) ?: '
      - 'INTERNAL COMPILER ERROR in '''
      - 'Internal Compiler Error in \S.{0,300}cl\.exe'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'mix.cpp(40): fatal error C1001: Internal compiler error.'
        - |
          t.c(3): fatal error C1004: unexpected end-of-file found
          INTERNAL COMPILER ERROR in 'C:\VC\bin\cl.exe'
      no_match:
        - 'mix.cpp(40): fatal error C1004: unexpected end-of-file found'

  - id: msvc/error
    kind: compile
    title: MSVC compile error
    explanation: The Microsoft compiler rejected the source or its command line.
    role: symptom
    generic: true
    patterns:
      - 'error [CD]\d{4} ?: (?<reason>.{1,200})'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'mix.cpp(4): error C2143: syntax error: missing '';'' before ''}'''
        - 'cl : Command line error D8021 : invalid numeric argument ''/Wextra'''
      no_match:
        - 'mix.cpp(4): warning C4244: conversion from ''double'' to ''float'''

  - id: msvc/not-installed
    kind: compile
    title: Microsoft C++ build tools not found
    explanation: The build needs the Microsoft C++ compiler and cannot find it.
    advice: Install the Visual Studio Build Tools with the C++ workload, and build from a Developer Command Prompt.
    generic: true
    patterns:
      - '(?:Microsoft Visual C\+\+ [\d.]{1,6} (?:or greater )?is required|Unable to find vcvarsall\.bat|error MSB80(?:20|36): |''cl(?:\.exe)?'' is not recognized as an internal)'
    ask: []
    examples:
      match:
        - 'error: Microsoft Visual C++ 14.0 or greater is required.'
      no_match:
        - 'Built with Microsoft Visual C++ 14.3'
