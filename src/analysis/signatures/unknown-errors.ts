import type { Kind } from '../logs/vocabulary.js';
import type { Span } from './compiled-signature.js';

/**
 * How surely a line of some shape is the error. A `firm` line is, a `loose` one may be, and a `closing` one, such as
 * "Aborted", only follows the real error.
 */
export type Firmness = 'firm' | 'loose' | 'closing';

export interface UnknownError extends Span {
  kind: Kind;
  by: Firmness;
}

interface Shape {
  pattern: RegExp;
  firmness: Firmness;
  kind?: Kind;
}

const CUE =
  /err|fail|exception|panic|assert|abort|fault|fatal|core dumped|cannot|can't|unable|could not|couldn't|not found|no such|denied|signal|sigabrt|what\(\)|^e: |killed|not recognized|undefined|\*\*\* |unreachable|terminate called/;

/** The ways in which tools say that something failed. The first that fits a line decides. */
const SHAPES: Shape[] = [
  {
    pattern:
      /\*\*\* .{0,200}Error \d|\berror: (?:aborting due to|could not compile|command .{0,200} failed|subprocess-exited)|^(?:\[[\w -]{1,40}\] )?(?:FAILED|Build FAILED)\b|^--- FAIL: |\bTest +#\d{1,5}: \S{1,200} [. ]{0,200}\*\*\*Failed|^(?:ERROR|FAIL): test\w{0,200} \(|^Assertion failed!$|final link failed: |Exception in ASGI application|\d root error\(s\) found|CalledProcessError: |subprocess was killed by signal \(Broken pipe\)|returned (?:\d+ exit status|non-zero exit|an error code)/,
    firmness: 'closing',
  },
  {
    pattern: /internal compiler error:|LLVM ERROR:|UNREACHABLE executed/,
    firmness: 'firm',
    kind: 'compiler-crash',
  },
  {
    pattern:
      /\bAssertion (?:[`'"‘].{1,600} failed|failed[:!])|\bassertion (?:`.{1,200}` )?failed:|\bCheck failed: |\bASSERT(?:ION)?(?: FAILED|\(.{1,200} failed)/,
    firmness: 'firm',
  },
  {
    pattern:
      /\b(?:thread|task) '[^']{0,80}' (?:\(\d+\) )?(?:panicked|failed) at|^(?:thread \d{1,10} )?panic: \S|^fatal error: [a-z ]+$/,
    firmness: 'firm',
  },
  // On Windows, GoogleTest words a failed check as the compiler words an error.
  {
    pattern: /\(\d{1,6}\): error: (?:Expected(?: equality|: )|Value of: |The difference between)/,
    firmness: 'firm',
    kind: 'other',
  },
  { pattern: /\(\d{1,6}\): error: Failed$/, firmness: 'closing', kind: 'other' },
  { pattern: /\.(?:c|cc|cpp|cu|cuh|h|m):\d{1,6}: [Ff]atal error$/, firmness: 'firm' },
  {
    pattern:
      /(?:\.\w{1,6}|>)"?(?::\d{1,6}(?::\d{1,5})?(?:: \d{1,6}:\d{1,5})?\)?:?|\(\d{1,6}(?:, ?\d{1,5})?\) ?:) (?:fatal |catastrophic )?error(?: [A-Z#]{1,3}[\d-]{1,6}D?)?: ?\S|\berror\[E\d{4}\]:/,
    firmness: 'firm',
    kind: 'compile',
  },
  {
    pattern:
      /\b(?:[A-Z]\w{0,60}(?:Error|Exception)|Exception|\w\.(?:Error|error))(?: \[\w{1,40}\]| \(0x\w{1,8}\))?: +\S|\bwhat\(\): +\S|(?<!raise )\b[A-Z]\w{1,60}Error\(['"]\w{1,40} \w|\bstd::\w{1,30}_(?:error|argument|range): \S/,
    firmness: 'firm',
  },
  {
    pattern: /\bAn error occurred \(\w{1,80}\) when|^[A-Z]\w{1,40}Error in [^:]{1,80}: \S/,
    firmness: 'firm',
  },
  { pattern: /^(?:\w{1,40}\.){0,8}[A-Z]\w{1,60}(?:Error|Exception)$/, firmness: 'loose' },
  {
    pattern: /\bterminate called |\bAborted \(core dumped\)|^Aborted$|^Killed$|\bAbort trap: 6|\bSIGABRT\b/,
    firmness: 'closing',
  },
  {
    pattern: /\bSegmentation fault\b|\bsignal:? SIG(?:SEGV|BUS)\b|\bBus error\b/,
    firmness: 'closing',
    kind: 'memory-fault',
  },
  { pattern: /\(core dumped\)|\breceived signal SIG(?:ILL|FPE)/, firmness: 'closing' },
  {
    pattern:
      /(?:^|[\s:[*(])(?:[Ee]rror|ERROR|[Ff]atal|FATAL)(?: ?[:!]|\]:?|\*) +(?!0\b|[Nn]one\b|N\/A)\S.{4}|^E: \S|^(?:CMake Error|ERROR) \S|(?:<Error>|<Critical>|\[E\]|\|E\||\(EE\)) .{0,300}(?:[Ff]ail|[Cc]annot|[Uu]nable)|\w\(\): [^=]{0,60}\berror = -?[1-9]\d*\b(?!\.)|^Error [a-z]{2,20}ing [^:]{1,80}: \S|^Unhandled exception[:.] \S|^\S*sh: \d+: \S+: not found$|^Error in \S{1,100} ?: |^Error (?:in|during|while) (?:\w{1,30} ){1,3}\w{1,30}: [a-z]|\blevel=(?:error|ERROR|fatal) |^\S{1,200}:\d+: Failure$/,
    firmness: 'loose',
  },
  {
    pattern:
      /: (?:command not found|No such file or directory|Permission denied)\b|\bfailed(?:: | with (?:error|status|code|exit)| \((?:\w{1,10} ?[=:]? )?-\d{1,5}\))|^(?:Failed to|Unable to|Could not|Cannot) \w.{0,200}(?:: |\(-\d+\)|\(err(?:or)?\b)|^(?:[a-z]|[A-Z][a-z]*[A-Z])[\w./-]{1,40}: (?:\w{1,20}: )?(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]annot) \w/,
    firmness: 'loose',
  },
  // Go's compiler gives a place, and no word of an error.
  {
    pattern: /(?<!\S)[\w./\\-]{1,200}\.go:\d{1,6}(?::\d{1,4})?: (?:undefined|cannot|invalid|syntax error)\b/,
    firmness: 'loose',
    kind: 'compile',
  },
  // What the program was doing, or whom it asked, and then what went wrong.
  { pattern: /(?:^|: )[Ee]rror (?:[a-z]{2,20}ing|response from) [^:]{1,80}: \S/, firmness: 'loose' },
  {
    pattern:
      /is not recognized as an internal or external command|^Exception Code: 0x|^\S{1,200}:\d{1,6}: \*\*\* \S|: can't open file /,
    firmness: 'loose',
  },
  // A numbered error, or a log level that is spelt otherwise.
  {
    pattern:
      /(?:^|: )(?:[Ff]atal )?(?:[Ee]rror|ERROR) #?[A-Z]{0,3}-?[1-9]\d{0,5}: +[A-Za-z]|(?:^|\] ?)(?:\[(?:ERR!?|FATAL|CRITICAL)\]:?|FATAL|ERR:|CRITICAL:) +[A-Za-z]\S* \S/,
    firmness: 'loose',
  },
  // A GPU API's error under a number or a mark that the status table does not know.
  {
    pattern:
      /\b(?:CUDA|OpenCL|Vulkan|HIP|OptiX) (?:[Ee]rror|ERROR)(?: code)?(?:[ :(=]{1,3}-?[1-9]\d{0,9}(?![\w.])| ?!!)/,
    firmness: 'loose',
  },
  // A call or a step that is said to have failed.
  {
    pattern:
      /(?:^|[:\]] )(?:[a-z]{2,12}(?:[A-Z]|_[a-z])[\w:]{2,60}(?:\(\))? failed(?:[.!]?$| with -?\d| -?\d| \()|(?:Failed|Unable) to \w[^:]{1,120}(?:[.,!] [Ee]rror| with error)(?: code)? -?\d)/,
    firmness: 'loose',
  },
  // A message that the reporter quotes.
  {
    pattern:
      /(?<=(?:\b[Ee]rror|\b(?:[Ee]rror|with(?: the)?) message|\b(?:fail(?:s|ed)?|crash(?:es|ed)?|aborts?) with)(?: is|(?: popped up| appears)? saying| stating| (?:that )?says)?:? ["“`])(?=\S+ \S+ \S)[^"”`]{12,400}(?=["”`])/,
    firmness: 'loose',
  },
];

/** Lines that look like errors and turn up in the logs of healthy systems. */
export const HARMLESS =
  /module verification failed|^\d+\s+\S+: No such file|\bINFO\b(?!.*[Ee]rror)|Errors? (?:[Cc]orrection|[Cc]ount)|\b[Ee]rror: *[-+]?(?:\d+,|\d+\.\d|\de-)|^Expected\b/;

/** What an unknown error's own words say of its kind. The first that fits decides. */
const KIND_WORDS: [Kind, RegExp][] = [
  [
    'out-of-memory',
    /out of (?:\w+ )?memory|OutOfMemory|\bMemoryError|bad_alloc|(?:failed to|cannot|unable to|could not) allocate|allocation fail/i,
  ],
  [
    'link',
    /undefined reference|unresolved external|multiple definition|duplicate symbol|\b(?:ld|lld|nvlink): error/i,
  ],
  [
    'load',
    /ImportError|ModuleNotFound|DllNotFound|UnsatisfiedLink|(?:shared|dynamic) (?:object|librar)|dlopen|undefined symbol/i,
  ],
  [
    'memory-fault',
    /segmentation|SIGSEGV|access ?violation|illegal (?:memory|address)|page fault|double free/i,
  ],
  ['compiler-crash', /(?:llvm|mlir|clang)(?:::|\/lib\/).{0,600}Assertion|thread 'rustc'|task 'rustc'/],
  ['communication', /\b(?:[NR]CCL|MPI_\w+|gloo|UCX)\b/],
  ['hang', /(?<!resource )deadlock|watchdog|device (?:was |is )?lost|GPU (?:hang|reset)/i],
  ['launch', /(?:failed|unable) to launch (?:\w+ ){0,2}kernel|kernel launch fail/i],
  ['kernel-image', /code object|kernel image|(?:find|load) (?:\w+ )?kernel\b(?! module)/i],
  [
    'driver',
    /\bno (?:\w+ ){0,2}(?:GPUs?|devices?|platforms?) (?:\w+ )?(?:found|available|detected)|(?<!(?:storage |graph)driver.{0,40}|storage )driver (?:is )?(?:not|too old|version)/i,
  ],
  ['library', /\b(?:cu|roc|hip)(?:blas|dnn|solver|sparse|fft|rand)|miopen|onednn|tensorrt/i],
  [
    'compile',
    /Compil(?:e|ation)Error|compilation failed|failed to compile|^(?:clang|gcc|g\+\+|cc1|nvcc|hipcc)\S* ?: /i,
  ],
];

export function mayHoldUnknownError(lower: string): boolean {
  return CUE.test(lower);
}

/** Recognises an error by its shape alone. */
export function readUnknownError(line: string): UnknownError | null {
  for (const { pattern, firmness, kind } of SHAPES) {
    const match = pattern.exec(line);
    if (!match) continue;
    if (firmness === 'loose' && HARMLESS.test(line)) return null;
    return {
      start: match.index,
      end: match.index + match[0].length,
      by: firmness,
      kind: kind ?? kindOfWords(line),
    };
  }
  return null;
}

const RAISED = /^(?:[a-z_]\w{0,40}\.){0,8}(?!KeyboardInterrupt|SystemExit)[A-Z][a-z]+[A-Z]\w{1,60}(?=: \S|$)/;
/** Python prints the failing statement, and perhaps a line of carets, between the last frame and the exception. */
const RAISED_REACH = 3;

/** An exception whose name does not say so, known by its place at the end of a Python trace. */
export function readRaised(lines: readonly string[], index: number): UnknownError | null {
  const line = lines[index] ?? '';
  const name = RAISED.exec(line)?.[0];
  const endsTrace =
    name && lines.slice(Math.max(0, index - RAISED_REACH), index).some((above) => above.startsWith('File "'));
  return endsTrace ? { start: 0, end: name.length, by: 'firm', kind: kindOfWords(line) } : null;
}

export function kindOfWords(line: string): Kind {
  const withoutPaths = line.includes('Assertion') ? line : line.replace(/(?<!\S)\S?\/\S*/g, '');
  return KIND_WORDS.find(([, words]) => words.test(withoutPaths))?.[0] ?? 'other';
}
