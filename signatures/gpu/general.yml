# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: gpu/allocation-failed
    kind: out-of-memory
    title: GPU memory ran out
    explanation: The program could not get the GPU memory that it asked for.
    patterns:
      - '(?:Failed|Unable|[:\]] failed|[:\]] unable) to allocate (?:\w{1,20} ){0,3}(?:GPU|device|video|CUDA) memory'
      - '(?:[Ee]rror|ERROR|Exception)\]?:? (?:[Oo]ut of|[Nn]ot enough|[Ii]nsufficient) (?:GPU|device|video) memory'
      - 'OutOfGPUMemoryError'
      - '(?:GPU|[Dd]evice|CUDA) memory allocation failed'
      - 'Out of memory error on GPU'
      - 'System is out of GPU(?: and shared host)? memory'
    role: symptom
    generic: true
    ask: [gpu]
    examples:
      match:
        - 'Failed to allocate 512 MiB of device memory'
        - 'Error: out of GPU memory'
        - 'Matrix: device memory allocation failed'
        - 'ResourceExhaustedError: Out of memory error on GPU 0.'
        - 'System is out of GPU memory'
      no_match:
        - 'We were unable to allocate time for the GPU memory work'

  - id: gpu/not-found
    kind: driver
    title: No usable GPU found
    explanation: The program found no GPU that it can use.
    patterns:
      - '(?:(?:[Ee]rror|ERROR|Exception)\]?:? |")[Nn]o (?:(?:supported|compatible|suitable|usable|available|NVIDIA|AMD|Intel|Vulkan|Metal) ){0,2}(?:GPUs?|GPU devices?) (?:is |was |were |are )?(?:found|detected|available)'
    unless:
      - '[Ff]all(?:ing)? ?back|[Uu]sing (?:the )?CPU'
    role: symptom
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'RuntimeError: No compatible GPU was found'
      no_match:
        - 'Warning: no GPU found, using the CPU'

  - id: gpu/shader-failed
    kind: compile
    title: A shader did not compile
    explanation: The driver's shader compiler rejected a shader.
    patterns:
      - '(?:^|[:\]] )(?:Shader (?:compilation|compile|link(?:ing)?) failed|Failed to (?:compile|link) (?:\w{1,20} )?shader)'
    role: symptom
    generic: true
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'java.lang.RuntimeException: Shader compilation failed!'
      no_match:
        - 'Exit when shader compilation fails'

  - id: gpu/library-error
    kind: library
    title: A GPU library reported an error
    explanation: A call to a math or neural-network library failed without naming a status.
    patterns:
      - '\b(?:cublas(?:lt)?|cudnn|cufft|cusolver|cusparse|curand|rocblas|hipblas(?:lt)?|rocfft) (?:runtime )?(?:error|failure)(?: ?: | in \w| at \S| \d| \()'
      - 'cudnn (?:\w{1,20} ){0,3}launch failure'
    unless:
      - '_STATUS_[A-Z]|CUFFT_[A-Z]|CUDA_ERROR_|Error Code \d'
    ignore_case: true
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: cuDNN error: the filter is too large'
        - 'cuDNN launch failure : input shape ([1,3,4,4])'
      no_match:
        - 'cuDNN error handling is described in the manual'

  - id: gpu/launch-failed
    kind: launch
    title: A kernel could not be launched
    explanation: The runtime refused to start a kernel.
    patterns:
      - '(?:Failed|Unable|[:\]] failed) to launch (?:\w{1,30} ){0,2}kernels?\b'
      - '(?:^|[:\]] )(?:CUDA |HIP )?[Kk]ernel [Ll]aunch [Ff]ailed'
    role: wrapper
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'Failed to launch kernels (error code invalid argument)!'
        - 'RuntimeError: Kernel Launch Failed'
      no_match:
        - 'One kernel failed to launch and nobody was told'

  - id: gpu/driver-reset
    kind: hang
    title: Windows reset the display driver
    explanation: The GPU did not answer in time, so Windows reset its driver.
    patterns:
      - '[Dd]isplay driver \w{1,30} stopped responding and has'
    role: symptom
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'Display driver nvlddmkm stopped responding and has successfully recovered.'
      no_match:
        - 'The window stopped responding'

  - id: gpu/too-many-threads
    kind: launch
    title: Too many threads for this kernel
    explanation: The launch asks for a larger block than the kernel or the GPU allows.
    patterns:
      - 'Number of threads (?:per block|in \w-dimension) exceeds (?:kernel|device) limit'
      - 'Thread group size \(\d{1,8}\) is greater than'
      - 'requested too large team size'
    generic: true
    ask: [gpu, reproducer]
    examples:
      match:
        - 'ERROR: Number of threads per block exceeds kernel limit (1024 > 640).'
        - 'Kokkos::Impl::ParallelFor< Cuda > requested too large team size.'
      no_match:
        - 'Maximum number of threads per block: 1024'
