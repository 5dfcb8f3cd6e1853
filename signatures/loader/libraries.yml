# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: loader/library-not-found
    kind: load
    title: Shared library not found
    explanation: The dynamic loader cannot find a library that the program or one of its plug-ins needs.
    patterns:
      - '\b(?<library>[\w+-]{1,100})[\w.+-]{0,80}: cannot open shared object file'
      - 'error while loading shared libraries: (?<library>[\w+-]{1,100})'
      - 'Error loading shared library (?<library>[\w+-]{1,100})'
      - 'Library not loaded: ''?(?:\S{0,300}/)?(?<library>[\w+-]{1,100})'
      - 'UnsatisfiedLinkError: no (?<library>[\w+-]{1,100}) in java\.library\.path'
      - 'dlopen failed: library "(?<library>[\w+-]{1,100})\S{0,80}" not found'
      - 'dlopen\((?:[^,]{0,300}/)?(?<library>[\w+-]{1,100})[^,/]{0,80}, \w{1,10}\): (?:image not found|tried: .{1,400}\(no such file\))'
    unless:
      - '(?:\b|lib)(?:cuda|nvcuda|nvidia-ml|nvidia-ptxjitcompiler|cudart|cublas|cublasLt|cudnn|cufft|curand|cusolver|cusparse|cusparseLt|cupti|nvrtc|nvrtc-builtins|nvJitLink|nvToolsExt|nccl|nvinfer)(?:_[a-z_]{1,40})?[\d_]{0,10}\.(?:so|dll)[\d.]{0,20}(?:: cannot|[''"]| was)'
      - '(?:\b|lib)(?:amdhip|hip_hcc|hiprtc|hsa-runtime|hsakmt|amd_comgr|(?:roc|hip)(?:blaslt|blas|fft|rand|solver|sparse)|MIOpen|rccl|rocm_smi|roctx|roctracer|sycl|ze_loader|ur_loader|mkl_sycl\w{0,12}|OpenCL|vulkan)[\d_-]{0,10}\.(?:so|dll)[\d.]{0,20}(?:: cannot|[''"]| was)'
      - '; dlerror: |wrong ELF class|invalid ELF header|file too short|static TLS|executable stack|incompatible architecture'
    ask: []
    examples:
      match:
        - 'java.lang.UnsatisfiedLinkError: no tiles in java.library.path'
        - './demo: error while loading shared libraries: libtiles.so.2: cannot open shared object file: No such file or directory'
        - 'Error loading shared library libtiles.so.2: No such file or directory (needed by ./demo)'
        - 'dyld[412]: Library not loaded: @rpath/libtiles.2.dylib'
        - 'java.lang.UnsatisfiedLinkError: dlopen failed: library "libtiles.so" not found'
        - 'OSError: dlopen(libtiles.dylib, 6): image not found'
      no_match:
        - 'ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory'

  - id: loader/optional-library-not-found
    kind: load
    title: Optional library not found
    explanation: TensorFlow probed for a GPU library and did not find it, which matters only if that GPU was meant to be used.
    role: wrapper
    generic: true
    patterns:
      - 'Could not load dynamic library ''(?<library>[\w+-]{1,100})[^'']{0,80}''; dlerror: '
    ask: []
    examples:
      match:
        - 'Could not load dynamic library ''libnvinfer.so.7''; dlerror: libnvinfer.so.7: cannot open shared object file: No such file or directory'
      no_match:
        - 'Successfully opened dynamic library libcudart.so.11.0'

  - id: loader/dll-not-found
    kind: load
    title: DLL not found
    explanation: Windows cannot find a DLL, or another DLL that this one depends on.
    patterns:
      - 'Error loading "(?:[^"]{0,300}[/\\])?(?<library>[\w+.-]{1,100})\.dll" or one of its dependencies'
      - 'Could not find module ''(?:[^'']{0,300}[/\\])?(?<library>[\w+.-]{1,100})\.dll'''
      - 'DLL load failed while importing (?<library>\w{1,100})'
      - 'Unable to load (?:DLL|shared library) ''(?<library>[\w+-]{1,100})'
      - '\b(?<library>[\w+-]{1,100})\.dll (?:was not found|is missing from your computer)'
      - '(?:DLL load failed: |\[WinError 12[67]\]|STATUS_DLL_NOT_FOUND|STATUS_ENTRYPOINT_NOT_FOUND|0[xX][cC]000013[59])'
      - '\[WinError 1114\]'
      - 'DllNotFoundException: (?<library>[\w+-]{1,100})(?:\.\w{2,5})?(?:$| assembly:)'
    unless:
      - '(?:\b|lib)(?:cuda|nvcuda|nvidia-ml|nvidia-ptxjitcompiler|cudart|cublas|cublasLt|cudnn|cufft|curand|cusolver|cusparse|cusparseLt|cupti|nvrtc|nvrtc-builtins|nvJitLink|nvToolsExt|nccl|nvinfer)(?:_[a-z_]{1,40})?[\d_]{0,10}\.(?:so|dll)[\d.]{0,20}(?:: cannot|[''"]| was)'
      - '(?:\b|lib)(?:amdhip|hip_hcc|hiprtc|hsa-runtime|hsakmt|amd_comgr|(?:roc|hip)(?:blaslt|blas|fft|rand|solver|sparse)|MIOpen|rccl|rocm_smi|roctx|roctracer|sycl|ze_loader|ur_loader|mkl_sycl\w{0,12}|OpenCL|vulkan)[\d_-]{0,10}\.(?:so|dll)[\d.]{0,20}(?:: cannot|[''"]| was)'
      - 'onnxruntime_providers_'
    ask: []
    examples:
      match:
        - 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\demo\tiles.dll" or one of its dependencies.'
        - 'FileNotFoundError: Could not find module ''C:\demo\tiles.dll'' (or one of its dependencies).'
        - 'ImportError: DLL load failed while importing _tiles: The specified module could not be found.'
        - 'System.DllNotFoundException: Unable to load DLL ''tiles'' or one of its dependencies'
        - 'The code execution cannot proceed because tiles.dll was not found.'
        - 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed.'
        - 'System.DllNotFoundException: tilert'
      no_match:
        - '''demo.exe'' (Win32): Loaded ''C:\Windows\System32\ntdll.dll''.'

  - id: loader/wrong-format
    kind: load
    title: Binary for another platform
    explanation: The file is damaged or was built for another architecture than the process that loads it.
    generic: true
    patterns:
      - '(?:wrong ELF class: ELFCLASS|: invalid ELF header|\.so[\d.]{0,20}: file too short|but is an incompatible architecture|is not a valid Win32 application|[Ee]xec format error|System\.BadImageFormatException|[Bb]ad CPU type in executable)'
    unless:
      - 'modprobe|insmod|LD_PRELOAD cannot be preloaded'
    ask: []
    examples:
      match:
        - 'OSError: libtiles.so: wrong ELF class: ELFCLASS32'
        - 'OSError: [WinError 193] %1 is not a valid Win32 application'
        - 'bash: ./demo: cannot execute binary file: Exec format error'
      no_match:
        - 'demo: ELF 64-bit LSB pie executable, x86-64'

  - id: loader/static-tls
    kind: load
    title: No room in the static TLS block
    explanation: A library that needs static thread-local storage was loaded after that space had been used up.
    generic: true
    patterns:
      - '(?:cannot allocate memory in static TLS block|cannot load any more object with static TLS)'
    ask: []
    examples:
      match:
        - 'ImportError: /lib/libgomp.so.1: cannot allocate memory in static TLS block'
      no_match:
        - 'TLS handshake failed'

  - id: loader/executable-stack
    kind: load
    title: Library needs an executable stack
    explanation: The library asks for an executable stack, which glibc 2.41 and hardened systems refuse to a library loaded at run time.
    patterns:
      - '\b(?<library>[\w+-]{1,100})[\w.+-]{0,80}: cannot enable executable stack as shared object requires'
    ask: []
    examples:
      match:
        - 'ImportError: libtiles.so.4: cannot enable executable stack as shared object requires: Invalid argument'
      no_match:
        - 'ld: warning: a.o: missing .note.GNU-stack section implies executable stack'

  - id: loader/duplicate-openmp
    kind: load
    title: Two OpenMP runtimes in one process
    explanation: Two libraries each brought their own copy of the OpenMP runtime.
    generic: true
    patterns:
      - 'Error #15: Initializing \S{1,60} but found'
    ask: []
    examples:
      match:
        - 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
      no_match:
        - 'OMP: Info #276: omp_set_nested routine deprecated'

  - id: loader/load-failed
    kind: load
    title: A library could not be loaded
    explanation: A shared library that the program needs could not be found or opened.
    patterns:
      - '(?:[Cc]ould not|[Ff]ailed to|[Uu]nable to|[Cc]annot) (?:load|open) (?:the )?(?:dynamic |shared |native )?library:? [''"`](?:[^''"`]{0,300}[/\\])?(?<library>[\w+-]{1,100})'
      - '(?:Error|Exception): (?:Error loading|[Cc]ould not load|[Ff]ailed to load|[Uu]nable to load) (?:the )?(?:shared |native |dynamic )?library'
      - '(?:dynamic|shared) library could not be (?:opened|loaded|found)'
      - 'java\.lang\.(?:UnsatisfiedLinkError|NoClassDefFoundError): \S'
    unless:
      - '; dlerror: '
    role: symptom
    generic: true
    examples:
      match:
        - 'error: failed to load dynamic library ''tile-backend'''
        - 'GpuException: Error loading library: -1'
        - 'The tile dynamic library could not be opened.'
        - 'java.lang.UnsatisfiedLinkError: Could not load Tiles'
      no_match:
        - 'Successfully opened dynamic library libtile.so'
