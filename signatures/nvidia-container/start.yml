# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: nvidia-container/unsatisfied-requirement
    kind: driver
    title: Driver too old for this image
    explanation: The container image needs a newer CUDA version than the host's driver supports.
    advice: Update the host's driver, or use an image built for an older CUDA version.
    vendor: nvidia
    patterns:
      - 'unsatisfied condition: (?:cuda|driver) ?>='
    generic: true
    ask: [driver]
    examples:
      match:
        - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.6, please update your driver to a newer version, or use an earlier cuda container: unknown'
      no_match:
        - 'NVIDIA_REQUIRE_CUDA=cuda>=12.6'

  - id: nvidia-container/runtime-missing
    kind: driver
    title: Container runtime has no GPU support
    explanation: The container engine is not set up to pass NVIDIA GPUs into containers.
    advice: Install the NVIDIA Container Toolkit, configure it with `nvidia-ctk` and restart the engine.
    vendor: nvidia
    patterns:
      - 'could not select device driver \\?"(?:nvidia)?\\?" with capabilities'
      - '[Uu]nknown (?:or invalid runtime name:|runtime specified) nvidia'
      - 'unresolvable CDI devices nvidia\.com'
      - 'The NVIDIA Driver was not detected\.'
    generic: true
    ask: [driver]
    examples:
      match:
        - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
        - 'docker: Error response from daemon: unknown or invalid runtime name: nvidia.'
        - 'Error: setting up CDI devices: unresolvable CDI devices nvidia.com/gpu=all'
        - 'WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.'
      no_match:
        - 'Runtimes: io.containerd.runc.v2 nvidia runc'

  - id: nvidia-container/setup-failed
    kind: driver
    title: GPU could not be added to the container
    explanation: The NVIDIA Container Toolkit failed while it prepared the container.
    vendor: nvidia
    patterns:
      - 'nvidia-container-cli(?:\.real)?: (?<stage>initialization|mount|device|ldcache|container|detection) error'
    unless:
      - 'version mismatch|driver not loaded'
    generic: true
    ask: [driver]
    examples:
      match:
        - 'nvidia-container-cli: initialization error: WSL environment detected but no adapters were found: unknown'
        - 'nvidia-container-cli: mount error: file creation failed: /merged/usr/lib/libnvidia-ml.so.1: file exists: unknown'
      no_match:
        - 'nvidia-container-cli -k -d /dev/tty info'
