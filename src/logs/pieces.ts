/** No pattern sees more than this at once, which bounds the cost of one attempt. */
export const MAX_PIECE_LENGTH = 1000;

/** How a log line begins. In a log whose line breaks were lost, these show where they were. */
const LINE_STARTS = [
  String.raw`Traceback \(most recent call last\)`,
  String.raw`File "[^"]{1,300}", line \d`,
  String.raw`During handling of the above|The above exception was`,
  String.raw`(?<![:,=] |\b(?:an?|the|with|raise|except|Caught|of) )(?:[a-z_][\w.]{0,80}\.)?[A-Z]\w{0,40}(?:Error|Exception): `,
  String.raw`(?<![:,] |\b(?:at|from|in) )(?:[A-Z]:)?[\w./\\+-]{1,200}(?::\d{1,6}){1,2}: (?:fatal error|error|warning|note|internal compiler error)\b`,
  String.raw`#\d{1,3} +0x[\da-f]`,
  String.raw`frame #\d`,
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
const LINE_START = new RegExp(` (?=${LINE_STARTS.join('|')})`, 'g');

/** The printed lines that one pasted line is made of; for most lines, the line itself. */
export function splitPieces(line: string): string[] {
  return line
    .split(LINE_START)
    .flatMap(cutToLength)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/** Long pieces overlap, so that a cut cannot hide an error. */
const OVERLAP = 200;

function cutToLength(piece: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (; piece.length - start > MAX_PIECE_LENGTH; start += MAX_PIECE_LENGTH - OVERLAP) {
    parts.push(piece.slice(start, start + MAX_PIECE_LENGTH));
  }
  return [...parts, piece.slice(start)];
}
