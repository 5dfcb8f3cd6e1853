import { readKnowledge } from '../knowledge/knowledge.js';

const STOP_WORDS = new Set(readKnowledge('mining').stop_words.split(/\s+/));
const ENDING = /(?:ations?|ions?|ing|e[drs]?|ers|s)$/;
const SHORTEST_STEM = 5;
const LONGEST_WORD = 30;
const MOST_FORMS_SPELT_OUT = 2;

export function isMeaningful(word: string): boolean {
  return word.length > 1 && word.length <= LONGEST_WORD && !/^[\d_]/.test(word) && !STOP_WORDS.has(word);
}

/** What the forms of one word share: `schedul` for `scheduler` and `scheduling`, `lint` for `lints`. */
export function stemOf(word: string): string {
  const stem = word.replace(ENDING, '');
  return stem.length >= SHORTEST_STEM ? stem : word.replace(/(?<=[a-z]{2}[a-rt-z])s$/, '');
}

/** The plainest pattern for the forms in which a stem was seen. */
export function patternOfForms(stem: string, seen: Iterable<string>): string {
  const forms = [...seen].sort((one, other) => one.length - other.length || (one < other ? -1 : 1));
  const [first = stem, second] = forms;
  if (second === undefined) return first;
  if (forms.length > MOST_FORMS_SPELT_OUT) return `${stem}\\w*`;
  return second === `${first}s` ? `${first}s?` : forms.join('|');
}

/** The forms of each stem in some texts. */
export function formsIn(texts: string[]): Map<string, Set<string>> {
  const forms = new Map<string, Set<string>>();
  for (const word of new Set(texts.flatMap((text) => text.toLowerCase().match(/\w+/g) ?? []))) {
    const stem = stemOf(word);
    forms.set(stem, (forms.get(stem) ?? new Set<string>()).add(word));
  }
  return forms;
}
