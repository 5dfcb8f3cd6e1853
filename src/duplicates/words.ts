/** Words are compared by their first letters, which serves as stemming in most languages. */
const STEM_LENGTH = 5;
const HASH_SEED = 0x811c9dc5;
const HASH_PRIME = 0x01000193;

enum Letter {
  None,
  Lower,
  Upper,
  Digit,
  Joiner,
  Ideograph,
}

function letterOf(code: number): Letter {
  if (code >= 97 && code <= 122) return Letter.Lower;
  if (code >= 65 && code <= 90) return Letter.Upper;
  if (code >= 48 && code <= 57) return Letter.Digit;
  if (code === 95) return Letter.Joiner;
  if (code >= 0xc0 && code < 0x2000) return Letter.Lower;
  return code >= 0x3040 && code < 0xd800 ? Letter.Ideograph : Letter.None;
}

/** A positive 30-bit number, which V8 holds without allocating and every database holds as an integer. */
function hashOf(text: string, start: number, end: number): number {
  let hash = HASH_SEED;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (text.charCodeAt(at) | 32), HASH_PRIME);
  return hash >>> 2 || 1;
}

/** A case-insensitive hash of a whole text. */
export function hashText(text: string): number {
  return hashOf(text, 0, text.length);
}

/** The term under which a frame, a line or the like is counted. Negative, so that it is never a word too. */
export function markOf(kind: string, text: string): number {
  return -hashText(`${kind} ${text}`);
}

export function pairOf(first: number, second: number): number {
  return (Math.imul(first, HASH_PRIME) ^ second) & 0x3fffffff || 1;
}

function endsWith(text: string, end: number, suffix: string): boolean {
  for (let back = 1; back <= suffix.length; back++) {
    if ((text.charCodeAt(end - back) | 32) !== suffix.charCodeAt(suffix.length - back)) return false;
  }
  return true;
}

function stemOf(text: string, start: number, wordEnd: number): number {
  let end = wordEnd;
  if (end - start > 3 && endsWith(text, end, 's') && !endsWith(text, end, 'ss')) end -= 1;
  if (end - start > 5 && endsWith(text, end, 'ing')) end -= 3;
  else if (end - start > 4 && endsWith(text, end, 'ed')) end -= 2;
  else if (end - start > 3 && endsWith(text, end, 'e')) end -= 1;
  return hashOf(text, start, Math.min(end, start + STEM_LENGTH));
}

const STOP_WORDS = new Set(
  `an and are as at be been but by can could do does for from had has have here how if in into is it its just like me my
  no not of on or our should so some than that the their them then there these they this to was we were what when which
  will with would you your also am any get got http https com www github`
    .split(/\s+/)
    .map((word) => stemOf(word, 0, word.length)),
);

/** The dots of `6.2.1` join it into one word. */
function isInVersion(text: string, at: number): boolean {
  return text[at] === '.' && letterOf(text.charCodeAt(at + 1)) === Letter.Digit;
}

/** The hashed words of a line, in order. `load_binary` and `loadBinary` both give two, then one for the whole name. */
export function wordsOf(text: string): number[] {
  const words: number[] = [];
  let start = 0;
  let hasDigit = false;
  let name = 0;
  let partsOfName = 0;
  let previous = Letter.None;
  for (let at = 0; at <= text.length; at++) {
    let letter = at < text.length ? letterOf(text.charCodeAt(at)) : Letter.None;
    if (previous === Letter.Digit && isInVersion(text, at)) letter = Letter.Digit;
    const endsName = letter === Letter.None || letter === Letter.Ideograph;
    const isGap = endsName || letter === Letter.Joiner;
    if (isGap || (letter === Letter.Upper && previous === Letter.Lower)) {
      if (at - start > 1) {
        const word = hasDigit ? hashOf(text, start, at) : stemOf(text, start, at);
        if (!STOP_WORDS.has(word)) words.push(word);
        name = pairOf(name, word);
        partsOfName++;
      }
      if (endsName) {
        if (partsOfName > 1) words.push(name);
        if (letter === Letter.Ideograph) words.push(hashOf(text, at, at + 1));
        name = partsOfName = 0;
      }
      start = isGap ? at + 1 : at;
      hasDigit = false;
    } else if (letter === Letter.Digit) hasDigit = true;
    previous = letter;
  }
  return words;
}
