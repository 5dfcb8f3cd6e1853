import type { LogDocument } from '../analysis/logs/document.js';
import { markOf, wordsOf } from './words.js';

export const PLACE_BITS = 6;
export const MOST_TERMS = 1 << PLACE_BITS;
/** Weights are whole numbers, so that every index adds them up alike. */
export const UNIT_WEIGHT = 1000;

const MOST_LINES = 10;
const FEWEST_NEW_WORDS_OF_A_LINE = 3;
const MOST_CHARACTERS = 3000;
const LONGEST_LINE = 600;
const LONGEST_MESSAGE = 200;
const COUNT_IN_TITLE = 3;
const COUNT_IN_CODE = 0.5;
/** A form's own text, which would crowd out the reporter's words. */
const CHECKBOX = /^(?:[-*] )?\[[ xX]\] /;

/** An issue's text as hashed words. */
export interface Wording {
  /** Its first different words: the title's, the error's, those of its prose, then those of its code and logs. */
  terms: number[];
  /** For each term, its log-damped count, scaled so that the vector has the length UNIT_WEIGHT. */
  weights: number[];
  /** How many of the first terms are the title's. */
  titleTerms: number;
  /** The error's neighbouring words by their places in `terms`, as `first * MOST_TERMS + second`. */
  errorPairs: number[];
  /** The first lines: each one's mark, and the range of `terms` that it added. They are used to detect boilerplate. */
  lines: [mark: number, from: number, to: number][];
}

export function wordingOf(title: string, message: string, documents: LogDocument[]): Wording {
  const places = new Map<number, number>();
  const counts: number[] = [];
  const errorPairs = new Set<number>();
  const firstLines: Wording['lines'] = [];

  function add(text: string, count: number, isError = false): void {
    let previous = -1;
    for (const word of wordsOf(text)) {
      let place = places.get(word) ?? -1;
      if (place < 0 && counts.length < MOST_TERMS) {
        place = counts.push(0) - 1;
        places.set(word, place);
      }
      if (place >= 0) counts[place] = (counts[place] ?? 0) + count;
      if (isError && place >= 0 && previous >= 0) errorPairs.add(previous * MOST_TERMS + place);
      previous = place;
    }
  }

  add(title.slice(0, LONGEST_LINE), COUNT_IN_TITLE);
  const titleTerms = counts.length;
  add(message.slice(0, LONGEST_MESSAGE), COUNT_IN_CODE, true);
  let budget = MOST_CHARACTERS;
  for (const fenced of [false, true]) {
    for (const { source, lines } of documents) {
      for (const line of source === 'title' ? [] : lines) {
        if (budget <= 0) break;
        if (line.fenced !== fenced || CHECKBOX.test(line.text)) continue;
        const text = line.text.slice(0, LONGEST_LINE);
        budget -= text.length;
        const from = counts.length;
        add(text, fenced ? COUNT_IN_CODE : 1);
        if (counts.length - from >= FEWEST_NEW_WORDS_OF_A_LINE && firstLines.length < MOST_LINES)
          firstLines.push([markOf('line', text), from, counts.length]);
      }
    }
  }

  const damped = counts.map((count) => (count < 1 ? count : 1 + Math.log(count)));
  const length = Math.sqrt(damped.reduce((sum, weight) => sum + weight * weight, 0));
  return {
    terms: [...places.keys()],
    weights: damped.map((weight) => Math.round((UNIT_WEIGHT * weight) / length)),
    titleTerms,
    errorPairs: [...errorPairs],
    lines: firstLines,
  };
}
