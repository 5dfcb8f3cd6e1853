import type { Level, Line } from './document.js';
import { LETTER, NON_LATIN_LETTER } from './letters.js';
import { splitLines } from './limits.js';
import { isProse } from './line-shape.js';
import { stripPrefixes } from './prefixes.js';

/** No pattern sees more than this at once, which bounds the cost of one attempt. */
export const MAX_PIECE_LENGTH = 1000;

/** How a log line begins. In a log whose line breaks were lost, these show where they were. */
const LINE_STARTS = [
  String.raw`Traceback \(most recent call last\):`,
  String.raw`File "[^"]{1,300}", line \d`,
  String.raw`During handling of the above|The above exception was`,
  String.raw`(?<![:,=] |\b(?:an?|the|with|raise|except|Caught|of) )(?:[a-z_][\w.]{0,80}\.)?[A-Z]\w{0,40}(?:Error|Exception): `,
  String.raw`(?<![:,] |\b(?:at|from|in) )(?:[A-Z]:)?[\w./\\+-]{1,200}(?::\d{1,6}){1,2}: (?:fatal error|error|warning|note|internal compiler error)\b`,
  String.raw`#\d{1,3} +0x[\da-f]`,
  String.raw`frame #\d`,
  String.raw`In file included from |(?<!: )\d{1,6} \| |--> \S{1,200}:\d|E: [A-Z]|\^[~^]{2}`,
  String.raw`\[ {0,2}\d{1,3}%\] [A-Z]|Build (?:failed|succeeded)\b|Command was: `,
  String.raw`at [\w$.<>]{3,200} ?\([^()]{0,200}[:)]`,
  String.raw`(?<!\b(?:at|on|since) )\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d`,
  String.raw`\[ {0,6}\d{1,8}\.\d{6}\] `,
  String.raw`[IWEF]\d{4} \d\d:\d\d:\d\d`,
  String.raw`\[rank\d{1,5}\]:`,
  String.raw`g?make(?:\[\d{1,2}\])?: (?:\*\*\*|Leaving|Entering)|ninja: build stopped|collect2: |compilation terminated`,
  String.raw`(?<!: )(?:clang(?:\+\+)?(?:-\d{1,2})?|ld\.lld|/usr/bin/ld): `,
  String.raw`\d{1,3} (?:errors?|warnings?) (?:generated|detected)`,
  String.raw`terminate called |what\(\): |Aborted \(core|Stack dump:|PLEASE submit a bug|[Ss]tack backtrace:|note: run with `,
  String.raw`thread '[^']{1,80}' panicked|goroutine \d{1,8} \[`,
  String.raw`CUDA kernel errors might be|HIP kernel errors might be|For debugging consider|Compile with .TORCH_USE|Search for .cudaError`,
];
const AFTER_PYTHON_FRAME = String.raw` (?<=", line \d{1,6}, in [\w<>]{1,80} )`;
/** A progress bar ends without a line break, so whatever is printed next sticks to it. */
const AFTER_PROGRESS_BAR = String.raw`(?:s/it|it/s)\](?=\S)|: \d\.\d{4}(?=[A-Z][a-z]{3})`;
const LINE_START = new RegExp(
  ` (?=${LINE_STARTS.join('|')})|${AFTER_PYTHON_FRAME}|${AFTER_PROGRESS_BAR}`,
  'g',
);

/** Long pieces overlap, so that a cut cannot hide an error. */
const OVERLAP = 200;

/** One printed line. A pasted line is most often one piece. */
export interface Piece {
  text: string;
  level: Level | undefined;
  line: Line;
  /** Whether a quick test found that its line may hold an error. */
  suspect: boolean;
  /** Whether it comes from a log that lost its line breaks, so that it may start with the end of another line. */
  flattened: boolean;
}

/** Splits the lines that `isSuspect` picks; the others matter only as neighbours and stay whole. */
export function splitPieces(lines: readonly Line[], isSuspect: (text: string) => boolean): Piece[] {
  const pieces: Piece[] = [];
  for (const line of lines) {
    if (!isSuspect(line.text)) {
      pieces.push({
        text: line.text.slice(0, MAX_PIECE_LENGTH),
        level: line.level,
        line,
        suspect: false,
        flattened: false,
      });
      continue;
    }
    const split = splitLines(line.text, LINE_START);
    const parts = !line.fenced && isOneSentence(split) ? [line.text] : split;
    const flattened = parts.length > 2 || line.text.length > MAX_PIECE_LENGTH;
    for (const [index, part] of parts.entries()) {
      const { text, level } = index === 0 ? { text: part.trim(), level: line.level } : stripPrefixes(part);
      for (const window of windows(text))
        pieces.push({ text: window, level, line, suspect: true, flattened });
    }
  }
  return pieces;
}

/** A person's unfinished sentence runs on into the error that it names. */
function isOneSentence([lead = '', ...rest]: string[]): boolean {
  const lastLetter = lead.slice(-1);
  return (
    rest.length === 1 &&
    LETTER.test(lastLetter) &&
    (NON_LATIN_LETTER.test(lastLetter) || isProse(lead.slice(-MAX_PIECE_LENGTH)))
  );
}

function windows(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (; text.length - start > MAX_PIECE_LENGTH; start += MAX_PIECE_LENGTH - OVERLAP) {
    parts.push(text.slice(start, start + MAX_PIECE_LENGTH));
  }
  return text ? [...parts, text.slice(start)] : [];
}
