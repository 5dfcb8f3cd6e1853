import { readKnowledge } from '../../knowledge/knowledge.js';
import { withoutNumbers, type Rank, type Rating } from './sieve.js';
import { wholeWords } from './whole-words.js';

const SHORTEST_RATED = 3;
const LONGEST_RATED = 300;
/** A line this long stands out among short ones, whatever it says. */
const LONG_LINE = 40;
const FENCE = /```|^~~~/;
const NAMED_ERROR = /[a-z_](?:Error|Exception)|_ERROR|_FAIL|\bSIG[A-Z]{3}/;
const VERSION = /[a-z]{3}:? v?\d+\.\d/i;
const THREE_WORDS = /[a-z]\S{0,40} +\S{1,80} +\S/i;

/** Compiled on first use, since few texts have enough short lines to need them. */
let words: Record<'failing' | 'faulty', RegExp> | undefined;

function readWords(): NonNullable<typeof words> {
  const { failing, faulty } = readKnowledge('failures').words;
  return { failing: wholeWords(failing), faulty: wholeWords(faulty) };
}

function rankOf(line: string): Rank | null {
  words ??= readWords();
  if (words.failing.test(line) || NAMED_ERROR.test(line)) return 'error';
  if (line.length >= LONG_LINE || words.faulty.test(line)) return 'hint';
  return VERSION.test(line) || THREE_WORDS.test(line) ? 'detail' : null;
}

/** Rates a line of a text that has too many short lines. It uses only word lists, to stay fast. */
export function rateAmongShortLines(whole: string): Rating | null {
  if (whole.length < SHORTEST_RATED) return null;
  const line = whole.slice(0, LONGEST_RATED);
  if (FENCE.test(line)) return { rank: 'mark', key: null };
  const rank = rankOf(line);
  return rank && { rank, key: withoutNumbers(line) };
}
