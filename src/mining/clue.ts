import type { RuleKey } from '../settings/settings.js';
import type { RuleSubject } from '../triage/labels/rule-subject.js';

/** Something to look for in an issue. Its pattern means the same in JavaScript and RE2, and runs in linear time. */
export interface Clue {
  key: RuleKey | 'field';
  /** The field's heading, if `key` is `field`. */
  field?: string;
  pattern: string;
  /** Whole words, which need `\b` around them and can share a rule with others. */
  isWords?: boolean;
}

/**
 * Our prior for a clue: it starts as if it had been tried on `doubt` issues and been right on the share `prior` of
 * them. It also needs `least_right` real hits. The values are in `knowledge/mining.yml`.
 */
export interface Belief {
  prior: number;
  doubt: number;
  least_right: number;
}

export interface Candidate {
  clue: Clue;
  belief: Belief;
  /** The lowest measured precision to accept, whatever the prior. */
  leastShare?: number;
}

export function literal(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

/** A clue for whole words. `\b` works only beside an ASCII letter or digit, so `c++` gets none at its end. */
export function wordsClue(key: RuleKey, pattern: string): Clue {
  const start = /^[\w([]/.test(pattern) ? '\\b' : '';
  const end = /(?:\w|(?<!\\)[)*?\]])$/.test(pattern) ? '\\b' : '';
  return start && end ? { key, pattern, isWords: true } : { key, pattern: `${start}${pattern}${end}` };
}

/** One pattern that matches wherever one of the clues does. */
export function anyOf(clues: Clue[]): string {
  const words = clues.filter(({ isWords }) => isWords).map(({ pattern }) => pattern);
  const others = clues.filter(({ isWords }) => !isWords).map(({ pattern }) => pattern);
  const isChoice = words
    .join('|')
    .replace(/\([^()]*\)/g, '')
    .includes('|');
  const choice = isChoice ? `(${words.join('|')})` : words[0];
  return [...others, ...(choice ? [`\\b${choice}\\b`] : [])].join('|');
}

export function matcherOf(clue: Clue): (subject: RuleSubject) => boolean {
  const { key, field = '' } = clue;
  // As in a rule, a whole kind or signature id matches only itself.
  const pattern = new RegExp(
    key === 'kind' || key === 'signature' ? `^(?:${clue.pattern})$` : anyOf([clue]),
    'i',
  );
  return (subject) =>
    (key === 'field' ? subject.fields.get(field) : subject[key])?.some((value) => pattern.test(value)) ??
    false;
}
