# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: gcc/ice
    kind: compiler-crash
    title: Internal compiler error in GCC
    explanation: GCC reached a state that it considers impossible, which is a compiler bug even where the source is invalid.
    patterns:
      - 'internal compiler error: in (?<function>[\w:~]{1,200}), at '
      - 'internal compiler error: (?<reason>(?:tree check|RTL check|gimple check|verify_\w{1,40} failed|unexpected expression).{0,200})'
      - '(?:\.(?:[chCF]|cc|cu|cpp|cxx|hpp|tcc|[fF]90):\d{1,7}(?::\d{1,5})?|cc1|cc1plus|lto1|f951): internal compiler error: '
      - 'internal compiler error: in (?<function>[\w:~]{1,200}_[\w:~]{1,200})'
    unless:
      - 'internal compiler error: (?:Killed|Segmentation fault)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'mix.c:9:1: internal compiler error: in expand_expr_real_1, at expr.cc:10897'
        - 'mix.c:9:1: internal compiler error: verify_gimple failed'
        - 'internal compiler error: in fold_tiles'
      no_match:
        - 'g++: internal compiler error: Killed (program cc1plus)'

  - id: gcc/segfault
    kind: compiler-crash
    title: GCC crashed
    explanation: GCC died on a signal while compiling.
    generic: true
    patterns:
      - 'internal compiler error: (?:Segmentation fault|Bus error|Illegal instruction)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'mix.cc:40:7: internal compiler error: Segmentation fault'
      no_match:
        - 'Segmentation fault (core dumped)'

  - id: gcc/out-of-memory
    kind: out-of-memory
    title: Compiler ran out of memory
    explanation: The compiler was killed or could not allocate, nearly always because the machine ran out of memory.
    advice: Build with fewer parallel jobs, or give the machine more memory or swap.
    generic: true
    patterns:
      - '(?:Killed signal terminated program|internal compiler error: Killed|virtual memory exhausted: |out of memory allocating \d{1,20} bytes|unable to execute command: Killed|ld terminated with signal 9|error C1060|error C1076)'
    ask: []
    examples:
      match:
        - 'c++: fatal error: Killed signal terminated program cc1plus'
        - 'cc1plus: out of memory allocating 65536 bytes after a total of 3221225472 bytes'
        - 'clang: error: unable to execute command: Killed'
      no_match:
        - 'compilation terminated.'

  - id: gcc/target-mismatch
    kind: compile
    title: Instruction not enabled for the target
    explanation: The code uses an intrinsic or an instruction that the compiler's target options or the assembler do not allow.
    patterns:
      - 'inlining failed in call to [''‘]?always_inline[''’]? .{1,300}: target specific option mismatch'
      - 'always_inline function ''\w{1,100}'' requires target feature'
      - 'Error: (?:no such instruction: |selected processor does not support )'
    ask: [compiler]
    examples:
      match:
        - 'fmaintrin.h:63:1: error: inlining failed in call to ''always_inline'' ''_mm256_fmadd_ps'': target specific option mismatch'
        - 'mix.c:4:9: error: always_inline function ''_mm256_add_ps'' requires target feature ''avx'''
        - 'mix.s:40: Error: no such instruction: `vpdpbusd %ymm2,%ymm1,%ymm0'''
      no_match:
        - 'warning: inlining failed in call to ''scale'': call is unlikely'
