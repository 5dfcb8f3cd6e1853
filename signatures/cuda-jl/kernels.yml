# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cuda-jl/invalid-ir
    kind: compile
    title: Julia code cannot run on the GPU
    explanation: The kernel uses dynamic dispatch, allocation or another feature that GPU code cannot.
    patterns:
      - 'InvalidIRError: compiling'
      - 'GPU compilation of (?:MethodInstance|kernel|#?\w{1,80}!?\().{0,600} failed'
      - 'KernelError: (?:passing (?:and using )?non-bitstype argument|kernel returns a value)'
    generic: true
    ask: [compiler, reproducer]
    examples:
      match:
        - 'ERROR: InvalidIRError: compiling MethodInstance for blur!(::CuDeviceVector{Float32, 1}) resulted in invalid LLVM IR'
        - |
          ERROR: GPU compilation of MethodInstance for blur!(::Vector{Float32}) failed
          KernelError: passing and using non-bitstype argument
      no_match:
        - '@test_throws InvalidIRError compile(blur!)'

  - id: cuda-jl/kernel-exception
    kind: memory-fault
    title: Exception in a Julia kernel
    explanation: A kernel threw an exception on the GPU, most often a bounds error.
    advice: Start Julia with `-g2` for a stack trace from the device.
    patterns:
      - 'KernelException: exception thrown during kernel execution'
      - 'was thrown during kernel execution'
    generic: true
    ask: [driver, runtime, reproducer]
    examples:
      match:
        - 'ERROR: KernelException: exception thrown during kernel execution on device NVIDIA A100'
        - 'ERROR: a BoundsError was thrown during kernel execution on thread (33, 1, 1) in block (1, 1, 1).'
      no_match:
        - '@test_throws CUDA.KernelException synchronize()'

  - id: cuda-jl/scalar-indexing
    kind: other
    title: Scalar indexing of a GPU array
    explanation: Code written for CPU arrays read a GPU array one element at a time.
    patterns:
      - '[Ss]calar (?:indexing|getindex|setindex!) is disallowed'
    generic: true
    ask: [reproducer]
    examples:
      match:
        - 'ERROR: Scalar indexing is disallowed.'
      no_match:
        - 'Warning: Performing scalar indexing on task Task (runnable)'
