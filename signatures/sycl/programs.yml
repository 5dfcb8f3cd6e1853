# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: sycl/kernel-not-found
    kind: kernel-image
    title: SYCL kernel not found
    explanation: The program holds no device image with this kernel, as happens when it is linked without `-fsycl`.
    ask: [driver, runtime, reproducer]
    patterns:
      - 'No kernel named (?<kernel>\w{1,1000}) was found'
      - 'No kernel named {1,2}was found'
    examples:
      match:
        - 'what():  No kernel named _ZTS9VectorAdd was found -46 (PI_ERROR_INVALID_KERNEL_NAME)'
      no_match:
        - 'jupyter_client.kernelspec.NoSuchKernel: No such kernel named python3'

  - id: sycl/invalid-binary
    kind: kernel-image
    title: No SYCL image for this device
    explanation: The program holds no device code that this device can load.
    advice: Check that `-fsycl-targets` includes this device.
    generic: true
    role: symptom
    ask: [driver, runtime, gpu]
    statuses: [PI_ERROR_INVALID_BINARY, PI_ERROR_INVALID_KERNEL_NAME, UR_RESULT_ERROR_INVALID_BINARY, UR_RESULT_ERROR_INVALID_NATIVE_BINARY, UR_RESULT_ERROR_INVALID_KERNEL_NAME]
    examples:
      match:
        - 'Native API failed. Native API returns: -42 (PI_ERROR_INVALID_BINARY) -42 (PI_ERROR_INVALID_BINARY)'
      no_match:
        - 'clCreateProgramWithBinary failed: CL_INVALID_BINARY'

  - id: sycl/build-failed
    kind: compile
    title: SYCL program build failed
    explanation: The driver could not compile the device code at run time.
    generic: true
    role: wrapper
    ask: [driver, runtime, gpu, reproducer]
    statuses: [PI_ERROR_BUILD_PROGRAM_FAILURE, PI_ERROR_COMPILE_PROGRAM_FAILURE, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE]
    patterns:
      - 'The program was built for \d{1,3} devices'
    examples:
      match:
        - 'what():  The program was built for 1 devices'
        - 'Native API failed. Native API returns: -11 (PI_ERROR_BUILD_PROGRAM_FAILURE)'
      no_match:
        - 'clBuildProgram failed: CL_BUILD_PROGRAM_FAILURE'

  - id: sycl/kernel-restriction
    kind: compile
    title: Not allowed in a SYCL kernel
    explanation: The kernel uses a C++ feature that SYCL does not allow in device code.
    ask: [runtime, reproducer]
    patterns:
      - 'error: SYCL kernel cannot (?<restriction>[a-z][\w -]{0,100})'
    examples:
      match:
        - 'main.cpp:14:5: error: SYCL kernel cannot call an undefined function without SYCL_EXTERNAL attribute'
        - 'main.cpp:20:9: error: SYCL kernel cannot use a non-const global variable'
      no_match:
        - 'main.cpp:9:3: note: called by ''operator()'''
