# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cuda/invalid-value
    kind: other
    title: Invalid argument to a CUDA call
    explanation: A CUDA call received a pointer, size or launch parameter outside its allowed range.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_INVALID_VALUE
      - cudaErrorInvalidValue
    unless:
      - 'NCCL WARN'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: invalid argument'
        - "CUDA driver error 'CUDA_ERROR_INVALID_VALUE' (1): invalid argument"
      no_match:
        - 'OSError: [Errno 22] Invalid argument'

  - id: cuda/invalid-handle
    kind: other
    title: Invalid resource handle
    explanation: A stream, event or kernel handle was destroyed, or belongs to another context or GPU.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_INVALID_HANDLE
      - cudaErrorInvalidResourceHandle
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: invalid resource handle'
      no_match:
        - 'OSError: [WinError 6] The handle is invalid'

  - id: cuda/not-supported
    kind: driver
    title: Operation not supported by this GPU or driver
    explanation: This GPU, driver or virtual machine does not offer the CUDA feature that was called.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_NOT_SUPPORTED
      - cudaErrorNotSupported
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: operation not supported'
      no_match:
        - 'OSError: [Errno 95] Operation not supported'

  - id: cuda/peer-access-unsupported
    kind: communication
    title: No peer access between GPUs
    explanation: These two GPUs cannot address each other's memory directly.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_PEER_ACCESS_UNSUPPORTED
      - cudaErrorPeerAccessUnsupported
      - CUDA_ERROR_TOO_MANY_PEERS
      - cudaErrorTooManyPeers
    generic: true
    ask: [driver, runtime, gpu]
    examples:
      match:
        - 'RuntimeError: CUDA error: peer access is not supported between these two devices'
      no_match:
        - 'Peer access from GPU0 -> GPU1 : Yes'

  - id: cuda/unknown-error
    kind: driver
    title: Unknown CUDA error
    explanation: The driver failed without saying why, as it can after a suspend, a driver update or a GPU reset.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_UNKNOWN
      - cudaErrorUnknown
    role: symptom
    generic: true
    ask: [driver, runtime]
    examples:
      match:
        - 'RuntimeError: CUDA error: unknown error'
      no_match:
        - 'git: unknown error occurred while reading the configuration files'

  - id: cuda/toolkit-not-found
    kind: compile
    title: CUDA toolkit not found
    explanation: The build needs the CUDA toolkit's compiler and could not find it.
    advice: Install the full CUDA toolkit, put its `bin` directory on `PATH` and point `CUDA_HOME` at it.
    vendor: nvidia
    patterns:
      - 'CUDA_HOME environment variable is not set'
      - 'CUDA_HOME does not exist, unable to compile'
      - 'error: cannot find (?:libdevice for sm_|CUDA installation)'
      - 'No such file or directory: ''[^'']{0,200}\bnvcc'''
      - 'nvcc: (?:command )?not found'
      - 'nvcc binary could not be located'
      - 'Failed to find nvcc|No CUDA toolset found|Specify CUDA_TOOLKIT_ROOT_DIR'
      - 'nvcc compiler not found on \$PATH'
      - '''nvcc'' is not recognized as an internal'
      - 'unable to execute ''[^'']{0,200}\bnvcc'': No such file'
    generic: true
    ask: [runtime]
    examples:
      match:
        - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
        - 'MissingCUDAException: CUDA_HOME does not exist, unable to compile CUDA op(s)'
        - "FileNotFoundError: [Errno 2] No such file or directory: '/usr/local/cuda/bin/nvcc'"
        - |
          /bin/sh: 1: nvcc: not found
          make: *** [Makefile:9: blur.o] Error 127
        - 'OSError: The nvcc binary could not be located in your $PATH.'
        - "clang++: error: cannot find libdevice for sm_70; provide path to different CUDA installation via '--cuda-path'"
        - |
          CMake Error at FindCUDA.cmake:682 (message):
            Specify CUDA_TOOLKIT_ROOT_DIR
        - 'No CUDA toolset found.'
        - 'unable to execute '':/opt/cuda/bin/nvcc'': No such file or directory'
      no_match:
        - 'export CUDA_HOME=/usr/local/cuda'

  - id: cuda/dynamic-loading-failed
    kind: load
    title: CUDA library could not be loaded
    explanation: The program's CUDA bindings found the library under none of the names that they tried.
    vendor: nvidia
    patterns:
      - 'Unable to dynamically load the "(?<library>cu[a-zA-Z]{2,12}|nvrtc)" shared library'
    generic: true
    ask: [driver, runtime]
    examples:
      match:
        - 'Unable to dynamically load the "cublas" shared library - searched for library names: ["libcublas.so"]'
      no_match:
        - 'Successfully opened dynamic library libcublas.so.11'

  - id: cuda/not-built
    kind: driver
    title: Built without CUDA
    explanation: This build of the program has no CUDA support, and the GPU was asked for.
    vendor: nvidia
    patterns:
      - 'library is compiled without CUDA support'
      - 'package was not compiled with CUDA support'
      - 'RuntimeError: Not compiled with (?:GPU|CUDA) support'
    generic: true
    ask: []
    examples:
      match:
        - "cv2.error: OpenCV(4.8.0) private.cuda.hpp:106: error: (-216:No CUDA support) The library is compiled without CUDA support in function 'throw_no_cuda'"
        - 'ValueError: This CTranslate2 package was not compiled with CUDA support'
        - 'RuntimeError: Not compiled with GPU support'
      no_match:
        - 'Compiled with CUDA support: yes'
