# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: sycl/device-not-found
    kind: driver
    title: No SYCL device
    explanation: The SYCL runtime found no device of the kind that the program asked for.
    advice: Check that `sycl-ls` lists the device and that `ONEAPI_DEVICE_SELECTOR` does not hide it.
    generic: true
    ask: [driver, runtime, gpu]
    statuses: [PI_ERROR_DEVICE_NOT_FOUND, PI_ERROR_DEVICE_NOT_AVAILABLE, PI_ERROR_PLATFORM_NOT_FOUND_KHR, UR_RESULT_ERROR_DEVICE_NOT_FOUND, UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE]
    patterns:
      - 'No device of requested type'
    examples:
      match:
        - 'what():  No device of requested type available. -1 (PI_ERROR_DEVICE_NOT_FOUND)'
        - 'what():  No device of requested type ''info::device_type::gpu'' available.'
      no_match:
        - 'clGetDeviceIDs failed: CL_DEVICE_NOT_FOUND'

  - id: sycl/invalid-device
    kind: driver
    title: SYCL back end not usable
    explanation: The SYCL runtime could not use the device or its back end.
    generic: true
    ask: [driver, runtime, gpu]
    statuses: [PI_ERROR_INVALID_DEVICE, PI_ERROR_UNINITIALIZED, UR_RESULT_ERROR_INVALID_DEVICE, UR_RESULT_ERROR_UNINITIALIZED]
    examples:
      match:
        - 'Native API failed. Native API returns: -33 (PI_ERROR_INVALID_DEVICE) -33 (PI_ERROR_INVALID_DEVICE)'
        - 'level_zero backend failed with error: 37 (UR_RESULT_ERROR_UNINITIALIZED)'
      no_match:
        - 'clCreateContext failed: CL_INVALID_DEVICE'

  - id: sycl/device-lost
    kind: hang
    title: SYCL device lost
    explanation: The GPU hung or faulted and was reset, which ended this program's work on it.
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [UR_RESULT_ERROR_DEVICE_LOST, UR_RESULT_ERROR_DEVICE_REQUIRES_RESET]
    examples:
      match:
        - 'RuntimeError: level_zero backend failed with error: 20 (UR_RESULT_ERROR_DEVICE_LOST)'
      no_match:
        - 'vkQueueSubmit failed: VK_ERROR_DEVICE_LOST'

  - id: sycl/aspect-unsupported
    kind: kernel-image
    title: Device lacks a feature
    explanation: The kernel uses a feature, such as double precision, that this device does not have.
    generic: true
    ask: [driver, runtime, gpu]
    patterns:
      - 'Required aspect (?<aspect>\w{1,60}) is not supported on the device'
      - 'Sub-group size \d{1,3} is not supported on the device'
    examples:
      match:
        - 'RuntimeError: Required aspect fp64 is not supported on the device'
        - 'what():  Sub-group size 8 is not supported on the device'
      no_match:
        - 'Aspects : gpu fp16 fp64 online_compiler'
