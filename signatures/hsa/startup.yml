# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: hsa/out-of-resources
    kind: driver
    title: ROCm runtime could not start
    explanation: The HSA runtime could not get what it needs from the kernel driver, usually because it cannot open or use the GPU.
    vendor: amd
    generic: true
    role: symptom
    ask: [driver, runtime, gpu]
    statuses: [HSA_STATUS_ERROR_OUT_OF_RESOURCES]
    patterns:
      - '[Cc]all returned 4104\b'
    examples:
      match:
        - |
          hsa api call failure at: /src/rocminfo/rocminfo.cc:1142
          Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
        - 'hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104'
      no_match:
        - 'Call returned HSA_STATUS_SUCCESS'

  - id: hsa/call-failed
    kind: driver
    title: HSA call failed
    explanation: A call into the ROCm runtime failed while it was finding or setting up the GPUs.
    vendor: amd
    generic: true
    role: wrapper
    ask: [driver, runtime, gpu]
    patterns:
      - 'hsa api call failure at'
      - 'hsa_init(?:\(\))? [Ff]ailed'
      - 'Initializing the hsa runtime failed'
      - 'Getting a gpu agent failed'
      - 'HSA Error Found!'
    examples:
      match:
        - 'hsa api call failure at: /src/rocminfo/rocminfo.cc:1142'
        - 'hsa_init failed with 1008'
        - 'Getting a gpu agent failed.'
      no_match:
        - 'Initializing the hsa runtime succeeded.'

  - id: hsa/module-not-loaded
    kind: driver
    title: amdgpu module not loaded
    explanation: The amdgpu kernel module is not loaded, so ROCm sees no GPU.
    advice: Run `sudo modprobe amdgpu` on the host, and read `dmesg` for the reason if it fails. WSL has no such module, and needs the build of ROCm made for it.
    vendor: amd
    generic: true
    ask: [driver, runtime, gpu]
    patterns:
      - 'ROCk module is NOT (?:loaded|live)'
      - 'Driver not initialized \(amdgpu not found in modules\)'
      - 'Unable to (?:detect any GPU devices|get devices), (?:check amdgpu version|driver not initialized)'
    examples:
      match:
        - 'ROCk module is NOT loaded, possibly no GPU devices'
        - 'ERROR:root:Driver not initialized (amdgpu not found in modules)'
      no_match:
        - 'ROCk module is loaded'
        - 'ROCk module version 6.8.5 is loaded'

  - id: hsa/kfd-permission-denied
    kind: driver
    title: No permission for /dev/kfd
    explanation: This user or container may not open the GPU's compute device.
    advice: Check that the user is in the group that owns `/dev/kfd` and has logged in again since; a container also needs `--device /dev/kfd --device /dev/dri`.
    vendor: amd
    generic: true
    ask: [runtime]
    patterns:
      - '/dev/kfd.{0,60}(?:Permission denied|Operation not permitted)'
    examples:
      match:
        - 'Unable to open /dev/kfd read-write: Permission denied'
        - 'openat(AT_FDCWD, "/dev/kfd", O_RDWR|O_CLOEXEC) = -1 EACCES (Permission denied)'
      no_match:
        - 'Able to open /dev/kfd read-write'

  - id: hsa/kfd-missing
    kind: driver
    title: '/dev/kfd is missing'
    explanation: The GPU's compute device does not exist, because amdgpu did not start or the container was not given it.
    vendor: amd
    generic: true
    ask: [driver, runtime, gpu]
    patterns:
      - '/dev/kfd.{0,60}[Nn]o such file or directory'
    examples:
      match:
        - 'Unable to open /dev/kfd read-write: No such file or directory'
        - 'docker: Error response from daemon: error gathering device information while adding custom device "/dev/kfd": no such file or directory.'
      no_match:
        - 'tee: /etc/udev/rules.d/kfd.rules: No such file or directory'

  - id: hsa/kfd-open-failed
    kind: driver
    title: '/dev/kfd cannot be opened'
    explanation: The kernel driver refused to set up a compute process, often because it initialised no supported GPU.
    vendor: amd
    generic: true
    ask: [driver, runtime, gpu]
    patterns:
      - 'Unable to open /dev/kfd read-write:? (?<reason>Cannot allocate memory|Bad address|Invalid argument|Resource temporarily unavailable|No such device|Input/output error)'
    examples:
      match:
        - 'Unable to open /dev/kfd read-write: Cannot allocate memory'
        - 'Unable to open /dev/kfd read-write: Bad address'
      no_match:
        - 'Unable to open /dev/kfd read-write: Permission denied'

  - id: hsa/kernel-mismatch
    kind: driver
    title: Kernel driver too old for this ROCm
    explanation: The ROCm runtime turned the GPU off because the amdgpu kernel module is older than it needs.
    vendor: amd
    ask: [driver, runtime, gpu]
    patterns:
      - 'Incompatible kernel and userspace'
    examples:
      match:
        - 'HSA Error:  Incompatible kernel and userspace, Vega 20 [Radeon VII] disabled. Upgrade amdgpu.'
      no_match:
        - 'Compatible kernel and userspace versions are listed in the manual.'

  - id: hsa/unsupported-gpu
    kind: driver
    title: GPU not supported by ROCm
    explanation: The ROCm runtime, or the program on top of it, does not support this GPU.
    vendor: amd
    generic: true
    role: symptom
    ask: [runtime, gpu]
    patterns:
      - 'ROCR: unsupported GPU'
      - 'amdgpu is not supported(?: \(supported types|" gpu=)'
      - 'Unsupported HSA device gfx'
    examples:
      match:
        - 'ROCR: unsupported GPU'
        - 'level=WARN source=amd_linux.go:378 msg="amdgpu is not supported" gpu=0 gpu_type=gfx1010'
      no_match:
        - 'amdgpu 0000:03:00.0: amdgpu: Trusted Memory Zone (TMZ) feature not supported'

  - id: hsa/queue-creation-failed
    kind: driver
    title: GPU queue could not be created
    explanation: The kernel driver refused to create a hardware queue for the process.
    vendor: amd
    generic: true
    ask: [driver, runtime, gpu]
    statuses: [HSA_STATUS_ERROR_INVALID_QUEUE_CREATION]
    patterns:
      - 'Queue create failed at hsaKmtCreateQueue'
      - 'DQM create queue (?:type \d )?failed'
    examples:
      match:
        - 'HSA exception: Queue create failed at hsaKmtCreateQueue'
        - 'amdgpu: Pasid 0x8003 DQM create queue type 0 failed. ret -62'
      no_match:
        - '#3 0x00007f10 in hsaKmtCreateQueue () from libhsakmt.so.1'
