# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: sycl/out-of-host-memory
    kind: out-of-memory
    title: SYCL out of host memory
    explanation: The SYCL back end could not allocate host memory, which some drivers also report when the GPU is full.
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [PI_ERROR_OUT_OF_HOST_MEMORY, UR_RESULT_ERROR_OUT_OF_HOST_MEMORY]
    examples:
      match:
        - 'Native API failed. Native API returns: -6 (PI_ERROR_OUT_OF_HOST_MEMORY) -6 (PI_ERROR_OUT_OF_HOST_MEMORY)'
        - 'level_zero backend failed with error: 38 (UR_RESULT_ERROR_OUT_OF_HOST_MEMORY)'
      no_match:
        - 'clCreateBuffer failed: CL_OUT_OF_HOST_MEMORY'

  - id: sycl/out-of-device-memory
    kind: out-of-memory
    title: SYCL out of device memory
    explanation: The device had no room for an allocation.
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, UR_RESULT_ERROR_MEM_OBJECT_ALLOCATION_FAILURE, PI_ERROR_MEM_OBJECT_ALLOCATION_FAILURE]
    examples:
      match:
        - 'level_zero backend failed with error: 39 (UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)'
      no_match:
        - 'vkAllocateMemory failed: VK_ERROR_OUT_OF_DEVICE_MEMORY'

  - id: sycl/out-of-resources
    kind: launch
    title: SYCL out of resources
    explanation: The device ran out of memory, registers or another resource while launching work.
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [PI_ERROR_OUT_OF_RESOURCES, UR_RESULT_ERROR_OUT_OF_RESOURCES]
    examples:
      match:
        - 'Native API failed. Native API returns: -5 (PI_ERROR_OUT_OF_RESOURCES) -5 (PI_ERROR_OUT_OF_RESOURCES)'
        - 'level_zero backend failed with error: 40 (UR_RESULT_ERROR_OUT_OF_RESOURCES)'
      no_match:
        - 'clEnqueueNDRangeKernel failed: CL_OUT_OF_RESOURCES'

  - id: sycl/invalid-range
    kind: launch
    title: Invalid SYCL range
    explanation: The work-group size or global range does not fit the kernel or the device.
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    statuses: [PI_ERROR_INVALID_WORK_GROUP_SIZE, PI_ERROR_INVALID_WORK_ITEM_SIZE, UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE]
    patterns:
      - 'Non-uniform work-groups are not supported by the target device'
      - 'number of work-items in (?:a|each dimension of a) work-group cannot exceed'
      - 'Provided range (?:is out of integer limits|and/or offset does not fit in int)'
    examples:
      match:
        - 'what():  Non-uniform work-groups are not supported by the target device -54 (PI_ERROR_INVALID_WORK_GROUP_SIZE)'
        - 'what():  Total number of work-items in a work-group cannot exceed 512 for this kernel'
        - 'RuntimeError: Provided range is out of integer limits. Pass `-fno-sycl-id-queries-fit-in-int'' to disable range check.'
      no_match:
        - 'clEnqueueNDRangeKernel failed: CL_INVALID_WORK_GROUP_SIZE'

  - id: sycl/backend-error
    kind: other
    title: SYCL back end failed
    explanation: The driver under the SYCL runtime returned an error without a specific reason.
    generic: true
    role: wrapper
    ask: [driver, runtime, gpu, reproducer]
    statuses: [PI_ERROR_UNKNOWN, PI_ERROR_PLUGIN_SPECIFIC_ERROR, PI_ERROR_COMMAND_EXECUTION_FAILURE, UR_RESULT_ERROR_UNKNOWN, UR_RESULT_ERROR_ADAPTER_SPECIFIC]
    patterns:
      - 'Native API returns: -99[679]\b'
      - '(?:Error|Exception|what\(\)): {1,2}(?:UR (?:error|backend failed)|Enqueue process failed)'
      - 'SYCL error: CHECK_TRY_ERROR'
    examples:
      match:
        - 'Native API failed. Native API returns: -999 (Unknown PI error) -999 (Unknown PI error)'
        - 'level_zero backend failed with error: 2147483646 (UR_RESULT_ERROR_UNKNOWN)'
        - 'RuntimeError: UR error'
        - 'SYCL error: CHECK_TRY_ERROR(stream->wait()): Exception caught in this line of code.'
      no_match:
        - 'urQueueFinish returned UR_RESULT_SUCCESS'
