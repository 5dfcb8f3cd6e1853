import { walkStack } from '../logs/stack.js';
import type { Source } from '../logs/document.js';
import { framesAround, isFrame } from '../logs/frames.js';
import { MAX_MESSAGE_LENGTH } from '../logs/message.js';
import type { Piece } from '../logs/pieces.js';
import { guessedCandidate, type ErrorCandidate } from './candidate.js';

/** What a crash handler prints for any crash. */
const BANNER = /include the crash backtrace|Stack dump:|PrintStackTrace|^\d\.\s+Running pass/;
/** LLVM's stack dump lists what the compiler was doing, the innermost step last. */
const STEP = /^[1-9]\d?\.\s+(\S.*)/;
const MAX_STEPS = 12;
const MAX_TRACE_LINES = 200;
/** A frame's file and offset differ from one machine to the next. */
const AFTER_CALL = / (?:at |from |\+ |\(?[\w.:+-]{0,60}[/\\]|\(?[\w.+-]{1,80}(?::\d|\+0x))/;
const NUMBERED_FRAME = /^(?:\* )?(?:frame )?#\d/;
const COMPILER_FRAME = /\b(?:llvm|clang|mlir|lld|Fortran)::/;
const SIGNAL = 'host/segfault';

/** The innermost call of the trace at `index` that is neither the crash handler's nor the system's. */
function crashSite(lines: readonly string[], index: number): string | null {
  const [first] = walkStack(framesAround(lines, index));
  const name = first?.frame.function;
  if (!name) return null;
  const line =
    lines.slice(index + 1, index + MAX_TRACE_LINES).find((text) => text.includes(name) && isFrame(text)) ??
    name;
  return line.slice(line.indexOf(name)).split(AFTER_CALL, 1).join('');
}

function shortened(message: string): string {
  return message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed();
}

/** Puts the crashing function into the message, since a crash banner or a signal alone says nothing about the bug. */
export function withCrashSite(candidate: ErrorCandidate): ErrorCandidate {
  const { message, lines, index, signature, sentence, by } = candidate;
  if (by === 'own') return candidate;
  if (signature?.kind === 'compiler-crash' && signature.generic && BANNER.test(message)) {
    const site = crashSite(lines, index);
    if (site) return { ...candidate, message: shortened(site), atCrashSite: true };
    const steps = lines.slice(index + 1, index + MAX_STEPS).flatMap((line) => STEP.exec(line)?.[1] ?? []);
    return { ...candidate, message: shortened(steps.at(-1) ?? message), by: 'closing' };
  }
  const site = signature?.id === SIGNAL && sentence === null ? crashSite(lines, index) : null;
  if (!site) return candidate;
  return { ...candidate, message: shortened(`${message.replace(/\.$/, '')} in ${site}`), atCrashSite: true };
}

/** A debugger's backtrace that was pasted without the line that says why the program stopped. */
export function findBareTrace(
  pieces: readonly Piece[],
  lines: readonly string[],
  source: Source,
): ErrorCandidate[] {
  const index = lines.findIndex((line) => NUMBERED_FRAME.test(line) && isFrame(line));
  const piece = pieces[index];
  const site = piece && crashSite(lines, index - 1);
  if (!site) return [];
  const kind = COMPILER_FRAME.test(site) ? 'compiler-crash' : 'other';
  // A trace is looked for below its error, so the candidate stands on the line above it.
  return [guessedCandidate('trace', kind, shortened(site), piece, { source, lines, index: index - 1 })];
}
