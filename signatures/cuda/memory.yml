# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cuda/out-of-memory
    kind: out-of-memory
    title: CUDA out of memory
    explanation: The GPU had too little free memory for an allocation.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_OUT_OF_MEMORY
      - cudaErrorMemoryAllocation
    patterns:
      - '(?:GPUassert:|Gpu API call\)) out of memory'
      - 'cudaSuccess \(2 vs\. 0\)'
      - 'OutOfMemoryError: Allocation on device'
      - 'out_of_memory: (?:RMM failure|CUDA error)'
      - 'cudaMalloc\w{0,12}(?:\(\))? failed: out of memory'
      - 'Out of memory allocating [\d,]{1,24} bytes \(allocated so far'
      - 'Out of GPU memory trying to allocate'
      - 'cuMemAlloc\w{0,12} failed: out of memory'
      - 'Cuda Runtime \(out of memory\)'
      - '\bErrorOutOfMemory: The API call failed'
      - 'CUDA failed with error out of memory'
      - 'OutOfMemory \(Requested size was'
      - '(?:CUDA|[Cc]uda):? [Oo]ut [Oo]f [Mm]emory'
      - '^Allocation on device(?: \d|$)'
      - 'This error means you ran out of memory on your GPU'
    unless:
      - '(?:HIP|[Hh]ip|ROCm) ?(?:[Ee]rror|failure)|\[HIP\]'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 7.79 GiB'
        - 'RuntimeError: CUDA error: out of memory'
        - 'GPUassert: out of memory blur.cu 31'
        - 'Check failed: error == cudaSuccess (2 vs. 0)  out of memory'
        - "cv2.error: OpenCV(4.8.0) gpu_mat.cu:116: error: (-217:Gpu API call) out of memory in function 'allocate'"
        - 'torch.OutOfMemoryError: Allocation on device'
        - 'MemoryError: std::bad_alloc: out_of_memory: RMM failure at:pool_memory_resource.hpp:313: Maximum pool size exceeded'
        - 'failed to allocate 2.00G from device: CUDA_ERROR_OUT_OF_MEMORY'
        - 'ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9216.00 MiB on device 0: cudaMalloc failed: out of memory'
        - 'cupy.cuda.memory.OutOfMemoryError: Out of memory allocating 800,000,000 bytes (allocated so far: 7,200,000,000 bytes).'
        - 'ERROR: Out of GPU memory trying to allocate 3.725 GiB'
        - 'pycuda._driver.MemoryError: cuMemAlloc failed: out of memory'
        - 'RuntimeError: CUDA failed with error out of memory'
        - 'ManagedCuda.CudaException: ErrorOutOfMemory: The API call failed because it was unable to allocate enough memory'
        - 'Error Code 2: OutOfMemory (Requested size was 2147483648 bytes.)'
        - '[TRT] [E] 1: [defaultAllocator.cpp::allocate::20] Error Code 1: Cuda Runtime (out of memory)'
        - 'Cuda Out Of Memory during validation'
        - 'Allocation on device'
      no_match:
        - 'torch.OutOfMemoryError: HIP out of memory. Tried to allocate 512.00 MiB.'
        - 'Out of memory: Killed process 4121 (python)'

  - id: cuda/illegal-address
    kind: memory-fault
    title: Illegal memory access
    explanation: A kernel read or wrote an address that it does not own.
    advice: The error surfaces at a later call. `CUDA_LAUNCH_BLOCKING=1` or `compute-sanitizer` finds the kernel at fault.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_ILLEGAL_ADDRESS
      - cudaErrorIllegalAddress
    patterns:
      - 'CUDA [Ee]rror: (?:an )?illegal memory access'
      - 'Illegal address in (?:CUDA queue|cu[A-Z])'
      - '\bErrorIllegalAddress'
      - 'CUDA Exception: Warp Illegal Address'
      - 'signal CUDA_EXCEPTION_\d{1,2}, \w{1,10} Illegal Address'
    unless:
      - '(?:HIP|[Hh]ip|ROCm) ?(?:[Ee]rror|failure)|\[HIP\]'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: an illegal memory access was encountered'
        - 'cuStreamSynchronize failed: CUDA_ERROR_ILLEGAL_ADDRESS'
        - 'GPUassert: an illegal memory access was encountered blur.cu 88'
        - 'ManagedCuda.CudaException: ErrorIllegalAddress: While executing a kernel, the device encountered a load or store instruction on an invalid memory address.'
        - 'CUDA Exception: Warp Illegal Address'
        - 'Illegal address in CUDA queue copy_from_device (integrator_shade_surface)'
        - 'Thread 1 "fill" received signal CUDA_EXCEPTION_14, Warp Illegal Address.'
      no_match:
        - 'HIP error: an illegal memory access was encountered'

  - id: cuda/misaligned-address
    kind: memory-fault
    title: Misaligned address
    explanation: A kernel accessed memory at an address that is not a multiple of the access's size.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_MISALIGNED_ADDRESS
      - cudaErrorMisalignedAddress
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: misaligned address'
        - 'what(): reduce failed to synchronize: cudaErrorMisalignedAddress: misaligned address'
      no_match:
        - "parse.c:31:9: runtime error: load of misaligned address 0x5581a1 for type 'int'"

  - id: cuda/illegal-instruction
    kind: memory-fault
    title: Illegal instruction on the GPU
    explanation: A kernel ran an invalid instruction or corrupted its call stack.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_ILLEGAL_INSTRUCTION
      - cudaErrorIllegalInstruction
      - CUDA_ERROR_INVALID_PC
      - cudaErrorInvalidPc
      - CUDA_ERROR_HARDWARE_STACK_ERROR
      - cudaErrorHardwareStackError
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: an illegal instruction was encountered'
      no_match:
        - 'Illegal instruction (core dumped)'

  - id: cuda/device-side-assert
    kind: memory-fault
    title: Device-side assert
    explanation: An assertion failed inside a kernel, most often on an index that is out of range.
    advice: Run again with `CUDA_LAUNCH_BLOCKING=1`, or on the CPU, to see which operation fails.
    vendor: nvidia
    statuses:
      - CUDA_ERROR_ASSERT
      - cudaErrorAssert
    patterns:
      - 'device-side assert triggered'
    unless:
      - '(?:HIP|[Hh]ip|ROCm) ?(?:[Ee]rror|failure)|\[HIP\]'
    role: symptom
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'RuntimeError: CUDA error: device-side assert triggered'
      no_match:
        - 'Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.'

  - id: cuda/kernel-assertion
    kind: memory-fault
    title: Assertion failed in a kernel
    explanation: A kernel's own check failed, most often on an index or class label that is out of range.
    vendor: nvidia
    patterns:
      - 'block: ?\[[\d, ]{5,30}\], thread: ?\[[\d, ]{5,30}\],? Assertion `?(?<assertion>[^`]{1,300}?)`? failed'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - |
          Indexing.cu:1284: indexSelectLargeIndex: block: [12,0,0], thread: [3,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
          RuntimeError: CUDA error: device-side assert triggered
      no_match:
        - "planner: plan.c:12: main: Assertion `count > 0' failed."

  - id: cuda/sanitizer-invalid-access
    kind: memory-fault
    title: Invalid access found by Compute Sanitizer
    explanation: Compute Sanitizer caught a kernel reading or writing outside its memory.
    vendor: nvidia
    patterns:
      - 'Invalid __(?<space>global|shared|local)__ (?<access>read|write|atomic) of size'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - '========= Invalid __global__ write of size 4 bytes'
      no_match:
        - '==4121== Invalid write of size 4'
