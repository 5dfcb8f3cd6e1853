# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: nvidia-module/adapter-init-failed
    kind: driver
    title: Kernel module could not start the GPU
    explanation: The NVIDIA kernel module failed to initialize the GPU.
    vendor: nvidia
    patterns:
      - 'RmInitAdapter failed!(?: \((?<code>0x[0-9a-f]{1,4}:0x[0-9a-f]{1,4}))?'
      - 'Failed to initialize the NVIDIA (?:GPU at PCI|graphics device)'
    ask: [driver, gpu]
    examples:
      match:
        - 'NVRM: GPU 0000:01:00.0: RmInitAdapter failed! (0x22:0x56:762)'
        - '(EE) NVIDIA(GPU-0): Failed to initialize the NVIDIA graphics device!'
      no_match:
        - 'NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.54.14'

  - id: nvidia-module/not-loadable
    kind: driver
    title: NVIDIA kernel module does not load
    explanation: The NVIDIA kernel module is missing for this kernel, or the kernel refused it.
    vendor: nvidia
    patterns:
      - 'could not insert ''nvidia\w{0,20}'''
      - 'Module nvidia[\w-]{0,20} not found'
      - "Unable to load the (?:kernel module 'nvidia|'nvidia-drm' kernel module)"
      - 'Failed to (?:load|initialize) the NVIDIA kernel module'
      - 'NVIDIA probe routine (?:was not called|failed) for'
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - "modprobe: ERROR: could not insert 'nvidia': Key was rejected by service"
        - 'modprobe: FATAL: Module nvidia not found in directory /lib/modules/6.8.0-40-generic'
        - "ERROR: Unable to load the kernel module 'nvidia.ko'."
        - '(EE) NVIDIA: Failed to initialize the NVIDIA kernel module.'
        - 'NVRM: The NVIDIA probe routine was not called for 1 device(s).'
      no_match:
        - "nvidia: module license 'NVIDIA' taints kernel."

  - id: nvidia-module/out-of-memory
    kind: out-of-memory
    title: NVIDIA kernel module out of memory
    explanation: The kernel module could not allocate video or system memory.
    vendor: nvidia
    patterns:
      - 'Out of memory \[NV_ERR_NO_MEMORY\]'
      - 'Failed to allocate NVKMS memory'
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - 'NVRM: nvCheckOkFailedNoLog: Check failed: Out of memory [NV_ERR_NO_MEMORY] (0x00000051) returned from _memdescAllocInternal(pMemDesc)'
        - '[drm:nv_drm_gem_alloc_nvkms_memory_ioctl [nvidia_drm]] *ERROR* [nvidia-drm] [GPU ID 0x00000100] Failed to allocate NVKMS memory for GEM object'
      no_match:
        - 'NVRM: Persistence mode is deprecated'

  - id: nvidia-module/display-timeout
    kind: hang
    title: Display engine timed out
    explanation: The NVIDIA display driver gave up waiting for the GPU.
    vendor: nvidia
    patterns:
      - 'Flip event timeout on head'
      - 'Error while waiting for GPU progress'
      - 'Idling display engine timed out'
    generic: true
    ask: [driver, gpu]
    examples:
      match:
        - '[drm:nv_drm_atomic_commit [nvidia_drm]] *ERROR* [nvidia-drm] [GPU ID 0x00000100] Flip event timeout on head 0'
        - 'nvidia-modeset: ERROR: GPU:0: Error while waiting for GPU progress: 0x0000c67d:0 2:0:4048:4040'
        - 'nvidia-modeset: ERROR: GPU:0: Idling display engine timed out: 0x0000c67e:0:0:1128'
      no_match:
        - '[drm] Initialized nvidia-drm 0.0.0 for 0000:01:00.0 on minor 1'
