# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: xpu/out-of-memory
    kind: out-of-memory
    title: XPU out of memory
    explanation: The Intel GPU had no room for a tensor, or the tensor exceeds its limit for one allocation.
    vendor: intel
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    patterns:
      - 'XPU out of memory'
      - 'Allocation is out of device memory on current platform'
      - 'Current platform can NOT allocate memory block with size larger than'
    examples:
      match:
        - 'torch.OutOfMemoryError: XPU out of memory. Tried to allocate 2.00 GiB.'
        - 'RuntimeError: Current platform can NOT allocate memory block with size larger than 4GB! Tried to allocate 6.00 GiB'
      no_match:
        - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.'

  - id: xpu/no-device
    kind: driver
    title: No XPU device
    explanation: PyTorch sees no Intel GPU.
    vendor: intel
    generic: true
    role: symptom
    ask: [driver, runtime, gpu]
    patterns:
      - 'XPU device count is zero'
      - 'No XPU devices are available'
    examples:
      match:
        - 'RuntimeError: No XPU devices are available.'
      no_match:
        - 'Is XPU available: True'

  - id: xpu/operator-missing
    kind: other
    title: Operator not implemented for XPU
    explanation: PyTorch has no Intel GPU kernel for this operator.
    vendor: intel
    ask: [runtime]
    patterns:
      - 'operator ''(?<operation>[\w:.]{1,200})''? is not currently implemented for the XPU device'
    examples:
      match:
        - 'NotImplementedError: The operator ''aten::_linalg_eigh.eigenvalues'' is not currently implemented for the XPU device.'
      no_match:
        - 'NotImplementedError: The operator ''aten::_linalg_eigh.eigenvalues'' is not currently implemented for the MPS device.'

  - id: xpu/ipex-version-mismatch
    kind: load
    title: IPEX does not match PyTorch
    explanation: Intel Extension for PyTorch only works with the PyTorch release that it was built for.
    advice: Install the same major and minor version of both.
    vendor: intel
    generic: true
    ask: []
    patterns:
      - 'Extension for PyTorch\*? needs to work with PyTorch'
    examples:
      match:
        - 'ERROR! Intel® Extension for PyTorch* needs to work with PyTorch 2.3.*, but PyTorch 2.5.1 is found. Please switch to the matching version and run again.'
      no_match:
        - 'Intel® Extension for PyTorch* version 2.3.110+xpu'
