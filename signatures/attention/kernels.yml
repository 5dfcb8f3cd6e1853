# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: attention/unsupported-gpu
    kind: other
    title: GPU too old for FlashAttention
    explanation: FlashAttention has no kernels for this GPU's architecture.
    advice: Select another attention implementation, such as PyTorch's own.
    patterns:
      - 'FlashAttention only supports (?:Ampere|Turing|Hopper) GPUs or newer'
    generic: true
    ask: [gpu]
    examples:
      match:
        - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
      no_match:
        - 'Using FlashAttention-2 backend.'

  - id: attention/no-operator
    kind: other
    title: No attention kernel for these inputs
    explanation: No installed attention kernel supports these inputs on this device.
    patterns:
      - 'No operator found for `?memory_efficient_attention'
      - 'No available kernel\. {1,2}Aborting execution'
    generic: true
    ask: [runtime, gpu, reproducer]
    examples:
      match:
        - 'NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:'
        - 'RuntimeError: No available kernel. Aborting execution.'
      no_match:
        - 'memory_efficient_attention.cutlassF: available'
