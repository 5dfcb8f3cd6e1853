import { Writer } from './words.js';

export const KIB = 1024;

const clock = (w: Writer): string => `${w.between(10, 23)}:${w.between(10, 59)}:${w.between(10, 59)}`;
const phrase = (w: Writer): string => w.times(4, 10, () => w.word()).join(' ');

/** What builds, tests and training runs print while all is well. */
const ROUTINE_LINES: ((w: Writer) => string)[] = [
  (w) => `[${String(w.between(1, 99)).padStart(3)}%] Building CXX object ${w.path()}/${w.name()}.cpp.o`,
  (w) => `-- Looking for ${w.name()}.h - found`,
  (w) =>
    `2024-03-${w.between(10, 28)} ${clock(w)},${w.between(100, 999)} INFO ${w.term()}.${w.term()}: ${phrase(w)}`,
  (w) =>
    `I0312 ${clock(w)}.${w.between(100_000, 999_999)} ${w.between(1000, 9999)} ${w.name()}.cc:${w.between(9, 900)}] ${phrase(w)}`,
  (w) =>
    `step ${w.between(1, 90_000)} | loss ${w.next().toFixed(4)} | ${w.between(90, 900)} ms | ${w.between(1, 80)} GiB`,
  (w) => `tests/${w.path()}.py::test_${w.name()} PASSED [${w.between(10, 99)}%]`,
  (w) => `Collecting ${w.term()}==${w.between(0, 9)}.${w.between(0, 30)}.${w.between(0, 9)}`,
  (w) => `/usr/bin/c++ -O2 -std=c++17 -I/home/dev/${w.path()} -D${w.name().toUpperCase()} -c ${w.path()}.cpp`,
  (w) => `Loaded ${w.name()} at 0x${w.hex(12)} (${w.between(100, 900_000)} bytes)`,
];

const WARNINGS: ((w: Writer) => string)[] = [
  (w) => `${w.path()}.cpp:${w.between(9, 900)}:9: warning: unused variable '${w.name()}' [-Wunused-variable]`,
  (w) => `/opt/venv/lib/${w.path()}.py:${w.between(9, 900)}: UserWarning: ${w.name()} is deprecated`,
  (w) => `-- Performing Test HAVE_${w.name().toUpperCase()} - Failed`,
];
const WARNING_SHARE = 0.03;

function traceback(w: Writer, error: string): string[] {
  const frame = (): string[] => [
    `  File "/opt/venv/lib/${w.path()}.py", line ${w.between(9, 900)}, in ${w.name()}`,
    `    return self.${w.name()}(${w.term()}, ${w.term()})`,
  ];
  return ['Traceback (most recent call last):', ...w.times(2, 5, frame).flat(), error];
}

function backtrace(w: Writer): string[] {
  return w
    .times(
      3,
      7,
      () => `0x0000${w.hex(12)} in ${w.term()}::${w.name()}(int) at ${w.path()}.cpp:${w.between(9, 900)}`,
    )
    .map((frame, depth) => `#${depth} ${frame}`);
}

const FAILURES: ((w: Writer) => string[])[] = [
  (w) => traceback(w, 'RuntimeError: CUDA error: an illegal memory access was encountered'),
  (w) =>
    traceback(w, `torch.OutOfMemoryError: CUDA out of memory. Tried to allocate ${w.between(2, 900)}.00 MiB`),
  (w) => traceback(w, 'RuntimeError: HIP error: invalid device function'),
  (w) =>
    traceback(
      w,
      `ImportError: lib${w.term()}.so.${w.between(1, 12)}: cannot open shared object file: No such file or directory`,
    ),
  (w) => traceback(w, `ValueError: ${phrase(w)}`),
  (w) => [
    `${w.path()}.cu:${w.between(9, 900)}: CUDA driver error 'CUDA_ERROR_INVALID_PTX' (218) in ${w.name()}`,
  ],
  (w) => [
    `/usr/bin/ld: ${w.name()}.o: undefined reference to \`${w.name()}'`,
    'collect2: error: ld returned 1 exit status',
  ],
  (w) => [
    `${w.path()}.cpp:${w.between(9, 900)}:5: error: use of undeclared identifier '${w.name()}'`,
    'make: *** [Makefile:91: all] Error 2',
  ],
  (w) => [
    `opt: ${w.path()}.cpp:${w.between(9, 900)}: void ${w.name()}(): Assertion \`${w.name()} != nullptr' failed.`,
    ...backtrace(w),
  ],
  (w) => ['Segmentation fault (core dumped)', ...backtrace(w)],
];

export function routineLine(w: Writer): string {
  return w.pick(w.chance(WARNING_SHARE) ? WARNINGS : ROUTINE_LINES)(w);
}

export function failureLines(w: Writer): string[] {
  return w.pick(FAILURES)(w);
}

/** Exactly `length` characters of what `make` gives. */
export function filled(length: number, make: (count: number) => string): string {
  const parts: string[] = [];
  for (let size = 0; size < length; size += parts.at(-1)?.length ?? 0) parts.push(make(parts.length));
  return parts.join('').slice(0, length);
}

/** A pasted log of routine lines and a few warnings, which ends in a failure. */
export function ordinaryLog(length: number): string {
  const writer = new Writer(2);
  const start = 'Training stops on my A100 with driver 535.104.05 and CUDA 12.2:\n\n```\n';
  const end = `\n${traceback(writer, 'RuntimeError: CUDA error: misaligned address').join('\n')}\n\`\`\`\n`;
  return start + filled(length - start.length - end.length, () => `${routineLine(writer)}\n`) + end;
}
