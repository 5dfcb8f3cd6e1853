# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: vulkan/device-lost
    kind: hang
    title: Vulkan device lost
    explanation: The GPU faulted or took too long, and the driver gave up the logical device.
    generic: true
    statuses: [VK_ERROR_DEVICE_LOST]
    patterns:
      - '(?:vk::[\w:]{1,80})?: ErrorDeviceLost'
      - '(?:vk::DeviceLostError|["( ]ERROR_DEVICE_LOST\b|The CS has been (?:cancelled|rejected) because the context is lost)'
      - 'Vulkan [Dd]evice [Ll]ost'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'vkQueueSubmit failed: VK_ERROR_DEVICE_LOST'
        - 'vk::Device::waitForFences: ErrorDeviceLost'
        - 'called `Result::unwrap()` on an `Err` value: ERROR_DEVICE_LOST'
        - 'Vulkan device lost!'
      no_match:
        - 'case vk::Result::eErrorDeviceLost:'

  - id: vulkan/out-of-device-memory
    kind: out-of-memory
    title: Vulkan out of device memory
    explanation: An allocation does not fit in the GPU's memory or exceeds the driver's limit for one allocation.
    unless:
      - 'HOST_MEMORY|vkAllocateMemory failed -1\b'
    generic: true
    statuses: [VK_ERROR_OUT_OF_DEVICE_MEMORY]
    patterns:
      - '(?:: ErrorOutOfDeviceMemory|vk::OutOfDeviceMemoryError|["( ]ERROR_OUT_OF_DEVICE_MEMORY\b|Device memory allocation of size \d{1,20} failed)'
      - 'vkAllocateMemory failed'
    ask: [driver, gpu]
    examples:
      match:
        - 'vkAllocateMemory failed: VK_ERROR_OUT_OF_DEVICE_MEMORY'
        - 'vk::Device::allocateMemory: ErrorOutOfDeviceMemory'
        - 'vkAllocateMemory failed -2'
      no_match:
        - 'maxMemoryAllocationCount = 4096'

  - id: vulkan/out-of-host-memory
    kind: out-of-memory
    title: Vulkan out of host memory
    explanation: The driver could not allocate what it needs in main memory.
    generic: true
    statuses: [VK_ERROR_OUT_OF_HOST_MEMORY]
    patterns:
      - '(?:: ErrorOutOfHostMemory|vk::OutOfHostMemoryError|["( ]ERROR_OUT_OF_HOST_MEMORY\b)'
    ask: [driver, gpu]
    examples:
      match:
        - 'vkCreateDevice failed: VK_ERROR_OUT_OF_HOST_MEMORY'
        - 'vk::Device::createBuffer: ErrorOutOfHostMemory'
      no_match:
        - 'VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT'

  - id: vulkan/pool-exhausted
    kind: out-of-memory
    title: Vulkan descriptor pool exhausted
    explanation: The descriptor pool has no room for the requested sets.
    generic: true
    statuses: [VK_ERROR_OUT_OF_POOL_MEMORY, VK_ERROR_FRAGMENTED_POOL]
    patterns:
      - ': ErrorOutOfPoolMemory'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'vkAllocateDescriptorSets failed: VK_ERROR_OUT_OF_POOL_MEMORY'
        - 'vk::Device::allocateDescriptorSets: ErrorOutOfPoolMemory'
      no_match:
        - 'VK_DESCRIPTOR_POOL_CREATE_FREE_DESCRIPTOR_SET_BIT'

  - id: vulkan/no-driver
    kind: driver
    title: No usable Vulkan driver
    explanation: The Vulkan loader found no driver or device that supports the requested version.
    generic: true
    statuses: [VK_ERROR_INCOMPATIBLE_DRIVER]
    patterns:
      - '(?:: ErrorIncompatibleDriver|vk::IncompatibleDriverError|["( ]ERROR_INCOMPATIBLE_DRIVER\b|vkCreateInstance: Found no drivers|Cannot find a compatible Vulkan installable client driver|Failed to detect any valid GPUs in the current config|[Ff]ailed to find GPUs with Vulkan support)'
    ask: [driver, gpu]
    examples:
      match:
        - 'vkCreateInstance failed with VK_ERROR_INCOMPATIBLE_DRIVER'
        - 'vk::createInstance: ErrorIncompatibleDriver'
      no_match:
        - 'driverName = radv'

  - id: vulkan/initialization-failed
    kind: driver
    title: Vulkan initialisation failed
    explanation: The driver could not create the instance, the device or another object, for a reason of its own.
    generic: true
    statuses: [VK_ERROR_INITIALIZATION_FAILED]
    patterns:
      - '(?:: ErrorInitializationFailed|vk::InitializationFailedError|["( ]ERROR_INITIALIZATION_FAILED\b)'
    ask: [driver, gpu]
    examples:
      match:
        - 'vkCreateDevice failed: VK_ERROR_INITIALIZATION_FAILED'
        - 'vkEnumeratePhysicalDevices failed with ERROR_INITIALIZATION_FAILED'
      no_match:
        - 'Vulkan initialization finished'

  - id: vulkan/feature-not-present
    kind: driver
    title: Vulkan extension or feature not supported
    explanation: The program asked for an extension or a feature that this driver or GPU does not offer.
    generic: true
    statuses: [VK_ERROR_EXTENSION_NOT_PRESENT, VK_ERROR_FEATURE_NOT_PRESENT]
    patterns:
      - '(?:: Error(?:Extension|Feature)NotPresent|["( ]ERROR_(?:EXTENSION|FEATURE)_NOT_PRESENT\b)'
    ask: [driver, gpu]
    examples:
      match:
        - 'vkCreateDevice failed: VK_ERROR_FEATURE_NOT_PRESENT'
        - 'vk::PhysicalDevice::createDevice: ErrorExtensionNotPresent'
      no_match:
        - 'VK_KHR_present_id : extension revision 1'

  - id: vulkan/layer-not-present
    kind: load
    title: Vulkan layer not installed
    explanation: The program asked for a layer, usually the validation layer, that is not installed.
    advice: Install the Vulkan SDK or the distribution's validation layers, or run without validation.
    generic: true
    statuses: [VK_ERROR_LAYER_NOT_PRESENT]
    patterns:
      - '(?:: ErrorLayerNotPresent|validation layers requested, but not available)'
    ask: []
    examples:
      match:
        - 'vkCreateInstance failed: VK_ERROR_LAYER_NOT_PRESENT'
        - 'vk::createInstance: ErrorLayerNotPresent'
      no_match:
        - 'VK_LAYER_KHRONOS_validation (Khronos Validation Layer)'

  - id: vulkan/surface-lost
    kind: other
    title: Vulkan surface lost or out of date
    explanation: The window's surface changed or went away, so the swapchain no longer fits it.
    generic: true
    statuses: [VK_ERROR_SURFACE_LOST_KHR, VK_ERROR_OUT_OF_DATE_KHR, VK_ERROR_NATIVE_WINDOW_IN_USE_KHR]
    patterns:
      - ': Error(?:SurfaceLost|OutOfDate)KHR'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'vkQueuePresentKHR failed: VK_ERROR_OUT_OF_DATE_KHR'
        - 'vk::Device::acquireNextImageKHR: ErrorSurfaceLostKHR'
      no_match:
        - 'VK_KHR_surface : extension revision 25'

  - id: vulkan/pipeline-failed
    kind: kernel-image
    title: Vulkan pipeline creation failed
    explanation: The driver could not turn a shader into a pipeline.
    generic: true
    statuses: [VK_ERROR_INVALID_SHADER_NV]
    patterns:
      - '(?:Compute pipeline creation failed for |create(?:Compute|Graphics)Pipelines?(?:Unique)?: ErrorUnknown|vkCreate(?:Compute|Graphics)Pipelines.{0,40}VK_ERROR_UNKNOWN)'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'vk::Device::createComputePipeline: ErrorUnknown'
        - 'vkCreateGraphicsPipelines failed: VK_ERROR_INVALID_SHADER_NV'
      no_match:
        - 'vkCreateComputePipelines(device, cache, 1, &info, nullptr, &pipeline);'

  - id: vulkan/validation-error
    kind: other
    title: Vulkan validation error
    explanation: The validation layer saw a call that breaks a rule of the Vulkan specification.
    patterns:
      - 'Validation Error: \[ ?(?<assertion>(?:VUID|UNASSIGNED|SYNC)-[\w:-]{1,200})'
      - '(?<assertion>(?:VUID|UNASSIGNED|SYNC)-[\w:-]{1,200}) ?\(ERROR / SPEC\)'
      - '(?:ERROR|[Ee]rror|VALIDATION)\b.{0,60}\[ ?(?<assertion>VUID-[\w:-]{1,200})'
      - 'The Vulkan spec states: .{1,600}(?<assertion>VUID-[\w:-]{1,200})'
    unless:
      - 'SPIR-V module not valid|spirv-val produced an error'
    ask: [runtime, reproducer]
    examples:
      match:
        - 'Validation Error: [ VUID-vkCmdDispatch-None-08114 ] Object 0: handle = 0x55d0c8a0'
        - 'VUID-vkCmdDispatch-None-08114(ERROR / SPEC): msgNum: 12'
        - 'The Vulkan spec states: size must be greater than 0 (VUID-VkBufferCreateInfo-size-00912)'
      no_match:
        - 'Add a test for VUID-vkCmdDispatch-None-08114.'

  - id: vulkan/creation-failed
    kind: driver
    title: Vulkan could not be set up
    explanation: The driver refused to create a Vulkan instance or device.
    patterns:
      - 'terminator_CreateDevice: Failed in ICD'
      - 'vkCreate(?:Device|Instance)(?:\(\))?:? {1,2}[Ff]ailed'
      - '(?:Failed|Unable) to (?:create|initialize) (?:an? |the )?Vulkan (?:instance|device|logical device)'
      - 'Failed to create (?:a )?logical device'
      - 'Dxvk(?:Adapter|Instance)(?:::\w{1,30})?: Failed to create'
    role: wrapper
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'vkCreateDevice:  Failed to create device chain.'
        - 'Failed to create Vulkan instance'
        - 'DxvkAdapter: Failed to create device'
      no_match:
        - 'vkCreateDevice succeeded'
