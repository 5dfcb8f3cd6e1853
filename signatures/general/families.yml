# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: general/allocation-failed
    kind: out-of-memory
    title: An allocation failed
    explanation: The program could not get the memory that it asked for.
    patterns:
      - '(?:^|[:\]] |["`])(?:failed to|unable to|could not|couldn''t|cannot|can''t) allocate (?:\d[\d.,]{0,20} ?(?:bytes|[kmg]i?b)|(?:\w{1,20} ){0,3}(?:memory|buffer|vram|tensor))'
      - '(?:^|[:\]] |["`])(?:\w{1,20} )?(?:memory|buffer) allocation (?:of \d{1,20} bytes )?(?:failed|failure|error)'
      - '(?:error|exception|fatal)\]?:? (?:not enough|insufficient) (?:\w{1,20} ){0,2}(?:memory|vram)'
      - '^out of memory (?:in|at|on) \S{1,200}(?: at line |:)\d'
      - '(?:^|[:\]] )memory object allocation failure'
    unless:
      - '\bwarn(?:ing)?\b|\binfo\b|\bdebug\b|fall(?:ing|s)? ?back|using (?:the )?cpu|retrying|trying (?:to|again)|skipping|ignor(?:e|ing)'
    ignore_case: true
    role: symptom
    generic: true
    ask: [gpu]
    examples:
      match:
        - 'pool.cc:12] Failed to allocate 1048576 bytes on device 1'
        - 'grid: could not allocate the halo buffer'
        - 'Error: not enough free memory for the mesh'
        - 'ERROR: Memory object allocation failure in the tiler'
      no_match:
        - 'warning: failed to allocate 64 MiB of pinned memory'
        - 'Failed to allocate a port'

  - id: general/no-device
    kind: driver
    title: No usable device found
    explanation: The program found no GPU, platform or adapter that it can use.
    patterns:
      - '(?:^|[:\]] |["`])no (?:(?:supported|compatible|suitable|usable|valid|capable|available) )?(?:(?:cuda|opencl|vulkan|hip|rocm|metal|sycl|nvidia|amd|webgpu|directx|d3d1[12]|level.zero)(?:[ -](?:capable|compatible|enabled))? (?:gpus?|devices?|platforms?|adapters?)|gpu (?:devices?|adapters?)) (?:is |was |were |are )?(?:found|detected|available)'
      - '(?:^|[:\]] |["`])no (?:supported|compatible|suitable|usable) (?:gpus?|(?:graphics )?adapters?|physical devices?) (?:is |was |were )?(?:found|detected|available)'
      - '(?:^|[:\]] |["`])(?:failed to|unable to|could not|couldn''t|cannot|can''t) (?:find|detect|get) (?:an?y? )?(?:(?:supported|compatible|suitable|usable|valid) (?:gpu|adapter|physical device)|(?:\w{1,12} )?(?:cuda|opencl|vulkan|hip|rocm|metal|sycl|nvidia|amd|webgpu|directx|d3d1[12]|level.zero) (?:gpu|device|platform|adapter)|gpu adapter)'
      - '(?:error|exception)\]?: (?:cuda|gpu|opencl|vulkan|cudnn) (?:device )?(?:is )?(?:not available|unavailable)'
    unless:
      - '\bwarn(?:ing)?\b|\binfo\b|\bdebug\b|fall(?:ing|s)? ?back|using (?:the )?cpu|retrying|trying (?:to|again)|skipping|ignor(?:e|ing)'
    ignore_case: true
    role: symptom
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'tiler: no suitable OpenCL devices found'
        - 'Error: failed to find a suitable GPU!'
      no_match:
        - 'No CUDA device found, falling back to the CPU'
        - 'No audio devices found'

  - id: general/driver-unusable
    kind: driver
    title: The GPU driver could not be used
    explanation: The program could not start the GPU driver, or found it too old.
    patterns:
      - '(?:^|[:\]] |["`])(?:failed to|unable to|could not|couldn''t|cannot|can''t) (?:initiali[sz]e|init) (?:the )?(?:(?:cuda|opencl|vulkan|hip|rocm|metal|sycl|nvidia|amd|webgpu|directx|d3d1[12]|level.zero)|gpu|(?:video|graphics) driver)(?: (?:driver|runtime|context|device|backend))?(?:$|[:.!,"`]| \()'
      - '(?:^|[:\]] |["`])(?:failed to|unable to|could not|couldn''t|cannot|can''t) create (?:an? |the )?(?:cuda|opencl|vulkan|hip|rocm|metal|sycl|nvidia|amd|webgpu|directx|d3d1[12]|level.zero) (?:instance|context|device)\b'
      - '(?:^|[:\]] |["`])(?:(?:cuda|opencl|vulkan|hip|rocm|metal|sycl|nvidia|amd|webgpu|directx|d3d1[12]|level.zero)|gpu) (?:driver |runtime |device )?(?:initiali[sz]ation|init) failed'
      - '(?:error|exception|fatal)\]?: .{0,60}(?:gpu|graphics|cuda|nvidia|vulkan|opencl) driver (?:version )?is (?:too old|outdated|out of date)'
    unless:
      - '\bwarn(?:ing)?\b|\binfo\b|\bdebug\b|fall(?:ing|s)? ?back|using (?:the )?cpu|retrying|trying (?:to|again)|skipping|ignor(?:e|ing)'
    ignore_case: true
    role: symptom
    generic: true
    ask: [driver, runtime, gpu]
    examples:
      match:
        - 'Failed to initialize CUDA: the installed driver is too old'
        - 'viewer: could not create a Vulkan context'
        - 'Error: your graphics driver is too old'
      no_match:
        - 'Failed to initialize the logger'

  - id: general/kernel-build-failed
    kind: compile
    title: A kernel or shader did not build
    explanation: Compiling a kernel or shader failed, and the build log usually says why.
    patterns:
      - '(?:^|[:\]] |["`])(?:(?:failed to|unable to|could not|couldn''t|cannot|can''t) (?:build|compile)|error (?:while )?(?:building|compiling)) (?:the )?(?:(?:(?:cuda|opencl|vulkan|hip|rocm|metal|sycl|nvidia|amd|webgpu|directx|d3d1[12]|level.zero)|gpu|compute|vertex|fragment|pixel) (?:kernel|shader|program)|shader|kernels?(?:$|[:.!]| [\''"`])|program [\''"`]?\w{1,60}\.cl)'
      - '(?:^|[:\]] |["`])(?:(?:(?:cuda|opencl|vulkan|hip|rocm|metal|sycl|nvidia|amd|webgpu|directx|d3d1[12]|level.zero)|gpu|compute|vertex|fragment|pixel) (?:kernel|shader|program) (?:build|compilation|compile)|kernel (?:\S{1,200}\.(?:cl|cu|hip|metal) build|compilation)) (?:failed|error|failure)'
      - 'front-?end (?:compilation failed|phase failed compilation)'
    unless:
      - '\bwarn(?:ing)?\b|\binfo\b|\bdebug\b|fall(?:ing|s)? ?back|using (?:the )?cpu|retrying|trying (?:to|again)|skipping|ignor(?:e|ing)'
    ignore_case: true
    role: symptom
    generic: true
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'Device 2: Kernel kernels/blur.cl build failed.'
        - 'blur: error compiling compute shader'
        - 'Frontend phase failed compilation.'
      no_match:
        - 'Failed to build kernel module'

  - id: general/launch-failed
    kind: launch
    title: A kernel did not start
    explanation: The program could not start a kernel on the GPU.
    patterns:
      - '(?:^|[:\]] |["`])(?:(?:failed to|unable to|could not|couldn''t|cannot|can''t) (?:launch|enqueue|execute|dispatch)|error (?:launching|enqueuing|enqueueing|executing|invoking)) (?:the )?(?:(?:(?:cuda|opencl|vulkan|hip|rocm|metal|sycl|nvidia|amd|webgpu|directx|d3d1[12]|level.zero)|gpu|compute) )?kernel\b'
    unless:
      - '\bwarn(?:ing)?\b|\binfo\b|\bdebug\b|fall(?:ing|s)? ?back|using (?:the )?cpu|retrying|trying (?:to|again)|skipping|ignor(?:e|ing)'
      - 'jupyter|notebook'
    ignore_case: true
    role: symptom
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'solver: error launching kernel scale_rows'
      no_match:
        - 'Could not launch the browser'

  - id: general/library-not-loaded
    kind: load
    title: A library did not load
    explanation: The program could not load a shared library, or one that it depends on.
    patterns:
      - '(?:^|[:\]] |["`])(?:(?:failed to|unable to|could not|couldn''t|cannot|can''t) (?:load|dlopen)|error loading) (?:the )?(?:(?:\w{1,12} )?(?:(?:dynamic|shared|native) )?library\b|[\''"`]?\S{1,200}\.(?:so|dll|dylib)\b)'
      - '(?:\.so[\d.]{0,12}|\.dll|\.dylib)[\''"`]?:? (?:dlopen failed|could not be loaded|failed to load)'
      - '\(error loading library\b'
    unless:
      - '\bwarn(?:ing)?\b|\binfo\b|\bdebug\b|fall(?:ing|s)? ?back|using (?:the )?cpu|retrying|trying (?:to|again)|skipping|ignor(?:e|ing)'
      - 'dlerror: '
    ignore_case: true
    role: symptom
    generic: true
    examples:
      match:
        - 'host: failed to load plugins/tiles.dll'
        - 'libtiles.so.2: dlopen failed'
        - 'TileException (Error loading library: -1)'
      no_match:
        - 'Failed to load settings.json'

  - id: general/architecture-mismatch
    kind: kernel-image
    title: Not built for this GPU
    explanation: The program says that it does not support this GPU's architecture.
    patterns:
      - '(?:error|exception|fatal|err!?)\]?:? .{0,80}(?:mismatch of architecture|compute capability (?:\S{1,8} )?is (?:not supported|too low|lower than)|unsupported compute capability|(?:gpu|device) architecture (?:\S{1,12} )?(?:is not supported|mismatch))'
    unless:
      - '\bwarn(?:ing)?\b|\binfo\b|\bdebug\b|fall(?:ing|s)? ?back|using (?:the )?cpu|retrying|trying (?:to|again)|skipping|ignor(?:e|ing)'
    ignore_case: true
    role: symptom
    generic: true
    ask: [gpu, runtime]
    examples:
      match:
        - 'Tiles::initialize ERROR: likely mismatch of architecture'
        - 'RuntimeError: compute capability 5.2 is not supported'
      no_match:
        - 'Compute capability 8.6 is supported'
