import { LETTERS } from '../logs/letters.js';
import { allMatches } from '../logs/all-matches.js';
import { maskProse } from '../logs/varying-parts.js';

/** Only this many words of a message are used, so that a copy that was cut off still matches. */
const LONGEST_MESSAGE = 24;
const FEWEST_TELLING_WORDS = 3;

/** What a logger, a binding or a caller puts before the error: `RuntimeError:`, `what():`, `main.c:`. */
const LABEL =
  /(?:error|exception|fatal|panic|warning|terminated|what\(\)|\.(?:c|cc|cpp|cu|h|hpp|rs|go|py))(?: ?\[\w+\])? ?:(?!:) ?(?:#:? )*/gi;
const TASK_FAILED_AT = /^(?:task|thread) \S* ?(?:failed|panicked) at /;
const SENTENCE_END = /[.!?] (?=[A-Z])/g;
const TRAILING_PUNCTUATION = new Set(' .,;:!…');
const NAME_FROM_CODE = /_|[a-z][A-Z]/;
const TELLING_WORD = new RegExp(String.raw`[${LETTERS}_][${LETTERS}\d_]{2,}`, 'g');

/** Words that any error may hold. */
const EMPTY_WORDS = new Set(
  `the and for was with has have not from this that been while when during are could cannot can unable
  error errors failed failure fail fails fatal internal compiler unexpected unknown exception occurred
  abort aborted aborting core dumped exit exited status code signal returned non zero command process
  previous due task thread main line file path url see above below details please report bug invalid
  assertion assert false explicit panic build compile compilation such directory permission denied none null
  kind desc detail std`.split(/\s+/),
);

/** How many different words of the text could tell one bug from another. A name from code counts for two. */
export function tellingWords(text: string): number {
  let count = 0;
  for (const word of new Set(text.match(TELLING_WORD))) {
    if (EMPTY_WORDS.has(word.toLowerCase()) || word.endsWith('Error')) continue;
    count += NAME_FROM_CODE.test(word) ? 2 : 1;
  }
  return count;
}

/** Whether the text has enough distinctive words to identify one bug. */
export function isTelling(text: string): boolean {
  return tellingWords(text) >= FEWEST_TELLING_WORDS;
}

function withoutLabels(text: string): string {
  const rests = allMatches(LABEL, text).map((label) => text.slice(label.index + label[0].length));
  return rests.findLast(isTelling) ?? rests[0] ?? text;
}

/** Later sentences give advice, and reporters cut them anywhere. */
function firstSentence(text: string): string {
  const sentences = allMatches(SENTENCE_END, text).map((end) => text.slice(0, end.index));
  return sentences.find((sentence) => tellingWords(sentence) > FEWEST_TELLING_WORDS) ?? text;
}

/** The part of a message that two people who meet one bug both see. */
export function coreOf(message: string): string {
  const sentence = firstSentence(withoutLabels(maskProse(message)).replace(TASK_FAILED_AT, ''));
  const core = sentence.split(' ', LONGEST_MESSAGE).join(' ');
  let end = core.length;
  while (TRAILING_PUNCTUATION.has(core.charAt(end - 1))) end--;
  return core.slice(0, end);
}
