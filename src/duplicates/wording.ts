import type { LogDocument } from '../logs/document.js';
import { pairOf, wordsOf } from './words.js';

const MOST_TERMS = 96;
const MOST_PAIRS = 128;
const MOST_CHARACTERS = 6000;
const LONGEST_LINE = 600;
const TITLE_COUNT = 3;
/** Weights are whole numbers, so that every index adds them up alike. */
export const UNIT_WEIGHT = 1000;

/** An issue's text as hashed words. Every list but `weights` is sorted. */
export interface Wording {
  terms: number[];
  /** Of each term: its damped count, scaled so that the weights have the length UNIT_WEIGHT. */
  weights: number[];
  title: number[];
  /** The words of the error messages. */
  error: number[];
  /** Neighbouring words. */
  pairs: number[];
}

function sorted(values: Iterable<number>): number[] {
  return Array.from(Int32Array.from(values).sort());
}

export function wordingOf(title: string, messages: string[], documents: LogDocument[]): Wording {
  const counts = new Map<number, number>();
  const pairs = new Set<number>();
  const add = (text: string, count: number): number[] => {
    const words = wordsOf(text.slice(0, LONGEST_LINE));
    let previous = 0;
    for (const word of words) {
      const known = counts.get(word);
      if (known !== undefined || counts.size < MOST_TERMS) counts.set(word, (known ?? 0) + count);
      if (previous && pairs.size < MOST_PAIRS) pairs.add(pairOf(previous, word));
      previous = word;
    }
    return words;
  };

  const titleWords = add(title, TITLE_COUNT);
  const errorWords = messages.flatMap((message) => add(message, 1));
  let budget = MOST_CHARACTERS;
  for (const document of documents) {
    if (document.source === 'title') continue;
    for (const line of document.lines) {
      if (budget <= 0) break;
      budget -= Math.min(line.text.length, LONGEST_LINE);
      add(line.text, 1);
    }
  }

  const terms = sorted(counts.keys());
  const damped = terms.map((term) => 1 + Math.log(counts.get(term) ?? 1));
  const length = Math.hypot(...damped);
  return {
    terms,
    weights: damped.map((weight) => Math.round((UNIT_WEIGHT * weight) / length)),
    title: sorted(new Set(titleWords)),
    error: sorted(new Set(errorWords)),
    pairs: sorted(pairs),
  };
}
