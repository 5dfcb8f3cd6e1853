# yaml-language-server: $schema=../../schemas/signatures.schema.json
signatures:
  - id: host/kernel-oops
    kind: memory-fault
    title: Linux kernel oops
    explanation: Code in the kernel or in one of its drivers touched invalid memory.
    generic: true
    patterns:
      - 'BUG: (?:unable to handle (?:kernel|page fault)|kernel NULL pointer dereference)'
      - 'Unable to handle kernel (?:NULL pointer dereference|paging request)'
      - 'general protection fault(?:, probably for non-canonical address|: 0000 \[#)'
    ask: [driver, gpu]
    examples:
      match:
        - 'BUG: kernel NULL pointer dereference, address: 0000000000000008'
        - 'Unable to handle kernel paging request at virtual address ffff800012340000'
        - 'general protection fault, probably for non-canonical address 0xdead000000000108: 0000 [#1] SMP'
      no_match:
        - 'BUG: the slider jumps when dragged'

  - id: host/kernel-bug
    kind: other
    title: Linux kernel BUG
    explanation: A consistency check failed inside the kernel or one of its drivers.
    patterns:
      - 'kernel BUG at (?:\S{0,200}/)?(?<module>[\w-]{1,80}\.[ch]):\d'
      - 'BUG: (?<reason>scheduling while atomic|sleeping function called from invalid context|Bad page state)'
    ask: [driver, gpu]
    examples:
      match:
        - 'kernel BUG at mm/slub.c:379!'
        - 'BUG: scheduling while atomic: demo/4120/0x00000002'
      no_match:
        - 'Is this a kernel bug at all?'

  - id: host/kernel-panic
    kind: other
    title: Linux kernel panic
    explanation: The kernel met an error that it cannot survive and halted.
    role: symptom
    patterns:
      - 'Kernel panic - not syncing: '
    ask: [driver, gpu]
    examples:
      match:
        - 'Kernel panic - not syncing: Fatal exception in interrupt'
      no_match:
        - 'Command line: quiet panic=10'

  - id: host/kernel-lockup
    kind: hang
    title: Linux kernel lockup
    explanation: A CPU or a task made no progress inside the kernel for a long time.
    generic: true
    role: symptom
    patterns:
      - '(?:soft lockup - CPU#\d|Watchdog detected hard LOCKUP|rcu_(?:sched|preempt) (?:self-)?detected stall)'
      - 'task .{1,60}:\d{1,8} blocked for more than \d{1,6} seconds'
    ask: [driver, gpu]
    examples:
      match:
        - 'watchdog: BUG: soft lockup - CPU#3 stuck for 22s! [demo:4120]'
        - 'INFO: task kworker/u16:2:412 blocked for more than 120 seconds.'
      no_match:
        - 'NMI watchdog: Enabled. Permanently consumes one hw-PMU counter.'
