# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: level-zero/device-lost
    kind: hang
    title: Level Zero device lost
    explanation: The GPU hung or faulted and was reset, which ended this program's work on it.
    vendor: intel
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [ZE_RESULT_ERROR_DEVICE_LOST, ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET]
    patterns:
      - 'Error \[ZE\]: 0x70000001\b'
    examples:
      match:
        - 'zeCommandQueueSynchronize failed: ZE_RESULT_ERROR_DEVICE_LOST'
        - 'ZeError: device hung, reset, was removed, or driver update occurred (code 1879048193, ZE_RESULT_ERROR_DEVICE_LOST)'
        - 'RuntimeError: Triton Error [ZE]: 0x70000001'
      no_match:
        - 'vkQueueSubmit failed: VK_ERROR_DEVICE_LOST'

  - id: level-zero/out-of-memory
    kind: out-of-memory
    title: Level Zero out of memory
    explanation: The Intel GPU driver could not allocate device or host memory.
    vendor: intel
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY, ZE_RESULT_ERROR_UNSUPPORTED_SIZE]
    examples:
      match:
        - 'zeMemAllocDevice failed: ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY'
      no_match:
        - 'vkAllocateMemory failed: VK_ERROR_OUT_OF_DEVICE_MEMORY'

  - id: level-zero/uninitialized
    kind: driver
    title: Level Zero found no driver
    explanation: The Level Zero loader found no driver with a usable GPU.
    advice: Check that Intel's compute runtime is installed and, on Linux, that the user may open `/dev/dri/renderD*`.
    vendor: intel
    generic: true
    ask: [driver, gpu]
    statuses: [ZE_RESULT_ERROR_UNINITIALIZED]
    patterns:
      - 'zeInit(?:Drivers)?(?:\(\))? (?:failed|error)'
    examples:
      match:
        - 'zeInit failed: ZE_RESULT_ERROR_UNINITIALIZED'
        - 'xpu-smi: zeInit error: 78000001'
      no_match:
        - 'zeInit returned ZE_RESULT_SUCCESS'

  - id: level-zero/module-build-failed
    kind: compile
    title: Level Zero module build failed
    explanation: The driver's compiler could not build the SPIR-V module for this GPU.
    vendor: intel
    generic: true
    role: symptom
    ask: [driver, runtime, gpu, reproducer]
    statuses: [ZE_RESULT_ERROR_MODULE_BUILD_FAILURE]
    patterns:
      - 'Error \[ZE\]: 0x70000004\b'
      - 'L0 build module failed'
    examples:
      match:
        - 'zeModuleCreate failed: ZE_RESULT_ERROR_MODULE_BUILD_FAILURE'
        - 'RuntimeError: Triton Error [ZE]: 0x70000004'
      no_match:
        - 'zeModuleCreate returned ZE_RESULT_SUCCESS'

  - id: level-zero/module-link-failed
    kind: link
    title: Level Zero module not linked
    explanation: The device module refers to functions or variables that nothing defines.
    vendor: intel
    generic: true
    role: symptom
    ask: [driver, runtime, reproducer]
    statuses: [ZE_RESULT_ERROR_MODULE_LINK_FAILURE, ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED]
    examples:
      match:
        - 'zeKernelCreate failed: ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED'
      no_match:
        - 'zeModuleDynamicLink returned ZE_RESULT_SUCCESS'

  - id: level-zero/kernel-not-loadable
    kind: kernel-image
    title: Level Zero cannot load the kernel
    explanation: The module is built for another GPU or driver, or holds no kernel of this name.
    vendor: intel
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [ZE_RESULT_ERROR_INVALID_NATIVE_BINARY, ZE_RESULT_ERROR_INVALID_KERNEL_NAME, ZE_RESULT_ERROR_INVALID_FUNCTION_NAME]
    patterns:
      - 'Error \[ZE\]: 0x780000(?:0f|11|12)\b'
    examples:
      match:
        - 'zeKernelCreate failed: ZE_RESULT_ERROR_INVALID_KERNEL_NAME'
        - 'zeModuleCreate failed: ZE_RESULT_ERROR_INVALID_NATIVE_BINARY'
        - 'RuntimeError: Triton Error [ZE]: 0x78000011'
      no_match:
        - 'clCreateKernel failed: CL_INVALID_KERNEL_NAME'

  - id: level-zero/invalid-launch
    kind: launch
    title: Level Zero launch rejected
    explanation: The group size, grid size or arguments of a launch do not fit the kernel or the GPU.
    vendor: intel
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION, ZE_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION, ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX]
    examples:
      match:
        - 'zeKernelSetGroupSize failed: ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION'
      no_match:
        - 'zeKernelSetGroupSize returned ZE_RESULT_SUCCESS'

  - id: level-zero/unsupported-feature
    kind: driver
    title: Level Zero feature not supported
    explanation: The installed driver does not offer this feature on this GPU.
    vendor: intel
    generic: true
    role: symptom
    ask: [driver, runtime, gpu]
    statuses: [ZE_RESULT_ERROR_UNSUPPORTED_FEATURE, ZE_RESULT_ERROR_UNSUPPORTED_VERSION]
    examples:
      match:
        - 'zeImageCreate failed: ZE_RESULT_ERROR_UNSUPPORTED_FEATURE'
      no_match:
        - 'zeImageCreate returned ZE_RESULT_SUCCESS'
