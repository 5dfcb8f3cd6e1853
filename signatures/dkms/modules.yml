# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: dkms/build-failed
    kind: compile
    title: Kernel module failed to build
    explanation: DKMS could not compile the driver for this kernel, usually because the driver release does not support it.
    generic: true
    role: symptom
    ask: []
    patterns:
      - 'Bad return status for module build on kernel'
      - 'amdgpu dkms failed for running kernel'
      - 'kernel module failed to build'
      - 'dkms autoinstall on \S{1,100} failed for'
      - 'make(?:\[\d\])?: \*\*\* .{0,200}/var/lib/dkms/'
    examples:
      match:
        - |
          Error! Bad return status for module build on kernel: 6.8.0-40-generic (x86_64)
          dpkg: error processing package amdgpu-dkms (--configure):
          E: Sub-process /usr/bin/dpkg returned an error code (1)
        - 'WARNING: amdgpu dkms failed for running kernel'
        - 'make[2]: *** [scripts/Makefile.build:494: /var/lib/dkms/amdgpu/6.7.0/build/amd/amdgpu/amdgpu.o] Error 127'
      no_match:
        - 'Building initial module for 6.8.0-40-generic'

  - id: dkms/kernel-not-supported
    kind: compile
    title: Module build failed on a custom kernel
    explanation: A DKMS build failed on a kernel that does not come from the distribution.
    generic: true
    role: wrapper
    ask: []
    patterns:
      - 'kernel package linux-headers-\S{1,100} is not supported'
    examples:
      match:
        - 'ERROR (dkms apport): kernel package linux-headers-6.9.3-060903-generic is not supported'
      no_match:
        - 'Setting up linux-headers-6.8.0-40-generic (6.8.0-40.40) ...'

  - id: dkms/headers-missing
    kind: other
    title: Kernel headers missing
    explanation: DKMS cannot build the driver because the headers for this kernel are not installed.
    advice: Install the headers package of the kernel that the error names.
    generic: true
    ask: []
    patterns:
      - 'Your kernel headers for kernel \S{1,100} cannot be found'
      - 'Module build for (?:kernel \S{1,100}|the currently running kernel) was skipped since'
    examples:
      match:
        - 'Error! Your kernel headers for kernel 6.1.0-18-amd64 cannot be found at /lib/modules/6.1.0-18-amd64/build'
      no_match:
        - 'Building for 6.1.0-18-amd64'

  - id: dkms/stale-tree
    kind: other
    title: Leftover DKMS module
    explanation: DKMS holds a broken or duplicate entry from an earlier installation of the driver.
    generic: true
    ask: []
    patterns:
      - 'Error! (?<problem>Could not locate dkms\.conf file|DKMS tree already contains|There is no instance of)'
    examples:
      match:
        - 'Error! Could not locate dkms.conf file.'
        - 'Error! DKMS tree already contains: amdgpu-6.7.0'
      no_match:
        - 'amdgpu/6.7.0, 6.8.0-40-generic, x86_64: installed'

  - id: dkms/source-mismatch
    kind: compile
    title: Driver source does not compile for this kernel
    explanation: The kernel module's source does not fit the headers of the kernel that it is being built for.
    patterns:
      - '/var/lib/dkms/\S{1,300}:\d{1,6}:\d{1,4}: error: (?<reason>.{1,200})'
    ask: [runtime]
    examples:
      match:
        - '/var/lib/dkms/amdgpu/6.1/build/ring.c:31:5: error: implicit declaration of function ''ring_poll'''
      no_match:
        - '/var/lib/dkms/amdgpu/6.1/build/ring.c:31:5: warning: unused variable ''n'''
