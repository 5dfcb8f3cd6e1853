# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: triton/out-of-resources
    kind: launch
    title: Triton kernel needs too many resources
    explanation: The kernel's configuration needs more shared memory or threads than this GPU has.
    patterns:
      - 'out of resource: (?<resource>shared memory|threads|tensor memory|registers)'
    generic: true
    ask: [driver, runtime, gpu, reproducer]
    examples:
      match:
        - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
      no_match:
        - 'clEnqueueNDRangeKernel: out of resources'

  - id: triton/compilation-error
    kind: compile
    title: Triton rejected a kernel
    explanation: Triton's front end could not compile the kernel's Python source.
    patterns:
      - '(?:CompilationError|UnsupportedLanguageConstruct|CompileTimeAssertionFailure): at \d{1,5}:\d{1,4}'
    generic: true
    ask: [compiler, reproducer]
    examples:
      match:
        - 'triton.compiler.errors.CompilationError: at 14:8:'
      no_match:
        - 'from triton.compiler.errors import CompilationError'

  - id: triton/unsupported-type
    kind: compile
    title: Data type not supported on this GPU
    explanation: Triton cannot compile this 8-bit float type for this GPU's architecture.
    patterns:
      - 'type (?<type>fp8\w{1,12}) not supported in this architecture'
      - '\b(?<type>fp8\w{1,12}) data type is not supported on CUDA arch'
    generic: true
    ask: [compiler, gpu]
    examples:
      match:
        - 'ValueError("type fp8e4nv not supported in this architecture. The supported fp8 dtypes are (''fp8e4b15'', ''fp8e5'')")'
        - 'AssertionError: fp8e4nv data type is not supported on CUDA arch < 89'
        - |
          CompilationError: at 1:0:
          def fill(out):
          ^
          ValueError("type fp8e4nv not supported in this architecture.")
      no_match:
        - 'Using kv cache dtype fp8_e4m3'

  - id: triton/assertion
    kind: compiler-crash
    title: Assertion in the Triton compiler
    explanation: An internal check failed in one of Triton's compiler passes.
    patterns:
      - '(?:mlir::triton|/Triton\w{0,30}/).{0,600}Assertion [`''‘](?<assertion>.{1,300}?)[''’] failed'
      - "Assertion [`'‘](?<assertion>.{0,200}(?:[Mm]maLayout|layout conversion).{0,100}?)['’] failed"
    requires:
      - '[Tt]riton|MmaLayout'
    ask: [compiler, gpu, reproducer]
    examples:
      match:
        - 'python: /src/lib/Dialect/TritonGPU/IR/Dialect.cpp:52: unsigned int rank(Attribute): Assertion `0 && "not implemented"'' failed.'
        - 'Assertion `!srcMmaLayout && "Unexpected layout conversion"'' failed.'
      no_match:
        - "planner: plan.c:12: main: Assertion `count > 0' failed."

  - id: triton/pass-failed
    kind: compiler-crash
    title: Triton compiler pass failed
    explanation: One of Triton's MLIR passes failed; the diagnostic above this line says which.
    patterns:
      - 'PassManager::run failed'
      - 'Failures have been detected while processing an MLIR pass pipeline'
    role: wrapper
    generic: true
    ask: [compiler, gpu, reproducer]
    examples:
      match:
        - 'RuntimeError: PassManager::run failed'
        - 'k.py:9:0: error: Failures have been detected while processing an MLIR pass pipeline'
      no_match:
        - '#7 0x00007f3a in mlir::PassManager::run(mlir::Operation*)'
