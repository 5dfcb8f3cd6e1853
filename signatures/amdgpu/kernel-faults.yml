# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: amdgpu/page-fault
    kind: memory-fault
    title: GPU page fault
    explanation: The kernel driver saw the GPU access memory that is not mapped for the process.
    vendor: amd
    generic: true
    role: symptom
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - '\[(?:gfxhub|mmhub)\d?\] (?:no-retry |retry |VMC )?page fault'
      - 'GPU fault detected: \d{1,4} 0x'
      - 'VM fault \(0x[0-9a-f]{1,4}, vmid'
      - 'VM_(?:L2|CONTEXT1)_PROTECTION_FAULT_STATUS:? ?0x0{0,7}[1-9A-Fa-f]'
      - 'amdgpu [0-9a-f:.]{7,13}: AMD-Vi: Event logged \[IO_PAGE_FAULT'
    examples:
      match:
        - 'amdgpu 0000:03:00.0: amdgpu: [gfxhub0] no-retry page fault (src_id:0 ring:24 vmid:8 pasid:32770, for process train pid 411 thread train pid 411)'
        - 'amdgpu 0000:03:00.0: GPU fault detected: 147 0x06d80402'
        - 'amdgpu 0000:03:00.0: amdgpu: GCVM_L2_PROTECTION_FAULT_STATUS:0x00801031'
        - 'amdgpu 0000:03:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x001a address=0xfffd0000 flags=0x0010]'
      no_match:
        - 'parm: vm_fault_stop:Stop on VM fault (0 = never (default), 1 = print first, 2 = always) (int)'

  - id: amdgpu/ring-timeout
    kind: hang
    title: GPU ring timed out
    explanation: A job on one of the GPU's engines did not finish in time, so the driver resets the GPU.
    vendor: amd
    generic: true
    role: symptom
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - 'ring (?<engine>gfx|comp|sdma|vcn|uvd|vce|jpeg|page|kiq)[\w.]{0,20} timeout'
    examples:
      match:
        - '[drm:amdgpu_job_timedout [amdgpu]] *ERROR* ring gfx_0.0.0 timeout, signaled seq=100, emitted seq=102'
        - 'amdgpu 0000:03:00.0: amdgpu: ring sdma0 timeout, signaled seq=7, emitted seq=9'
        - |
          [drm:amdgpu_job_timedout [amdgpu]] *ERROR* ring gfx_0.0.0 timeout
          [drm:amdgpu_ring_test_helper [amdgpu]] *ERROR* ring kiq_2.1.0 test failed (-110)
      no_match:
        - 'amdgpu 0000:03:00.0: amdgpu: ring gfx_0.0.0 uses VM inv eng 0 on hub 0'

  - id: amdgpu/scheduler-hang
    kind: hang
    title: GPU scheduler firmware not responding
    explanation: The GPU's micro-engine scheduler (MES) stopped answering the driver.
    vendor: amd
    generic: true
    role: symptom
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - 'MES(?:\(\d\))? failed to respon(?:d|se)'
      - 'MES might be in unrecoverable state'
      - 'failed to remove hardware queue from MES'
    examples:
      match:
        - '[drm:mes_v11_0_submit_pkt_and_poll_completion.constprop.0 [amdgpu]] *ERROR* MES failed to response msg=2'
        - 'amdgpu 0000:03:00.0: amdgpu: MES failed to respond to msg=REMOVE_QUEUE'
      no_match:
        - 'parm: mes:Enable Micro Engine Scheduler (0 = disabled (default), 1 = enabled) (int)'

  - id: amdgpu/queue-preemption-failed
    kind: hang
    title: Compute queue cannot be stopped
    explanation: The driver could not take a compute queue off the GPU, usually because a kernel on it is stuck.
    vendor: amd
    generic: true
    role: symptom
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - 'qcm fence wait loop timeout expired'
      - 'amdgpu: Failed to (?:evict (?:process queues|queue \d)|quiesce KFD)'
      - '(?:HIQ MQD''s queue_doorbell_id0 is not 0|[Qq]ueue preemption (?:failed|time out))'
      - 'cp might be in an unrecoverable state'
    examples:
      match:
        - 'amdgpu: qcm fence wait loop timeout expired'
        - 'amdgpu: Failed to evict process queues'
      no_match:
        - 'parm: queue_preemption_timeout_ms:queue preemption timeout in ms (1 = Minimum, 9000 = default) (int)'

  - id: amdgpu/gpu-reset
    kind: hang
    title: GPU was reset
    explanation: The driver reset the GPU, which ends the work of every process on it.
    vendor: amd
    generic: true
    role: wrapper
    ask: [driver, runtime, gpu]
    patterns:
      - 'GPU reset begin!'
      - 'GPU reset\(\d{1,6}\) (?:failed|succeeded)'
      - 'VRAM is lost due to GPU reset'
      - 'GPU Recovery Failed'
      - 'Failed to initialize parser -125'
    examples:
      match:
        - 'amdgpu 0000:03:00.0: amdgpu: GPU reset begin!'
        - '[drm:amdgpu_cs_ioctl [amdgpu]] *ERROR* Failed to initialize parser -125!'
      no_match:
        - 'parm: gpu_recovery:Enable GPU recovery mechanism, (1 = enable, 0 = disable, -1 = auto) (int)'

  - id: amdgpu/smu-not-responding
    kind: hang
    title: Power controller not responding
    explanation: The GPU's power-management firmware stopped answering the driver.
    vendor: amd
    generic: true
    role: symptom
    ask: [driver, runtime, gpu]
    patterns:
      - 'SMU: I''m (?:not done with your previous command|very busy)'
      - 'amdgpu: (?:\[powerplay\] )?[Ff]ailed to export SMU metrics table'
      - 'amdgpu: device lost from bus'
    examples:
      match:
        - 'amdgpu 0000:03:00.0: amdgpu: SMU: I''m not done with your previous command: SMN_C2PMSG_66:0x00000029'
      no_match:
        - 'amdgpu 0000:03:00.0: amdgpu: SMU driver if version not matched'

  - id: amdgpu/memory-exhausted
    kind: out-of-memory
    title: Driver out of GPU memory
    explanation: The amdgpu driver could not place a process's buffers in GPU or system memory.
    vendor: amd
    generic: true
    role: symptom
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - 'Not enough memory for command submission'
      - 'SVM mapping failed, exceeds resident system memory limit'
    examples:
      match:
        - '[drm:amdgpu_cs_ioctl [amdgpu]] *ERROR* Not enough memory for command submission!'
        - 'amdgpu: SVM mapping failed, exceeds resident system memory limit'
      no_match:
        - '[drm] amdgpu: 8176M of VRAM memory ready'

  - id: amdgpu/mapping-failed
    kind: driver
    title: Memory cannot be mapped for the GPU
    explanation: The amdgpu driver could not pin a process's memory or enter it in the GPU's page tables.
    vendor: amd
    generic: true
    role: symptom
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - 'init_user_pages: [Ff]ailed to (?:get user pages|register MMU notifier)'
      - 'Failed to map (?:bo to gpuvm|peer:)'
      - 'failed to validate PT BOs'
    examples:
      match:
        - 'amdgpu: init_user_pages: Failed to get user pages: -1'
        - 'kfd2kgd: Failed to map bo to gpuvm'
      no_match:
        - '[drm] PCIE GART of 512M enabled (table at 0x0000008000300000).'
        - 'kfd2kgd: update_invalid_user_pages: Failed to get user pages: -14'

  - id: amdgpu/uncorrectable-error
    kind: driver
    title: Uncorrectable GPU hardware error
    explanation: The GPU reported a hardware error that its error correction could not repair.
    vendor: amd
    generic: true
    ask: [driver, gpu]
    patterns:
      - 'amdgpu: .{0,60}\b[1-9]\d{0,8} (?:new )?uncorrectable hardware errors detected'
      - 'uncorrectable hardware error\(ERREVENT_ATHUB_INTERRUPT\) detected'
    examples:
      match:
        - 'amdgpu 0000:03:00.0: amdgpu: 1 uncorrectable hardware errors detected in umc block'
      no_match:
        - 'amdgpu 0000:03:00.0: amdgpu: 0 uncorrectable hardware errors detected in umc block'

  - id: amdgpu/driver-error
    kind: driver
    title: The kernel driver logged an error
    explanation: The amdgpu kernel driver could not complete an operation.
    vendor: amd
    patterns:
      - '\[amdgpu\]\]? \*ERROR\* \S'
    role: wrapper
    generic: true
    ask: [runtime, gpu]
    examples:
      match:
        - '[drm:amdgpu_fill_buffer [amdgpu]] *ERROR* the ring is turned off'
      no_match:
        - '[drm] amdgpu kernel modesetting enabled.'
