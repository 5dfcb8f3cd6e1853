# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: nvml/version-mismatch
    kind: driver
    title: Driver and library versions differ
    explanation: The loaded NVIDIA kernel module and the driver's libraries have different versions, usually after an update.
    advice: Reboot. If it persists, remove the packages left from the other driver version.
    vendor: nvidia
    statuses:
      - NVML_ERROR_LIB_RM_VERSION_MISMATCH
    patterns:
      - '[Dd]river/library version mismatch'
      - 'NVRM: API mismatch'
      - 'NVMLError_LibRmVersionMismatch'
    generic: true
    ask: [driver]
    examples:
      match:
        - 'Failed to initialize NVML: Driver/library version mismatch'
        - 'nvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown'
        - 'NVRM: API mismatch: the client has the version 550.90.07, but this kernel module has the version 550.54.14.'
        - 'pynvml.NVMLError_LibRmVersionMismatch: RM has detected an NVML/RM version mismatch.'
      no_match:
        - 'NVML library version: 550.90'

  - id: nvml/driver-not-loaded
    kind: driver
    title: NVIDIA driver not loaded
    explanation: The NVIDIA kernel module is not installed or not running.
    advice: Check that the module is built for the running kernel (`dkms status`) and that Secure Boot does not block it.
    vendor: nvidia
    statuses:
      - NVML_ERROR_DRIVER_NOT_LOADED
    patterns:
      - 'NVIDIA-SMI has failed because it couldn.t communicate'
      - '(?:NVML|nvml error): [Dd]river [Nn]ot [Ll]oaded'
      - 'NVMLError_DriverNotLoaded'
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
        - 'nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown'
        - 'pynvml.NVMLError_DriverNotLoaded: Driver Not Loaded'
      no_match:
        - 'NVIDIA-SMI 550.54.14    Driver Version: 550.54.14'

  - id: nvml/library-not-found
    kind: load
    title: NVML library not found
    explanation: The driver's management library is not installed or not visible to this process.
    vendor: nvidia
    statuses:
      - NVML_ERROR_LIBRARY_NOT_FOUND
    patterns:
      - 'NVML Shared Library Not Found'
      - 'NVIDIA-SMI couldn.t find libnvidia-ml\.so'
    generic: true
    ask: [driver]
    examples:
      match:
        - 'pynvml.NVMLError_LibraryNotFound: NVML Shared Library Not Found'
        - "NVIDIA-SMI couldn't find libnvidia-ml.so library in your system."
      no_match:
        - 'libnvidia-ml.so.1 => /usr/lib/libnvidia-ml.so.1'

  - id: nvml/access-denied
    kind: driver
    title: NVML cannot reach the GPU
    explanation: NVML could not open the GPU, as when a container loses or never had access to the device files.
    vendor: nvidia
    patterns:
      - 'Failed to initialize NVML: (?<reason>Unknown Error|Insufficient Permissions|GPU access blocked)'
    generic: true
    ask: [driver]
    examples:
      match:
        - 'Failed to initialize NVML: Unknown Error'
        - 'Failed to initialize NVML: GPU access blocked by the operating system'
      no_match:
        - 'Failed to initialize NVML: Driver/library version mismatch'

  - id: nvml/gpu-lost
    kind: hang
    title: GPU lost
    explanation: The driver can no longer reach the GPU.
    advice: Look for Xid lines in `dmesg`; the GPU usually needs a reset or a reboot.
    vendor: nvidia
    statuses:
      - NVML_ERROR_GPU_IS_LOST
      - NVML_ERROR_RESET_REQUIRED
    patterns:
      - 'Unable to determine the device handle for GPU'
    role: symptom
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'Unable to determine the device handle for GPU 0000:01:00.0: Unknown Error'
        - 'nvmlDeviceGetHandleByIndex failed: NVML_ERROR_GPU_IS_LOST'
      no_match:
        - 'GPU 0: NVIDIA A100 (UUID: GPU-1c2d)'

  - id: nvml/no-devices
    kind: driver
    title: nvidia-smi finds no GPU
    explanation: The driver is loaded but did not bring up any GPU.
    vendor: nvidia
    patterns:
      - 'No devices were found'
    requires:
      - 'nvidia-smi'
    role: symptom
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - |
          $ nvidia-smi
          No devices were found
      no_match:
        - |
          $ adb devices
          No devices were found
