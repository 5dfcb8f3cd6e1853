# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: mps/out-of-memory
    kind: out-of-memory
    title: MPS out of memory
    explanation: PyTorch reached its limit for memory on the Apple GPU.
    generic: true
    vendor: apple
    patterns:
      - 'MPS backend out of memory'
    ask: [gpu]
    examples:
      match:
        - 'RuntimeError: MPS backend out of memory (MPS allocated: 5.10 GB, other allocations: 1.20 GB, max allowed: 6.77 GB).'
      no_match:
        - 'torch.backends.mps.is_available()'

  - id: mps/operator-not-implemented
    kind: other
    title: Operator not implemented for MPS
    explanation: This version of PyTorch has no Apple GPU kernel for the operator.
    advice: Setting `PYTORCH_ENABLE_MPS_FALLBACK=1` runs such operators on the CPU, more slowly.
    vendor: apple
    patterns:
      - 'The operator ''(?<operation>[\w:.]{1,200})'' is not current(?:ly)? implemented for the MPS device'
      - 'Could not run ''(?<operation>[\w:.]{1,200})'' with arguments from the ''(?:Sparse)?MPS'' backend'
    ask: []
    examples:
      match:
        - 'NotImplementedError: The operator ''aten::linalg_eig'' is not currently implemented for the MPS device.'
        - 'NotImplementedError: Could not run ''aten::linalg_eig'' with arguments from the ''MPS'' backend.'
      no_match:
        - 'UserWarning: The operator ''aten::linalg_eig'' is not currently supported on the MPS backend and will fall back to run on the CPU.'

  - id: mps/unsupported-type
    kind: other
    title: Data type not supported by MPS
    explanation: The Apple GPU back end has no support for this data type, on this system or at all.
    vendor: apple
    patterns:
      - 'Cannot convert a MPS Tensor to (?<type>\w{1,30}) dtype'
      - 'Trying to convert (?<type>\w{1,30}) to the MPS backend but it does not have support'
      - 'Error: (?:MPS )?(?<type>BFloat16) is (?:not|only) supported on (?:MPS|MacOS)'
    ask: [reproducer]
    examples:
      match:
        - 'TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn''t support float64.'
        - 'TypeError: Trying to convert Float8_e4m3fn to the MPS backend but it does not have support for that dtype.'
        - 'TypeError: BFloat16 is not supported on MPS'
      no_match:
        - 'Is BFloat16 supported on MPS?'

  - id: mps/tensor-not-on-device
    kind: other
    title: Tensor not on the MPS device
    explanation: An operation on the Apple GPU received a tensor that is still on the CPU.
    generic: true
    vendor: apple
    patterns:
      - 'Placeholder storage has not been allocated on MPS device'
    ask: [reproducer]
    examples:
      match:
        - 'RuntimeError: Placeholder storage has not been allocated on MPS device!'
      no_match:
        - 'The model is allocated on the MPS device.'

  - id: mps/graph-rejected
    kind: library
    title: MPS graph rejected
    explanation: Metal Performance Shaders refused an operation's types or shapes while building its graph.
    vendor: apple
    patterns:
      - 'error: (?:''mps\.\w{1,60}'' op |input types ''.{1,200}'' are not broadcast compatible)'
    ask: [driver, gpu, reproducer]
    examples:
      match:
        - 'loc("mps_add"("MPSGraphUtilities.mm":228:0)): error: input types ''tensor<1x8xf16>'' and ''tensor<1xf32>'' are not broadcast compatible'
        - 'error: ''mps.add'' op requires the same element type for all operands and results'
      no_match:
        - 'error: ''arith.addf'' op requires the same type for all operands and results'
