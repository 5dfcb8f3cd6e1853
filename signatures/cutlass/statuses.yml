# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: cutlass/status
    kind: library
    title: CUTLASS returned an error
    explanation: A CUTLASS operation could not be set up or launched for this problem on this GPU.
    vendor: nvidia
    patterns:
      - '(?:cutlass|CUTLASS|Cutlass).{0,200}Error (?<status>Internal|Misaligned Operand|Invalid (?:Data Type|Layout|Problem)|Not Supported|Workspace Null|Architecture Mismatch|Insufficient Driver|Memory Allocation)'
      - '(?:[Ee]rror|failed|status|returned|returns)\b.{0,60}\bkError(?<status>Internal|MisalignedOperand|Invalid(?:DataType|Layout|Problem)|NotSupported|WorkspaceNull|ArchMismatch|InsufficientDriver|MemoryAllocation)'
    generic: true
    ask: [gpu, runtime, reproducer]
    examples:
      match:
        - '[gemm_7.cu] Got cutlass error: Error Internal at: 88'
        - 'CUTLASS internal error - kErrorNotSupported 5'
      no_match:
        - 'case cutlass::Status::kErrorInternal:'
