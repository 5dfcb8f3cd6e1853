# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: nvcc/undefined-identifier
    kind: compile
    title: Undefined identifier in CUDA code
    explanation: The code uses a name that this toolkit or target architecture does not declare.
    patterns:
      - 'error ?: identifier "(?<symbol>[^"]{1,200})" is undefined'
      - 'error ?: (?:namespace|class) "[^"]{1,200}" has no member "(?<symbol>[^"]{1,200})"'
      - '^identifier "(?<symbol>[^"]{1,200})" is undefined'
    unless:
      - 'identifier "_Float\d'
    ask: [runtime, reproducer]
    examples:
      match:
        - 'blur.cu(14): error: identifier "__hfma2" is undefined'
        - 'scan.cu(31): error: namespace "thrust" has no member "device"'
        - 'identifier "__hfma2" is undefined'
      no_match:
        - 'blur.cu(9): warning #177-D: variable "pitch" was declared but never referenced'

  - id: nvcc/no-matching-overload
    kind: compile
    title: No matching overload in CUDA code
    explanation: No single overload fits these arguments, often because the target architecture lacks the half or double variant.
    patterns:
      - 'error ?: (?:no|more than one) instance of (?:overloaded function|function template|constructor) "(?<function>[^"]{1,200})" matches'
      - 'error ?: (?:no|more than one) operator "(?<function>[^"]{1,10})" matches these operands'
    ask: [runtime, reproducer]
    examples:
      match:
        - 'sum.cu(22): error: no instance of overloaded function "atomicAdd" matches the argument list'
        - 'sum.cu(40): error: more than one operator "+" matches these operands:'
      no_match:
        - 'sum.cu(8): warning #611-D: overloaded virtual function "Layer::run" is only partially overridden'

  - id: nvcc/host-call-from-device
    kind: compile
    title: Host function called from device code
    explanation: Device code calls a function that is compiled only for the host.
    vendor: nvidia
    patterns:
      - 'error ?: calling a (?:constexpr )?__host__ function ?\("(?<function>[^"(]{1,200})'
    ask: [runtime, reproducer]
    examples:
      match:
        - 'blur.cu(7): error: calling a __host__ function("clamp") from a __global__ function("blur") is not allowed'
      no_match:
        - 'blur.cu(7): warning #20011-D: calling a __host__ function("clamp") from a __host__ __device__ function("blur") is not allowed'

  - id: nvcc/system-header-conflict
    kind: compile
    title: System headers too new for nvcc
    explanation: This toolkit cannot parse the installed C or C++ library's headers.
    vendor: nvidia
    patterns:
      - 'std_function\.h:\d{1,4}:\d{1,4}: error: parameter packs not expanded'
      - 'error: identifier "_Float(?:32|64|128)x?" is undefined'
      - 'mathcalls\.h\(\d{1,4}\): error: exception specification is incompatible'
    generic: true
    ask: [runtime, compiler]
    examples:
      match:
        - "/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':"
        - '/usr/include/stdlib.h(141): error: identifier "_Float32" is undefined'
        - '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'
      no_match:
        - "tuple.h:12:5: error: parameter packs not expanded with '...':"

  - id: nvcc/source-error
    kind: compile
    title: Error in CUDA source
    explanation: The CUDA compiler's front end rejected the source.
    patterns:
      - '\.cuh?\(\d{1,6}\): (?:catastrophic )?error(?: #\d{1,5}(?:-D)?)? ?: (?<reason>.{5,100})'
    role: symptom
    ask: [runtime, reproducer]
    examples:
      match:
        - 'blur.cu(19): error: a value of type "const char *" cannot be used to initialize an entity of type "int"'
      no_match:
        - 'blur.cu(19): warning #550-D: variable "sum" was set but never used'

  - id: nvcc/errors-detected
    kind: compile
    title: CUDA compilation failed
    explanation: The CUDA compiler counted errors, which it printed above this line.
    vendor: nvidia
    patterns:
      - 'errors? detected in the compilation of'
    role: wrapper
    generic: true
    ask: [runtime, reproducer]
    examples:
      match:
        - '2 errors detected in the compilation of "blur.cu".'
      no_match:
        - '2 warnings generated when compiling for sm_80.'

  - id: nvcc/crash
    kind: compiler-crash
    title: CUDA compiler crashed
    explanation: One of the programs that nvcc runs crashed.
    vendor: nvidia
    patterns:
      - '''(?<tool>cicc|cudafe\+\+|ptxas|nvlink|fatbinary)'' died (?:due to signal (?:11|6|4|7|8)\b|with status 0x)'
      - '\.cuh?\(\d{1,6}\): (?:error: )?[Ii]nternal (?:Compiler )?[Ee]rror'
      - 'Internal Compiler Error \(codegen\)'
      - 'ptxas (?:fatal|error) {0,8}: [Ii]nternal (?:[Cc]ompiler )?[Ee]rror'
      - 'Internal error: assertion failed at: "'
    generic: true
    ask: [runtime, compiler, reproducer]
    examples:
      match:
        - "nvcc error   : 'cicc' died due to signal 11 (Invalid memory reference)"
        - "nvcc error   : 'cudafe++' died with status 0xC0000005 (ACCESS_VIOLATION)"
        - 'scan.cu(88): internal error: assertion failed at: "lower_init.c", line 1204'
        - 'ptxas fatal   : Internal error: overlapping offsets'
        - 'Internal Compiler Error (codegen): "bad output"'
      no_match:
        - "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"

  - id: nvcc/out-of-memory
    kind: out-of-memory
    title: CUDA compiler ran out of memory
    explanation: The compiler could not allocate memory or was killed, which nearly always means that the machine ran out of it.
    advice: Build with fewer parallel jobs or for fewer GPU architectures.
    vendor: nvidia
    patterns:
      - '''(?:cicc|cudafe\+\+|ptxas)'' died due to signal 9\b'
      - 'ptxas fatal {0,8}: Memory allocation failure'
      - '[Cc]atastrophic error: out of memory'
    generic: true
    ask: []
    examples:
      match:
        - "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"
        - 'ptxas fatal   : Memory allocation failure'
        - 'gemm.cu(412): catastrophic error: out of memory'
      no_match:
        - "nvcc error   : 'cicc' died due to signal 11 (Invalid memory reference)"
