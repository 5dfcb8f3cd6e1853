# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: linker/undefined-symbol
    kind: link
    title: Undefined symbol at link time
    explanation: The program refers to a symbol that none of the linked objects and libraries defines.
    patterns:
      - 'undefined reference to (?:symbol )?[`''‘"](?<symbol>[^''’`"]{1,400})'
      - 'error: undefined (?:hidden |protected )?symbol: ?(?<symbol>[^\s(]{1,400}(?:\([^)]{0,300}\))?)'
      - '"_?(?<symbol>[^"]{1,400})", referenced from:'
      - '[Uu]ndefined reference to (?<symbol>[A-Za-z]{0,60}(?:_|::|[a-z][A-Z])[\w:]{1,200})'
      - 'wasm-ld: error: \S{1,300} undefined symbol: (?<symbol>[^\s(]{1,400})'
    unless:
      - 'lookup error|relocation error|nvlink'
    ask: [compiler, reproducer]
    examples:
      match:
        - |
          main.cc:(.text+0xa): undefined reference to `scale(int)'
          collect2: error: ld returned 1 exit status
        - 'ld.lld: error: undefined symbol: scale(int)'
        - 'lld: error: undefined hidden symbol: expf'
        - |
          Undefined symbols for architecture arm64:
            "_scale", referenced from:
                _main in main.o
        - 'undefined reference to tileLaunch'
        - 'wasm-ld: error: tile.o: undefined symbol: scale_rows'
      no_match:
        - './demo: symbol lookup error: ./libdemo.so: undefined symbol: scale'
        - 'an undefined reference to something in the library'

  - id: linker/unresolved-external
    kind: link
    title: Unresolved external symbol
    explanation: The Microsoft linker found no definition of a symbol in the objects and libraries it was given.
    patterns:
      - 'LNK20(?:01|19) ?: [^"]{1,60} "(?<symbol>[^"]{1,400})"'
      - 'LNK20(?:01|19) ?:? ?(?:unresolved external symbol|无法解析的外部符号|無法解析的外部符號) (?<symbol>[\w@?$]{1,400})'
      - 'error LNK20(?:01|19|28)'
    ask: [compiler, reproducer]
    examples:
      match:
        - 'main.obj : error LNK2019: unresolved external symbol "void __cdecl scale(int)" (?scale@@YAXH@Z) referenced in function main'
        - 'main.obj : error LNK2001: unresolved external symbol scale'
        - 'main.obj : error LNK2001: 无法解析的外部符号 scale'
      no_match:
        - 'LINK : warning LNK4098: defaultlib ''LIBCMT'' conflicts with use of other libs'

  - id: linker/duplicate-symbol
    kind: link
    title: Symbol defined twice
    explanation: Two of the linked objects define the same symbol.
    patterns:
      - 'multiple definition of [`''‘](?<symbol>[^''’`]{1,400})'
      - 'error: duplicate symbol: (?<symbol>[^\s(]{1,400}(?:\([^)]{0,300}\))?)'
      - 'duplicate symbol ''?_?(?<symbol>[^'']{1,400}?)''? in:'
      - 'error LNK2005: "?(?<symbol>[^"]{1,400}?)"? (?:\(\S{1,400}\) )?already defined'
      - 'error LNK(?:2005|1169)'
    ask: [compiler, reproducer]
    examples:
      match:
        - '/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `counter''; a.o:(.bss+0x0): first defined here'
        - 'ld.lld: error: duplicate symbol: counter'
        - 'duplicate symbol ''_counter'' in:'
        - 'b.obj : error LNK2005: counter already defined in a.obj'
      no_match:
        - 'a.c:3:5: error: redefinition of ''counter'''

  - id: linker/runtime-mismatch
    kind: link
    title: Objects built with different settings
    explanation: The objects disagree on a setting that must match, such as the C runtime or the iterator debug level.
    advice: Build every object and library with the same configuration and the same /MD or /MT option.
    patterns:
      - 'mismatch detected for ''(?<symbol>\w{1,80})'''
    ask: [compiler]
    examples:
      match:
        - 'a.obj : error LNK2038: mismatch detected for ''RuntimeLibrary'': value ''MT_StaticRelease'' doesn''t match value ''MD_DynamicRelease'' in b.obj'
      no_match:
        - 'Version mismatch detected, updating the cache'
