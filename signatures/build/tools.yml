# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: build/missing-input
    kind: compile
    title: Build input is missing
    explanation: The build needs a file that does not exist and that no rule produces.
    patterns:
      - '\*\*\* No rule to make target'
      - 'missing and no known rule to make it'
    ask: []
    examples:
      match:
        - 'make: *** No rule to make target ''tiles.h'', needed by ''mix.o''.  Stop.'
        - 'ninja: error: ''libtiles.a'', needed by ''demo'', missing and no known rule to make it'
      no_match:
        - 'make: Nothing to be done for ''all''.'

  - id: build/configure-failed
    kind: compile
    title: Configure step failed
    explanation: The build's configure step found that something it needs is missing or unusable.
    role: symptom
    patterns:
      - '(?:configure: error: |meson\.build:\d{1,6}:\d{1,4}: ERROR: )'
    ask: []
    examples:
      match:
        - 'configure: error: C compiler cannot create executables'
        - 'meson.build:12:0: ERROR: Dependency "tiles" not found, tried pkgconfig'
      no_match:
        - 'configure: WARNING: unrecognized options: --with-tiles'

  - id: build/step-failed
    kind: compile
    title: Build step failed
    explanation: The build tool stopped because a command that it ran failed.
    role: wrapper
    generic: true
    patterns:
      - 'make(?:\[\d{1,3}\])?: \*\*\* \[.{1,400}\] (?:Error|Fehler|Erreur|Errore|Ошибка|错误|エラー) \d'
      - '(?:recipe for target ''.{1,300}'' failed|ninja: build stopped: |Configuring incomplete, errors occurred|Build did NOT complete successfully|error MSB(?:3721|6006|8066|3073): |NMAKE : fatal error U1077|\*\* BUILD FAILED \*\*|warnings being treated as errors|\d errors? generated(?:\.| when))'
      - '(?:[Cc]ompilation|Linking) of rule ''[^'']{1,300}'' failed'
      - 'nvcc compilation of \S{1,300} failed'
    ask: [compiler]
    examples:
      match:
        - 'make[2]: *** [Makefile:12: mix.o] Error 1'
        - 'ninja: build stopped: subcommand failed.'
        - 'FAILED: Build did NOT complete successfully'
        - 'ERROR: BUILD:12:1: C++ compilation of rule ''//a:b'' failed (Exit 1)'
      no_match:
        - 'make[2]: Leaving directory ''/srv/demo'''

  - id: build/python-extension-failed
    kind: compile
    title: Python extension failed to build
    explanation: A package's native code did not build, and the compiler's own message comes earlier.
    role: wrapper
    generic: true
    patterns:
      - 'error: command ''.{1,300}'' failed with exit'
    ask: [compiler]
    examples:
      match:
        - 'error: command ''/usr/bin/gcc'' failed with exit code 1'
      no_match:
        - 'Building wheel for tiles (setup.py) ... done'
