# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: iree/translation-failed
    kind: compile
    title: IREE could not generate device code
    explanation: IREE failed to lower a dispatch for its target; an earlier diagnostic usually says why.
    patterns:
      - 'failed to run translation of source executable to target executable'
      - 'failed to serialize executables?\b'
    role: symptom
    generic: true
    ask: [compiler, reproducer]
    examples:
      match:
        - 'net.mlir:12:8: error: failed to run translation of source executable to target executable for backend #hal.executable.target<"cuda", "cuda-nvptx-fb">'
        - 'net.mlir:12:8: error: failed to serialize executable for target backend llvm-cpu'
      no_match:
        - 'iree-compile --compile-to=executable-targets net.mlir'

  - id: iree/resource-limit
    kind: compile
    title: IREE dispatch exceeds a limit
    explanation: The generated code needs more shared memory, stack or vector size than the target allows.
    patterns:
      - 'bytes of (?<resource>shared memory); exceeded the limit'
      - 'exceeded (?<resource>stack) allocation limit of'
      - 'One or more operations with large (?<resource>vector) sizes'
    generic: true
    ask: [compiler, gpu, reproducer]
    examples:
      match:
        - "net.mlir:4:3: error: 'func.func' op uses 262144 bytes of shared memory; exceeded the limit of 166912 bytes"
        - "net.mlir:4:3: error: 'func.func' op exceeded stack allocation limit of 32768 bytes for function. Got 65536 bytes"
        - 'net.mlir:4:3: error: One or more operations with large vector sizes (8192 bytes) were found:'
      no_match:
        - 'max_workgroup_memory_bytes = 65536'

  - id: iree/tool-failed
    kind: compile
    title: IREE compiler failed
    explanation: An IREE tool exited with an error, which its diagnostics describe.
    patterns:
      - 'Error invoking IREE compiler tool'
    role: wrapper
    generic: true
    ask: [compiler, reproducer]
    examples:
      match:
        - 'iree.compiler.tools.binaries.CompilerToolError: Error invoking IREE compiler tool iree-compile'
      no_match:
        - 'Invoked with: iree-compile net.mlir'

  - id: iree/no-executable-for-device
    kind: kernel-image
    title: Module not compiled for this device
    explanation: The module holds no executable that the chosen device can load.
    advice: Compile for the device that the module is run on.
    patterns:
      - 'none of the executable binaries in the module are supported'
      - 'HAL device `[^`]{1,80}` not found or unavailable'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - '<vm>:0: UNAVAILABLE; none of the executable binaries in the module are supported by the runtime;'
        - 'INCOMPATIBLE; HAL device `__device_0` not found or unavailable: #hal.device.target<"cuda">'
      no_match:
        - 'iree-run-module --list_devices'

  - id: iree/version-mismatch
    kind: load
    title: IREE compiler and runtime differ
    explanation: The module was compiled by an IREE version that this runtime cannot load.
    advice: Use a compiler and a runtime from the same release.
    patterns:
      - 'bytecode version mismatch; runtime supports'
      - "module '?hal'? version mismatch"
    generic: true
    ask: [compiler]
    examples:
      match:
        - 'INVALID_ARGUMENT; bytecode version mismatch; runtime supports 15.0, module has 14.0'
        - "NOT_FOUND; required module 'hal' version mismatch; have 2 but require 5"
      no_match:
        - 'IREE compiler version 3.1.0'

  - id: iree/driver-unavailable
    kind: driver
    title: IREE driver not available
    explanation: This IREE runtime was built without the requested driver.
    patterns:
      - 'NOT_FOUND; no driver ''(?<driver>[\w-]{1,30})'' registered'
    generic: true
    ask: [driver]
    examples:
      match:
        - "driver_registry.c:314: NOT_FOUND; no driver 'cuda' registered"
      no_match:
        - 'iree-run-module --list_drivers'
