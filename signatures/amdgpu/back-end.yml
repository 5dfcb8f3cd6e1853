# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: amdgpu/occupancy-target
    kind: compile
    title: Occupancy target not met
    explanation: The kernel needs too many registers or too much shared memory to reach the occupancy that its launch bounds ask for.
    vendor: amd
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'failed to meet occupancy target(?: given by ''amdgpu-waves-per-eu'' in ''(?<kernel>[^'']{1,400})'')?'
    unless:
      - 'warning: .{0,200}failed to meet occupancy target'
    examples:
      match:
        - 'conv.cpp:6:60: error: failed to meet occupancy target given by ''amdgpu-waves-per-eu'' in ''conv_bwd'': desired occupancy was 2, final occupancy is 1 [-Werror,-Wpass-failed]'
      no_match:
        - 'conv.cpp:6:60: warning: failed to meet occupancy target given by ''amdgpu-waves-per-eu'' in ''conv_bwd'': desired occupancy was 2, final occupancy is 1 [-Wpass-failed]'

  - id: amdgpu/local-memory-limit
    kind: compile
    title: Too much shared memory
    explanation: The kernel declares more shared memory (LDS) than a work-group can have on this GPU.
    vendor: amd
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'local memory \(\d{1,12}\) exceeds limit \(\d{1,12}\)(?: in (?:function )?''(?:void )?(?<kernel>[\w:]{1,400}))?'
      - 'local memory limit exceeded \(\d{1,12}\)(?: in (?<kernel>\w{1,400}))?'
    examples:
      match:
        - 'tile.cpp:27:17: error: local memory (81920) exceeds limit (65536) in ''void transpose<128>(float*)'''
        - 'error: local memory limit exceeded (81920) in transpose'
      no_match:
        - 'Local memory size: 65536 (64KiB)'

  - id: amdgpu/stack-frame-limit
    kind: compile
    title: Kernel stack too large
    explanation: The kernel needs more private memory for each thread than the GPU can address.
    vendor: amd
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'error: .{0,100}stack frame size \(\d{1,12}\) exceeds limit \((?:131|262)\d{3}\)(?: in (?:function )?''(?:void )?(?<kernel>[\w:]{1,400}))?'
      - 'error: .{0,100}stack size limit exceeded \(\d{1,12}\) in (?<kernel>\w{1,400})'
    examples:
      match:
        - 'error: stack frame size (400016) exceeds limit (131056) in function ''integrate'''
      no_match:
        - 'main.c:4:5: warning: stack frame size (4120) exceeds limit (2048) in ''main'' [-Wframe-larger-than]'

  - id: amdgpu/illegal-instruction
    kind: compiler-crash
    title: Back end produced an illegal instruction
    explanation: The AMDGPU back end generated an instruction that the target GPU does not allow.
    vendor: amd
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'Illegal instruction detected: (?<reason>[A-Za-z*][\w *+/-]{0,100})'
      - '(?<reason>illegal (?:VGPR to SGPR|SGPR to VGPR) copy)'
    examples:
      match:
        - 'error: Illegal instruction detected: Invalid dpp_ctrl value: broadcasts are not supported on GFX10+'
        - 'error: <unknown>:0:0: in function scan void (ptr): illegal VGPR to SGPR copy'
      no_match:
        - 'Illegal instruction (core dumped)'

  - id: amdgpu/register-spill-failed
    kind: compiler-crash
    title: Back end could not spill registers
    explanation: The AMDGPU back end ran out of scalar registers at a point where it cannot move them to memory.
    vendor: amd
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'unhandled SGPR spill to memory'
      - 'Error while trying to spill [SVA]GPR'
    examples:
      match:
        - 'error: unhandled SGPR spill to memory'
      no_match:
        - 'remark: gemm.hip:12:0: SGPRs Spill: 4 [-Rpass-analysis=kernel-resource-usage]'

  - id: amdgpu/target-id-mismatch
    kind: compile
    title: Assembly is for another GPU target
    explanation: The assembly's target directives disagree with the architecture, or the `xnack` and `sramecc` settings, that it is assembled for.
    vendor: amd
    generic: true
    ask: [runtime, gpu]
    patterns:
      - 'error: \.amd(?:hsa|gcn)_\w{1,60} (?:directive''s target id \S{1,80} )?does not match'
      - 'error: target must match options'
    examples:
      match:
        - 'kernel.s:32:4: error: .amdhsa_reserve_xnack_mask does not match target id'
      no_match:
        - '.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"'

  - id: amdgpu/instruction-not-supported
    kind: compile
    title: Instruction not on this GPU
    explanation: The source uses an instruction or built-in that the target architecture does not have.
    vendor: amd
    ask: [runtime, gpu, reproducer]
    patterns:
      - '''(?<function>__builtin_amdgcn_\w{1,100})'' needs target feature'
      - 'error: instruction not supported on this GPU'
    examples:
      match:
        - 'gemm.hip:40:9: error: ''__builtin_amdgcn_mfma_f32_32x32x8f16'' needs target feature mai-insts'
        - '<inline asm>:1:2: error: instruction not supported on this GPU'
      no_match:
        - 'acc = __builtin_amdgcn_mfma_f32_32x32x8f16(a, b, acc, 0, 0, 0);'

  - id: amdgpu/unsupported-construct
    kind: compile
    title: Construct not supported on the GPU
    explanation: The kernel uses a kind of call, allocation or initialiser that the AMDGPU back end cannot compile.
    vendor: amd
    ask: [runtime, gpu, reproducer]
    patterns:
      - 'unsupported (?:indirect )?call to (?:variadic )?function (?<function>[\w.]{1,400})'
      - 'in function .{1,400}: (?<construct>unsupported (?:dynamic alloca|initializer for address space))'
    examples:
      match:
        - '<unknown>:0:0: in function hash void (i32): unsupported call to function next_key'
        - 'error: <unknown>:0:0: in function sort void (i32): unsupported dynamic alloca'
      no_match:
        - 'note: call to function ''next_key'' that is neither visible in the template definition'
