# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: loader/python-module-not-found
    kind: load
    title: Python module not found
    explanation: The module is not installed in the Python environment that runs the program.
    patterns:
      - '(?:ModuleNotFoundError|ImportError): No module named [''"‘]?(?<module>\w{1,100}(?:\.\w{1,100}){0,8})'
      - 'python[\d.]{0,5}(?:\.exe)?: No module named (?<module>\w{1,100}(?:\.\w{1,100}){0,8})'
      - '^No module named [''"‘]?(?<module>\w{1,100}(?:\.\w{1,100}){0,8})'
    ask: []
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''tiles._native'''
        - '/usr/bin/python3: No module named tiles'
        - 'No module named ''tilert'''
      no_match:
        - 'except ModuleNotFoundError:'
        - 'Error caught was: No module named ''tilert'''

  - id: loader/node-module-not-found
    kind: load
    title: Node.js module not found
    explanation: The package or native add-on is not installed where Node.js looks for it.
    patterns:
      - 'Error(?: \[ERR_MODULE_NOT_FOUND\])?: Cannot find (?:module|package) ''(?<library>[^'']{1,300})'''
    ask: []
    examples:
      match:
        - 'Error: Cannot find module ''tiles'''
      no_match:
        - 'const tiles = require(''tiles'');'

  - id: loader/python-name-not-found
    kind: load
    title: Name missing from a Python module
    explanation: The installed version of a module lacks a name that the program imports from it.
    patterns:
      - 'ImportError: cannot import name [''"‘]?(?<symbol>\w{1,200})'
    ask: []
    examples:
      match:
        - 'ImportError: cannot import name ''scale'' from ''tiles'' (/srv/demo/tiles/__init__.py)'
      no_match:
        - 'from tiles import scale'

  - id: loader/python-abi-mismatch
    kind: load
    title: Extension built for another Python or NumPy
    explanation: A compiled extension does not match the binary interface of the installed Python or NumPy.
    generic: true
    patterns:
      - '(?:numpy\.\w{1,20} size changed, may indicate binary incompatibility|numpy\._?core\.multiarray failed to import|compiled using NumPy 1\.x cannot be run in|module compiled against A[BP]I version|Python version mismatch: module was compiled for|dynamic module does not define (?:module export|init) function)'
      - 'initialization of \w{1,80} (?:did not return an extension module|failed without raising an exception)'
    unless:
      - 'Warning: '
    ask: []
    examples:
      match:
        - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
        - 'ImportError: dynamic module does not define module export function (PyInit__tiles)'
        - 'SystemError: initialization of _tiles did not return an extension module'
      no_match:
        - 'RuntimeWarning: numpy.ufunc size changed, may indicate binary incompatibility.'

  - id: loader/import-failed
    kind: load
    title: A Python import failed
    explanation: A module that the program needs could not be imported.
    patterns:
      - '\bImportError: (?<reason>\S.{0,200})'
    unless:
      - 'CuPy'
    role: symptom
    examples:
      match:
        - 'ImportError: the tiles extension was built for another platform'
      no_match:
        - 'except ImportError:'
