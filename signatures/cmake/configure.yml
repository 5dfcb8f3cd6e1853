# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cmake/package-not-found
    kind: compile
    title: CMake cannot find a package
    explanation: A dependency is not installed, or is outside the paths that CMake searches.
    patterns:
      - 'Could not find a (?:package )?configuration file (?:provided by|for package) "(?<module>[\w.+-]{1,100})"'
      - 'Could NOT find (?<module>[\w.+-]{1,100})'
      - 'By not providing "Find(?<module>[\w.+-]{1,100})\.cmake"'
    unless:
      - '-- Could NOT find'
    requires:
      - 'CMake Error|Configuring incomplete'
    ask: []
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:4 (find_package):
            By not providing "FindTiles.cmake" in CMAKE_MODULE_PATH this project has
            Could not find a package configuration file provided by "Tiles" with any of
        - |
          CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
            Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)
      no_match:
        - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'

  - id: cmake/compiler-not-found
    kind: compile
    title: CMake cannot find a compiler
    explanation: No compiler for one of the project's languages is on the path or named in the configuration.
    patterns:
      - 'No (?<symbol>CMAKE_\w{1,12}_COMPILER) could be found'
      - '(?<symbol>CMAKE_\w{1,12}_COMPILER) not set, after EnableLanguage'
      - 'is not a full path (?:and was not found in the PATH|to an existing compiler tool)'
    ask: []
    examples:
      match:
        - 'No CMAKE_CXX_COMPILER could be found.'
        - 'CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage'
        - 'The CMAKE_C_COMPILER: cl is not a full path and was not found in the PATH.'
      no_match:
        - '-- The CXX compiler identification is GNU 12.2.0'

  - id: cmake/compiler-broken
    kind: compile
    title: Compiler fails CMake's test
    explanation: The compiler could not build CMake's trivial test program, and its own output says why.
    role: symptom
    generic: true
    patterns:
      - 'is not able to compile a simple test program'
      - 'Compiling the \w{1,10} compiler identification source file'
    requires:
      - 'CMake Error|test program'
    ask: [compiler]
    examples:
      match:
        - 'The C++ compiler "/usr/bin/c++" is not able to compile a simple test program.'
        - |
          CMake Error at CMakeDetermineCompilerId.cmake:751 (message):
            Compiling the CUDA compiler identification source file "CMakeCUDACompilerId.cu" failed.
      no_match:
        - '-- Check for working C compiler: /usr/bin/cc - skipped'

  - id: cmake/version-mismatch
    kind: compile
    title: CMake version does not fit the project
    explanation: The project needs a newer CMake, or declares a minimum version that this CMake no longer supports.
    patterns:
      - 'CMake [\d.]{1,12} or higher is required\.'
      - 'Compatibility with CMake < [\d.]{1,6} has been removed'
    ask: []
    examples:
      match:
        - 'CMake 3.28 or higher is required.  You are running version 3.16.3'
        - 'Compatibility with CMake < 3.5 has been removed from CMake.'
      no_match:
        - 'Compatibility with CMake < 3.10 will be removed from a future version of CMake.'

  - id: cmake/error
    kind: compile
    title: CMake error
    explanation: CMake stopped while configuring the project.
    role: symptom
    generic: true
    patterns:
      - 'CMake Error: (?<reason>\S.{0,200})'
      - 'CMake Error (?:at|in) \S.{0,300}\): (?<reason>\S.{0,200})'
    ask: []
    examples:
      match:
        - 'CMake Error: The source directory "/srv/demo" does not appear to contain CMakeLists.txt.'
        - 'CMake Error at CMakeLists.txt:4 (add_subdirectory): add_subdirectory given source "tiles" which is not an existing directory.'
      no_match:
        - 'CMake Warning at CMakeLists.txt:4 (message):'

  - id: cmake/command-failed
    kind: compile
    title: CMake command failed
    explanation: A command in the project's CMake files failed, and the lines after this one say why.
    role: wrapper
    generic: true
    patterns:
      - 'CMake Error (?:at|in) \S'
    ask: []
    examples:
      match:
        - 'CMake Error at CMakeLists.txt:12 (message):'
      no_match:
        - 'CMake Deprecation Warning at CMakeLists.txt:1 (cmake_minimum_required):'
