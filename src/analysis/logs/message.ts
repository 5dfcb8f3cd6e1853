import { CYRILLIC_HANGUL_HIRAGANA, HAN, LETTER } from './letters.js';
import { allMatches } from './all-matches.js';

export const MAX_MESSAGE_LENGTH = 500;
/** What may stand before the evidence when a line is too long to show whole. */
const MAX_LEAD = 250;
const MAX_LEAD_WORDS = 6;

interface Span {
  start: number;
  end: number;
}

export interface CutMessage {
  message: string;
  /** The sentence that the message was cut from, where a person wrote one around it. */
  sentence: string | null;
}

const TITLE_TAGS =
  /^(?:\[(?:bug|issue|error|question|help|build|install\w*|ci|usage|regression)[\w -]{0,12}\]:? ?|(?:\w+ )?bug: )+/i;
const FIRST_PERSON = /(?:^|[\s(])(?:[Ii]|I['’](?:m|ve|d)|[Mm]y|me|[Ww]e|[Oo]ur|[Hh]i|[Hh]ello)[\s,]/;
/** Marks of a tool's output: a place, a call, a tag or a label that is one word. */
const PRINTED = /:\d|\w\(|[[\]=]|^\S+: |(?:[Ee]rror|ERROR|Exception|[Ww]arning): /;
/** Phrases that introduce an error in a sentence, such as "I get" or "fails with". */
const LEAD_IN =
  /\b(?:(?:(?:see|get|error|message) is|get|gets|[Gg]etting|(?:[Hh]ow (?:to|can I|do I) )(?:fix|solve|resolve|avoid)|bekomme ich|erhalte ich|obtengo|me sale|j'obtiens|(?<=^|\b(?:[Ii]|[Ww]e)(?:['’]\w+)? (?:\w+ )?|\band |n['’]t )(?:got|see|seeing|saw|hit|hitting|receiv\w+|encounter\w*)|says?|saying|stating|shows?|prints?|printed|logs|emits|displays|reports|gives?|giving|throws?|(?<!after )throwing|raises|tells|(?:ends?|results?|resulted|resulting) in|(?:fails|failing|crash\w*|dies|died|stops|aborts|ends|exits|quits)(?: \w+){0,3}? (?:with|at|on))(?: me| us| an?| the| this| these| following| same| below){0,3}(?: (?:errors?|messages?|exception|output)(?: message)?(?= ?:| [A-Z]))?|(?:following|this|the|an?|below|See) (?:errors?|exception|output|message)(?: \w+){0,3}?(?= ?:))(?: ?[:,-])? +/g;
const SENTENCE_BREAK = /(?<![.\d]|\be\.g|\bi\.e)[.!?] +(?=[A-Z])|[。！？，：]/g;
/** Tools seldom print these scripts, so words in them are the reporter's. */
const OTHER_SCRIPT_LEAD = new RegExp(
  String.raw`[${HAN}：，。「][\s:]*|[${CYRILLIC_HANGUL_HIRAGANA}][\s:,]+`,
  'g',
);
const BEFORE_QUOTE = new RegExp(String.raw`(?:^|[\s(_*:：${HAN}])$`);
/** Where an error's own label starts in running text. */
const LABEL =
  /(?<=\s)(?:[\w.]{0,80}[a-z](?:Error|Exception)|(?:CUDA|HIP|fatal|LLVM) (?:error|ERROR)|\S{1,200}:\d+: (?:fatal )?error): /;
const LABEL_WORD = /[:;]$|^(?:fatal|error|driver|CUDA|HIP)$/;

/** Phrases that show where the error ends and the reporter's own words resume. */
const TAKE_OVER = new RegExp(
  [
    String.raw`(?<=[.!?]) *(?=(?:[Ii]|My|We|Any(?:one|body| \w+\?| idea| help)|How|What|Why|Is (?:it|this|there)|Can|Could (?:you|some)|Does|Has|Thanks?|Maybe|Here|And|But|However)\b)`,
    String.raw`,? +(?=(?:when(?:ever)?|while|after|if|and|as|so|but|because|although|which|every time)(?: then)? (?:I|i|we|my|it (?:says|states|quits|stops|exits|dies|crashes|works)|nothing)\b)`,
    String.raw`, +(?=(?:maybe|any|how|what|please help|[Ii]) )`,
    String.raw`[。，」]`,
  ].join('|'),
  'u',
);
/** Once a line is known to be a sentence, a plainer word ends the error too. */
const CLAUSE = new RegExp(
  String.raw`,? +(?:when(?:ever)?(?! calling)|but(?! (?:found|got|\S+ is to be|it is not) )|and then|although|even though|every time|as soon as|on (?:my|our|the (?:first|second|next))|(?<!on )my) |(?<=\w\.) +(?=(?:It|This|The same|That) )|[${HAN}]| [${CYRILLIC_HANGUL_HIRAGANA}]`,
);
/** A lost line break can leave no space at all between the error and the next sentence. */
const GLUED_SENTENCE = /^[a-z][A-Z][a-z]{2,20} (?:the|an?|this|it|we|I) /;
const TOOL_LEAD = /^\S+(?: \S+)? (?:error|failure|failed|returned):? $/i;
const QUOTES = [
  ['`', '`'],
  ['"', '"'],
  ['“', '”'],
  ["'", "'"],
] as const;

/** The error as it was printed, out of a line in which `evidence` is part of it. */
export function cutMessage(line: string, evidence: Span, flattened: boolean): CutMessage {
  const before = line.slice(0, evidence.start);
  const sentenceStart = lastEnd(before, SENTENCE_BREAK);
  const quoted = quotedSpan(line, evidence);
  const start = quoted?.start ?? messageStart(before, sentenceStart);
  const end = quoted?.end ?? messageEnd(line, evidence.end, start > 0);

  const tagsEnd = Math.min(TITLE_TAGS.exec(line)?.[0].length ?? 0, evidence.start);
  const message = withinLimit(line, { start: Math.max(start, tagsEnd), end }, evidence, flattened);
  const hasSentence = LETTER.test(line.slice(0, start) + line.slice(end));
  return { message, sentence: hasSentence ? line.slice(Math.min(sentenceStart, start)) : null };
}

function isWritten(text: string): boolean {
  return FIRST_PERSON.test(text) || !PRINTED.test(text);
}

/** The quotation or inline code around the evidence, unless the quotes are the tool's own. */
function quotedSpan(line: string, evidence: Span): Span | null {
  for (const [opening, closing] of QUOTES) {
    const open = line.lastIndexOf(opening, evidence.start - 1);
    const close = line.indexOf(closing, evidence.end);
    if (evidence.start === 0 || open < 0 || close < 0) continue;
    const lead = line.slice(0, open).replace(TITLE_TAGS, '');
    const opens =
      BEFORE_QUOTE.test(lead.slice(-1)) && /^(?:$|[^\w])|^_\s/.test(line.slice(close + 1, close + 3));
    const isToolsOwn = !FIRST_PERSON.test(lead) && (opening === "'" || TOOL_LEAD.test(lead));
    if (opens && !isToolsOwn && isWritten(lead.slice(lastEnd(lead, SENTENCE_BREAK))))
      return { start: open + 1, end: close };
  }
  return null;
}

function messageStart(before: string, sentenceStart: number): number {
  let start = lastEnd(before, OTHER_SCRIPT_LEAD);
  for (const { 0: words, index } of allMatches(LEAD_IN, before)) {
    const opening = before.slice(index < sentenceStart ? 0 : sentenceStart, index + words.length);
    if (isWritten(opening.slice(0, -words.length)) || FIRST_PERSON.test(before.slice(0, index))) {
      start = Math.max(start, index + words.length);
      if (PRINTED.test(before.slice(start, sentenceStart > start ? sentenceStart : undefined))) return start;
    }
  }
  if (sentenceStart > start && FIRST_PERSON.test(before.slice(0, sentenceStart))) start = sentenceStart;
  const label = LABEL.exec(before.slice(start));
  const skipped = before.slice(start, start + (label?.index ?? 0));
  return label && (skipped.split(' ').length > 3 || skipped.endsWith(', ')) && isWritten(skipped)
    ? start + label.index
    : start;
}

function messageEnd(line: string, from: number, inSentence: boolean): number {
  if (from >= line.length || GLUED_SENTENCE.test(line.slice(from - 1))) return from;
  const ends = [TAKE_OVER, ...(inSentence ? [CLAUSE] : [])].map((mark) =>
    line.slice(Math.max(0, from - 1)).search(mark),
  );
  return Math.max(
    from,
    Math.min(line.length, ...ends.filter((end) => end >= 0).map((end) => Math.max(0, from - 1) + end)),
  );
}

function withinLimit(line: string, { start, end }: Span, evidence: Span, flattened: boolean): string {
  const lead = line.slice(Math.max(start, evidence.start - MAX_LEAD), evidence.start);
  const isTooLong = end - start > MAX_MESSAGE_LENGTH && evidence.start - start > MAX_LEAD;
  const followsOtherLines = flattened && !PRINTED.test(lead) && lead.split(' ').length > MAX_LEAD_WORDS;
  const followsStory = FIRST_PERSON.test(lead) && lead.split(' ').length > 2 * MAX_LEAD_WORDS;
  const from =
    isTooLong || followsOtherLines || followsStory ? evidence.start - labelsBefore(lead).length : start;
  return line
    .slice(from, Math.min(end, from + MAX_MESSAGE_LENGTH))
    .replace(/^:? +/, '')
    .trim()
    .toWellFormed();
}

/** The end of `lead` that belongs to the error after it, as `main.c:3: error: ` does. */
function labelsBefore(lead: string): string {
  const words = lead.split(' ');
  const lastPlain = words.findLastIndex((word, index) => index < words.length - 1 && !LABEL_WORD.test(word));
  return words.slice(lastPlain + 1).join(' ');
}

function lastEnd(text: string, pattern: RegExp): number {
  let end = 0;
  for (const match of allMatches(pattern, text)) end = match.index + match[0].length;
  return end;
}
