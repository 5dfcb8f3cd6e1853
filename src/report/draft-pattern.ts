export interface DraftPattern {
  /** In the syntax that RE2 and JavaScript share. */
  pattern: string;
  /** The same text for a person, with … for what varies. */
  title: string;
}

const LONGEST_SAMPLE = 160;
/** With less, such as `TypeError` or `error: failed`, a pattern would claim other failures too. */
const FEWEST_WORDS = 2;
const FEWEST_LETTERS = 14;

const PATH = /(?<![^\s'"`‘“(<[=,])(?:[A-Za-z]:|~|[\w.+-]*)(?:[\\/]+[\w.+@~-]+){2,}/;
/** What differs between two people who meet one error, each with the pattern that stands for it. */
const VOLATILE = [
  { finds: PATH, becomes: String.raw`\S+` },
  { finds: /\b0x[0-9a-fA-F]+\b/, becomes: '0x[0-9a-fA-F]+' },
  { finds: /\b[0-9a-f]{4}:[0-9a-f]{2}:[0-9a-f]{2}\.\d\b/, becomes: '[0-9a-f:.]+' },
  { finds: /\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{4,}\b/, becomes: '[0-9a-f]+' },
  { finds: /\b\d+(?:\.\d+)+/, becomes: String.raw`[\d.]+` },
  { finds: /\b\d+/, becomes: String.raw`\d+` },
];
const ANY_VOLATILE = new RegExp(VOLATILE.map(({ finds }) => `(${finds.source})`).join('|'), 'g');
/** In these errors only the file's name tells one from another. */
const ABOUT_A_FILE = /no such file|permission denied|file exists|is a directory|not a directory/i;
const FILE_NAME = /(?<=[\\/])[^\\/]+$/;
const STATUS_NUMBER = /^(?:\d+|0x\w{1,8})$/;
/** A number after these words says which error it is. */
const STATUS_WORD = /\b(?:code|status|errno|error|err|signal|returned|xid)[ :=(#-]{1,4}$/i;
/** `kernel.cu(12): ` or `src/a.c:3:7: `, which says where and not what. */
const LEADING_PLACE = /^[^\s:()]+(?::\d+(?::\d+)?|\(\d+(?:,\d+)?\)) ?: ?/;
const FIRST_LETTER = /[[(<'"`]?\p{L}/u;
const WORD = /\p{L}{2,}/gu;
const TRAILING_PUNCTUATION = /[\s.,:;=([<-]+$/;
const METACHARACTER = /[\\^$.*+?()[\]{}|]/g;
const WIDE_SPACE = /[ \t]{2,}|\t/g;
const UNPRINTABLE = /[^\P{C}\t]|[\u2028\u2029\uFFFD]/u;

interface Piece {
  text: string;
  /** Null for text that stays as it is. */
  wildcard: string | null;
}

/** A pattern that finds `message` in one of `lines`, and in other people's reports of the same error. */
export function draftPattern(message: string, lines: string[]): DraftPattern | null {
  const pieces = trimmed(piecesOf(sampleOf(message.replace(LEADING_PLACE, ''), lines)));
  const words = pieces.flatMap(({ text, wildcard }) => (wildcard ? [] : (text.match(WORD) ?? [])));
  if (words.length < FEWEST_WORDS || words.join('').length < FEWEST_LETTERS) return null;
  const escaped = (text: string): string => text.replace(METACHARACTER, '\\$&').replace(WIDE_SPACE, '\\s+');
  return {
    pattern: pieces.map((piece) => piece.wildcard ?? escaped(piece.text)).join(''),
    title: pieces.map((piece) => (piece.wildcard ? '…' : piece.text.replace(WIDE_SPACE, ' '))).join(''),
  };
}

/** The longest start of the message that stands on one line, since patterns are tried line by line. */
function sampleOf(message: string, lines: string[]): string {
  const [printable = ''] = message.split(UNPRINTABLE, 1);
  let sample =
    printable.length > LONGEST_SAMPLE ? withoutLastWord(printable.slice(0, LONGEST_SAMPLE)) : printable;
  const [firstWord = ''] = sample.split(' ', 1);
  const candidates = lines.filter((line) => line.includes(firstWord)).join('\n');
  while (!candidates.includes(sample)) sample = withoutLastWord(sample);
  return sample;
}

function withoutLastWord(text: string): string {
  return text.slice(0, Math.max(0, text.lastIndexOf(' ')));
}

function piecesOf(sample: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const match of sample.matchAll(ANY_VOLATILE)) {
    const [found, ...groups] = match;
    if (STATUS_NUMBER.test(found) && STATUS_WORD.test(sample.slice(0, match.index))) continue;
    const text = ABOUT_A_FILE.test(sample) ? found.replace(FILE_NAME, '') : found;
    const wildcard = VOLATILE[groups.indexOf(found)]?.becomes ?? null;
    pieces.push({ text: sample.slice(end, match.index), wildcard: null }, { text, wildcard });
    end = match.index + text.length;
  }
  return [...pieces, { text: sample.slice(end), wildcard: null }];
}

/** From the first words to the last: what lies outside them adds nothing to a pattern that is not anchored. */
function trimmed(pieces: Piece[]): Piece[] {
  const hasWord = (piece: Piece): boolean => piece.wildcard === null && piece.text.search(WORD) !== -1;
  const kept = pieces.slice(pieces.findIndex(hasWord), pieces.findLastIndex(hasWord) + 1);
  return kept.map(({ text, wildcard }, index) => {
    const fromWord = index === 0 ? text.slice(text.search(FIRST_LETTER)) : text;
    return {
      text: index === kept.length - 1 ? fromWord.replace(TRAILING_PUNCTUATION, '') : fromWord,
      wildcard,
    };
  });
}
