# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: opencl/no-platform
    kind: driver
    title: No OpenCL platform
    explanation: The OpenCL loader found no vendor driver that it could load.
    generic: true
    statuses: [CL_PLATFORM_NOT_FOUND_KHR]
    patterns:
      - 'clGetPlatformIDs\b.{0,40}(?:-1001|PLATFORM_NOT_FOUND_KHR)'
      - 'No OpenCL(?:-compatible| compatible|, HIP or CUDA compatible)? platforms? (?:were |was )?(?:found|available)'
      - 'what\(\): {1,3}clGetPlatformIDs'
      - 'clCreateContext\w{0,10}\(.{0,60}\) {1,60}No platform'
      - 'Number of platforms:? {1,60}0\b'
      - '(?:clinfo|[Gg]etPlatformIDs)\b.{0,40}[ =(]-1001\b'
      - '[Ee]rror: no OpenCL platforms? (?:found|available)'
    ask: [driver, gpu]
    examples:
      match:
        - 'what():  clGetPlatformIDs'
        - 'clCreateContextFromType(NULL, CL_DEVICE_TYPE_GPU)  No platform'
        - 'ERROR: clGetPlatformIDs(-1001)'
        - 'Error: No OpenCL platforms found'
        - 'Number of platforms                               0'
        - 'clinfo returns error -1001'
        - 'Error: no OpenCL platforms found'
      no_match:
        - 'Number of platforms                               1'

  - id: opencl/no-device
    kind: driver
    title: No OpenCL device
    explanation: An OpenCL driver is installed but offers no usable device of the requested type.
    generic: true
    statuses: [CL_DEVICE_NOT_FOUND, CL_DEVICE_NOT_AVAILABLE]
    patterns:
      - 'clGetDeviceIDs(?:\(\))?(?: failed)?[ :(=]{1,4}(?:-1\b|DEVICE_NOT_FOUND)'
      - 'No OpenCL (?:GPU |capable )?devices? (?:were |was )?(?:found|available|detected)'
      - 'No devices found/left'
    ask: [driver, gpu]
    examples:
      match:
        - 'ERROR: clGetDeviceIDs(-1)'
        - 'RuntimeError: No OpenCL devices found'
        - 'No devices found/left.'
      no_match:
        - 'err = clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 1, &device, NULL);'

  - id: opencl/build-failed
    kind: compile
    title: OpenCL program failed to build
    explanation: The driver's compiler rejected the kernel source, and the build log says why.
    generic: true
    role: symptom
    statuses: [CL_BUILD_PROGRAM_FAILURE, CL_COMPILE_PROGRAM_FAILURE, CL_INVALID_BUILD_OPTIONS]
    patterns:
      - 'clBuildProgram(?:\(\))?(?: failed| error| returned)?[ :(=]{1,4}(?:-11\b|BUILD_PROGRAM_FAILURE)'
      - 'clBuildProgram(?:\(\))? (?:failed|error)'
      - 'Error executing function: clBuildProgram'
      - 'Error: Program build failure'
      - '(?:Failed|Unable) to (?:build|compile) (?:the )?OpenCL (?:program|kernel)'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'clBuildProgram(): CL_BUILD_PROGRAM_FAILURE'
        - 'pyopencl._cl.RuntimeError: clBuildProgram failed: BUILD_PROGRAM_FAILURE'
        - 'clBuildProgram failed (with -11)'
        - 'Error executing function: clBuildProgram'
        - 'Error: Program build failure'
        - |
          Error: CL_BUILD_PROGRAM_FAILURE
          Error: CL_INVALID_PROGRAM_EXECUTABLE
      no_match:
        - 'err = clBuildProgram(program, 1, &device, NULL, NULL, NULL);'

  - id: opencl/link-failed
    kind: link
    title: OpenCL program failed to link
    explanation: The driver could not link the compiled kernels, and the build log says why.
    generic: true
    role: symptom
    statuses: [CL_LINK_PROGRAM_FAILURE]
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'clLinkProgram failed: CL_LINK_PROGRAM_FAILURE'
      no_match:
        - 'program = clLinkProgram(context, 1, &device, NULL, 2, parts, NULL, NULL, &err);'

  - id: opencl/out-of-resources
    kind: launch
    title: OpenCL device out of resources
    explanation: The device could not run the command, which some drivers also report after a kernel's invalid memory access.
    generic: true
    statuses: [CL_OUT_OF_RESOURCES]
    patterns:
      - '\bcl[A-Z]\w{1,60} failed: OUT_OF_RESOURCES'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'clEnqueueNDRangeKernel failed: CL_OUT_OF_RESOURCES'
        - 'pyopencl._cl.RuntimeError: clFinish failed: OUT_OF_RESOURCES'
      no_match:
        - 'CL_DEVICE_MAX_COMPUTE_UNITS: 32'

  - id: opencl/out-of-memory
    kind: out-of-memory
    title: OpenCL allocation failed
    explanation: A buffer or an image does not fit in device memory or exceeds the largest allocation allowed.
    generic: true
    statuses: [CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_INVALID_BUFFER_SIZE]
    patterns:
      - 'failed: (?:MEM_OBJECT_ALLOCATION_FAILURE|INVALID_BUFFER_SIZE)'
    ask: [driver, gpu]
    examples:
      match:
        - 'clCreateBuffer(): CL_MEM_OBJECT_ALLOCATION_FAILURE'
        - 'clEnqueueWriteBuffer failed: MEM_OBJECT_ALLOCATION_FAILURE'
      no_match:
        - 'CL_DEVICE_MAX_MEM_ALLOC_SIZE: 4294967296'

  - id: opencl/out-of-host-memory
    kind: out-of-memory
    title: OpenCL out of host memory
    explanation: The driver could not allocate what it needs on the host, a status that some drivers also return when the device cannot be set up.
    generic: true
    statuses: [CL_OUT_OF_HOST_MEMORY]
    patterns:
      - '\bcl[A-Z]\w{1,60} failed: OUT_OF_HOST_MEMORY'
    ask: [driver, gpu]
    examples:
      match:
        - 'clCreateCommandQueue failed: CL_OUT_OF_HOST_MEMORY'
        - 'pyopencl._cl.RuntimeError: clCreateContext failed: OUT_OF_HOST_MEMORY'
      no_match:
        - 'CL_DEVICE_HOST_UNIFIED_MEMORY: 0'

  - id: opencl/invalid-work-size
    kind: launch
    title: Invalid OpenCL work size
    explanation: The work-group size exceeds what the kernel or the device allows, or does not divide the global size.
    generic: true
    statuses: [CL_INVALID_WORK_GROUP_SIZE, CL_INVALID_WORK_ITEM_SIZE, CL_INVALID_GLOBAL_WORK_SIZE, CL_INVALID_WORK_DIMENSION]
    patterns:
      - 'failed: INVALID_WORK_(?:GROUP|ITEM)_SIZE'
      - 'clEnqueueNDRangeKernel(?:\(\))?[ :(=]{1,4}-5[45]\b'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'clEnqueueNDRangeKernel(): CL_INVALID_WORK_GROUP_SIZE'
        - 'clEnqueueNDRangeKernel: -54'
        - 'clEnqueueNDRangeKernel failed: INVALID_WORK_GROUP_SIZE'
      no_match:
        - 'CL_DEVICE_MAX_WORK_GROUP_SIZE: 256'

  - id: opencl/invalid-kernel-arguments
    kind: launch
    title: Invalid OpenCL kernel arguments
    explanation: A kernel argument is unset or has the wrong index, size or value.
    generic: true
    statuses: [CL_INVALID_KERNEL_ARGS, CL_INVALID_ARG_INDEX, CL_INVALID_ARG_VALUE, CL_INVALID_ARG_SIZE]
    patterns:
      - 'failed: INVALID_(?:KERNEL_ARGS|ARG_(?:INDEX|VALUE|SIZE))'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'clSetKernelArg(): CL_INVALID_ARG_SIZE'
        - 'clEnqueueNDRangeKernel failed: INVALID_KERNEL_ARGS'
      no_match:
        - 'CL_KERNEL_NUM_ARGS: 3'

  - id: opencl/invalid-program
    kind: kernel-image
    title: OpenCL kernel cannot be loaded
    explanation: The program has no valid binary for this device, or no kernel of the requested name.
    role: symptom
    generic: true
    statuses: [CL_INVALID_BINARY, CL_INVALID_PROGRAM_EXECUTABLE, CL_INVALID_KERNEL_NAME]
    patterns:
      - 'failed: INVALID_(?:BINARY|PROGRAM_EXECUTABLE|KERNEL_NAME)'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'clCreateProgramWithBinary(): CL_INVALID_BINARY'
        - 'clCreateKernel failed: INVALID_KERNEL_NAME'
      no_match:
        - 'CL_PROGRAM_BINARY_SIZES: 4096'
