import { allMatches } from '../logs/all-matches.js';
import type { LogDocument, Source } from '../logs/document.js';
import { ShortLivedCache } from '../logs/short-lived-cache.js';

/** One document as a single string, so that a pattern costs one scan and may cross a line break. */
export interface Passage {
  source: Source;
  /**
   * The document's position in the conversation: 0 for the title, body and attachments, and higher for later comments.
   */
  turn: number;
  text: string;
  /** `text` in lower case, at the same offsets. */
  lower: string;
}

const LONGEST_FIELD_NAME = 70;
const LONGEST_ROW = 200;
/** Bounds the work that a repeated phrase can cause. */
const MOST_MATCHES = 48;
/** A choice that was not taken. One with a number after a colon is our checklist, filled in. */
const UNTICKED_BOX = /^(?:[-*] )?\[ \](?![^:]{1,40}: ?v?\d)/;
const TABLE_RULE = /^[|: -]+$/;
const MARKUP = /\*\*|`|\((?:R|TM|tm)\)|[®™]/g;
const TIGHT_BULLET = /^-(?=[A-Z])/gm;
const SPACING = / [ \t\u00a0\u3000]+|[\t\u00a0\u3000][ \t\u00a0\u3000]*/g;
const WIDE_PUNCTUATION = /[：，（）；。İ]/g;
/** `İ` is the one letter whose lower case is longer. */
const NARROW: Record<string, string> = {
  '：': ':',
  '，': ', ',
  '（': '(',
  '）': ')',
  '；': '; ',
  '。': '. ',
  İ: 'I',
};

/** A table's row as labelled values, where the row above names the columns. */
function labelledRow(header: string, row: string): string | null {
  if (
    header.length > LONGEST_ROW ||
    row.length > LONGEST_ROW ||
    !/driver|cuda|rocm|oneapi/i.test(header) ||
    /\d/.test(header)
  ) {
    return null;
  }
  const [names, values] = [header.split('|'), row.split('|')];
  if (names.length < 3 || names.length !== values.length) return null;
  return names
    .flatMap((name, column) => (name.trim() ? `${name.trim()}: ${values[column]?.trim()}` : []))
    .join('\n');
}

function join(document: LogDocument): string {
  const lines: string[] = [];
  let section: string | null = null;
  let previous = '';
  for (const line of document.lines) {
    if (UNTICKED_BOX.test(line.text) || TABLE_RULE.test(line.text)) continue;
    const text = (previous.includes('|') && labelledRow(previous, line.text)) || line.text;
    previous = line.text;
    const field = line.section !== section ? line.section : null;
    section = line.section;
    // A form's answer reads as "ROCm Version: 6.2.0", like any other labelled value.
    const isAnswer = field && field.length <= LONGEST_FIELD_NAME && !text.startsWith(field);
    lines.push(isAnswer ? `${field}: ${text}` : text);
  }
  return lines
    .join('\n')
    .replace(MARKUP, '')
    .replace(TIGHT_BULLET, '- ')
    .replace(WIDE_PUNCTUATION, (mark) => NARROW[mark] ?? mark)
    .replace(SPACING, ' ');
}

/** Remembers what `read` made of each list of documents, since several readers ask for the same thing. */
export function oncePerReport<T>(read: (documents: LogDocument[]) => T): (documents: LogDocument[]) => T {
  const known = new ShortLivedCache<LogDocument[], { count: number; value: T }>();
  return (documents) => {
    const entry = known.get(documents);
    if (entry?.count === documents.length) return entry.value;
    const value = read(documents);
    known.set(documents, { count: documents.length, value });
    return value;
  };
}

export const passagesOf = oncePerReport((documents): Passage[] =>
  documents.map((document, index) => {
    const text = join(document);
    const turn = document.source === 'comment' ? index + 1 : 0;
    return { source: document.source, turn, text, lower: text.toLowerCase() };
  }),
);

/** The first matches of a global pattern. */
export function matchesOf(pattern: RegExp, text: string, most: number = MOST_MATCHES): RegExpExecArray[] {
  return allMatches(pattern, text, most);
}

/** Up to `reach` characters of the same line that end at `index`. */
export function lineBefore(text: string, index: number, reach: number): string {
  const window = text.slice(Math.max(0, index - reach), index);
  return window.slice(window.lastIndexOf('\n') + 1);
}

/** Up to `reach` characters of the same line that start at `index`. */
export function lineAfter(text: string, index: number, reach: number): string {
  const window = text.slice(index, index + reach);
  const end = window.indexOf('\n');
  return end < 0 ? window : window.slice(0, end);
}

const firstMatchesIn = oncePerReport(() => new Map<RegExp, RegExpExecArray | null>());

/** The first match of a pattern in the report's lower-case text. Many rules ask the same, so each is looked for once. */
export function findInReport(documents: LogDocument[], pattern: RegExp): RegExpExecArray | null {
  const known = firstMatchesIn(documents);
  let match = known.get(pattern);
  if (match !== undefined) return match;
  match = null;
  for (const { lower } of passagesOf(documents)) match ??= pattern.exec(lower);
  known.set(pattern, match);
  return match;
}
