# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: vllm/kv-cache-too-small
    kind: out-of-memory
    title: Too little memory for the KV cache
    explanation: After loading the model, too little GPU memory is left for the requested context length.
    advice: Lower `--max-model-len`, or raise `--gpu-memory-utilization`.
    patterns:
      - 'No available memory for the cache blocks'
      - 'is larger than the maximum number of tokens that can be stored in KV cache'
      - 'is larger than the available KV cache memory'
    unless:
      - 'raise ValueError'
    generic: true
    ask: [gpu, reproducer]
    examples:
      match:
        - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'
        - "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (9120)."
        - "ValueError: To serve at least one request with the model's max seq len (65536), (8.00 GiB KV cache is needed, which is larger than the available KV cache memory (3.10 GiB)."
      no_match:
        - 'GPU KV cache size: 91,200 tokens'

  - id: vllm/gpu-memory-in-use
    kind: out-of-memory
    title: GPU memory already in use
    explanation: Less GPU memory is free than the share that vLLM was told to take.
    advice: Stop other processes on the GPU, or lower `--gpu-memory-utilization`.
    patterns:
      - 'on startup is less than desired GPU memory utilization'
    generic: true
    ask: [gpu]
    examples:
      match:
        - 'ValueError: Free memory on device (9.1/23.6 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).'
      no_match:
        - 'gpu_memory_utilization=0.9'

  - id: vllm/bfloat16-unsupported
    kind: other
    title: GPU has no bfloat16
    explanation: The model asks for bfloat16, which needs compute capability 8.0 or newer.
    advice: Pass `--dtype=half`.
    vendor: nvidia
    patterns:
      - 'Bfloat16 is only supported on GPUs with compute capability'
    ask: [gpu]
    examples:
      match:
        - 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Quadro RTX 6000 GPU has compute capability 7.5.'
      no_match:
        - 'Casting torch.bfloat16 to torch.float16.'

  - id: vllm/quantization-unsupported
    kind: other
    title: Quantization not supported on this GPU
    explanation: This quantization method needs a newer GPU architecture.
    patterns:
      - 'quantization method (?<method>[\w-]{1,40}) is not supported for the current GPU'
    ask: [gpu]
    examples:
      match:
        - 'ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.'
      no_match:
        - 'awq quantization is not fully optimized yet.'

  - id: vllm/no-platform
    kind: driver
    title: vLLM found no device
    explanation: vLLM could not detect a GPU platform that this build supports.
    patterns:
      - 'Failed to infer device type'
    generic: true
    ask: [driver, runtime, gpu]
    examples:
      match:
        - 'RuntimeError: Failed to infer device type'
      no_match:
        - 'Automatically detected platform cuda.'

  - id: vllm/engine-failed
    kind: other
    title: vLLM engine stopped
    explanation: The engine process failed; its own error is further up.
    patterns:
      - 'Engine core initialization failed'
      - 'Engine process failed to start'
      - 'EngineCore (?:failed to start|encountered (?:an issue|a fatal error))'
      - 'AsyncEngineDeadError:'
    role: wrapper
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: Engine core initialization failed. See root cause above.'
        - 'RuntimeError: Engine process failed to start. See stack trace for the root cause.'
        - 'vllm.v1.engine.exceptions.EngineDeadError: EngineCore encountered an issue.'
        - 'vllm.engine.async_llm_engine.AsyncEngineDeadError: Background loop has errored already.'
      no_match:
        - 'Initializing a V1 LLM engine'
