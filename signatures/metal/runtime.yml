# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: metal/out-of-memory
    kind: out-of-memory
    title: Metal out of memory
    explanation: The GPU work needs more memory than the system lets Metal use.
    generic: true
    vendor: apple
    statuses: [MTLCommandBufferErrorOutOfMemory]
    patterns:
      - '(?:CommandBufferCallbackErrorOutOfMemory|Insufficient Memory \(IOAF code|\[(?:metal::malloc|malloc_or_wait)\] (?:Attempting to allocate|Unable to allocate|Resource limit)|RuntimeError: Invalid buffer size: \d)'
    ask: [gpu]
    examples:
      match:
        - 'Insufficient Memory (00000008:kIOGPUCommandBufferCallbackErrorOutOfMemory)'
        - 'RuntimeError: Invalid buffer size: 24.00 GB'
      no_match:
        - 'recommendedMaxWorkingSetSize = 11453.25 MB'

  - id: metal/timeout
    kind: hang
    title: Metal GPU hang or timeout
    explanation: A command buffer ran too long or hung, and the system stopped it.
    generic: true
    vendor: apple
    statuses: [MTLCommandBufferErrorTimeout]
    patterns:
      - '(?:Caused GPU (?:Timeout|Hang) Error|CommandBufferCallbackError(?:Timeout|Hang|ImpactingInteractivity))'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'Execution of the command buffer was aborted due to an error during execution. Caused GPU Timeout Error (00000002:kIOGPUCommandBufferCallbackErrorTimeout)'
        - 'Caused GPU Hang Error (IOAF code 3)'
      no_match:
        - 'Metal API Validation Enabled'

  - id: metal/page-fault
    kind: memory-fault
    title: Metal GPU address fault
    explanation: A shader used an address that is not mapped for the GPU.
    generic: true
    vendor: apple
    statuses: [MTLCommandBufferErrorPageFault]
    patterns:
      - '(?:Caused GPU Address Fault Error|CommandBufferCallbackErrorPageFault|Invalid device (?:load|store) at offset)'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'Caused GPU Address Fault Error (0000000b:kIOGPUCommandBufferCallbackErrorPageFault)'
      no_match:
        - 'Metal GPU Frame Capture Enabled'

  - id: metal/command-buffer-failed
    kind: launch
    title: Metal command buffer failed
    explanation: The GPU did not finish a command buffer, perhaps as the victim of an earlier fault.
    generic: true
    role: symptom
    vendor: apple
    statuses: [MTLCommandBufferErrorInternal, MTLCommandBufferErrorInvalidResource]
    patterns:
      - '(?:Execution of the command buffer was aborted|command buffer \d{1,3} failed with status \d|command buffer exited with error status|Command buffer execution failed|CommandBufferCallbackError[A-Z]|Error Domain=MTLCommandBufferErrorDomain)'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'Execution of the command buffer was aborted due to an error during execution. Internal Error (IOAF code 2067)'
        - 'graph_compute: command buffer 0 failed with status 5'
      no_match:
        - 'command buffer 0 completed'

  - id: metal/shader-error
    kind: compile
    title: Metal shader compile error
    explanation: The Metal compiler rejected the shader source, often for a feature that this system's Metal version lacks.
    vendor: apple
    patterns:
      - '(?:program_source|\.metal):\d{1,7}:\d{1,5}: (?:fatal )?error: (?<reason>.{1,200})'
      - '(?:Error Domain=MTLLibraryErrorDomain Code=3|Shader library compile failed \(Error code 3)'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'Error Domain=MTLLibraryErrorDomain Code=3 "program_source:12:5: error: unknown type name ''bfloat'''
      no_match:
        - 'program_source:12:5: warning: unused variable ''n'''

  - id: metal/compiler-crash
    kind: compiler-crash
    title: Metal's compiler service failed
    explanation: The system service that compiles shaders crashed or could not be reached.
    generic: true
    vendor: apple
    patterns:
      - '(?:Compil(?:er|ation) (?:failed with|encountered)|MTLCompiler.{0,80}) XPC_ERROR_CONNECTION_'
      - '(?:Compiler encountered an internal error|Compilation failed due to an interrupted connection)'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'MTLCompiler: Compilation failed with XPC_ERROR_CONNECTION_INTERRUPTED on 1 try'
        - 'Error Domain=CompilerError Code=2 "Compiler encountered an internal error"'
        - 'Every pipeline fails with "Compiler encountered an internal error".'
      no_match:
        - 'XPC connection interrupted'

  - id: metal/library-not-loaded
    kind: kernel-image
    title: Metal library cannot be loaded
    explanation: The compiled shader library is missing, damaged or built for a newer system.
    generic: true
    vendor: apple
    patterns:
      - '(?:Error Domain=MTLLibraryErrorDomain Code=[156]\b|Failed to load the default metallib|This library format is not supported on this platform|is using language version [\d.]{1,5} which is (?:not supported|incompatible))'
    ask: [driver, gpu]
    examples:
      match:
        - 'Error Domain=MTLLibraryErrorDomain Code=6 "library not found"'
      no_match:
        - 'loading ''default.metallib'''

  - id: metal/assertion
    kind: library
    title: Metal or MPS assertion failed
    explanation: Metal's validation or Metal Performance Shaders rejected the arguments of a call.
    vendor: apple
    patterns:
      - ':\d{1,6}: failed assertion [`'']?(?<assertion>[^''`]{1,300})'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'MPSNDArray.mm:782: failed assertion `[MPSNDArray, initWithBuffer:descriptor:] Error: buffer is not large enough. Must be 64 bytes'
        - '-[MTLDebugComputeCommandEncoder dispatchThreads:threadsPerThreadgroup:]:1056: failed assertion `threadsPerThreadgroup must not be 0'''
      no_match:
        - 'The test reports a failed assertion.'

  - id: metal/toolchain-missing
    kind: compile
    title: Metal compiler not installed
    explanation: The Metal compiler comes with Xcode, and the command-line tools alone do not include it.
    advice: Install Xcode and select it with `xcode-select`; from Xcode 26, also run `xcodebuild -downloadComponent MetalToolchain`.
    generic: true
    vendor: apple
    patterns:
      - '(?:unable to find utility "metal(?:lib)?"|cannot execute tool ''metal'' due to missing Metal Toolchain)'
    ask: []
    examples:
      match:
        - 'xcrun: error: unable to find utility "metal", not a developer tool or in PATH'
      no_match:
        - 'xcrun -sdk macosx metal -c blur.metal'
