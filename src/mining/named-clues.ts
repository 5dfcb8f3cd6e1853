import { readKnowledge } from '../knowledge/knowledge.js';
import { literal, wordsClue, type Belief, type Candidate, type Clue } from './clue.js';
import type { LabelHistory } from './history.js';
import { categoryOf, subjectsOf, topicOf } from './label-names.js';
import { isMeaningful, patternOfForms, stemOf } from './words.js';

const { named, least_precision } = readKnowledge('mining').rules;
const NAMEABLE_FACTS = ['os', 'architecture', 'framework', 'gpu'] as const;

/** Patterns for one word of a label's name: the word itself, then its forms in titles. `gfx110X` matches a family. */
function wordPatterns(word: string, { titleForms }: LabelHistory): string[] {
  if (/^[a-z]+\d+x$/.test(word)) return [`${word.slice(0, -1)}\\w`];
  if (!/^\w+$/.test(word)) return [literal(word)];
  const stem = stemOf(word);
  return [...new Set([word, patternOfForms(stem, new Set([word, ...(titleForms.get(stem) ?? [])]))])];
}

/** The whole name, the plainest spelling first. A number alone, as in `regression:21`, names nothing. */
function namePatterns(words: string[], history: LabelHistory): string[] {
  const [first = '', ...more] = words;
  if (!/\p{L}/u.test(words.join(''))) return [];
  if (more.length === 0) return wordPatterns(first, history);
  return ['', '.?'].map((gap) => words.map(literal).join(gap));
}

/** Joins the mostly right words for one subject into one clue, so that rare words can share their evidence. */
function combinedClue(label: string, clues: Clue[], history: LabelHistory): Clue[] {
  const seen = new Set<number>();
  const useful = clues.filter((clue) => {
    const issues = history.matching(clue).filter((issue) => !seen.has(issue));
    const { right, judged } = history.evidence(label, issues);
    if (!clue.isWords || right === 0 || right < judged * least_precision) return false;
    for (const issue of issues) seen.add(issue);
    return true;
  });
  const patterns = history.withoutRedundant(useful).map(({ pattern }) => pattern);
  return patterns.length > 1 ? [wordsClue('title', patterns.join('|'))] : [];
}

/** One clue for each signature of these kinds, since a signature may fit a label when its whole kind does not. */
function signaturesOf(kinds: string[], { examples }: LabelHistory): Clue[] {
  const ids = examples.flatMap(({ subject }) =>
    subject.kind.some((kind) => kinds.includes(kind)) ? subject.signature : [],
  );
  return [...new Set(ids)].map((id) => ({ key: 'signature', pattern: literal(id.toLowerCase()) }));
}

/** The clues that a label's name suggests: the name itself, its words, and what we know of its subject. */
export function namedCandidates(label: string, history: LabelHistory): Candidate[] {
  const words = topicOf(label).split(' ');
  const names = namePatterns(words, history);
  const subjects = subjectsOf(label);
  const known = (key: 'title' | 'body' | 'os' | 'kind' | 'vendor'): string[] =>
    subjects.flatMap((subject) => subject[key] ?? []);
  const believed = (belief: Belief, clues: Clue[]): Candidate[] => clues.map((clue) => ({ clue, belief }));
  const inTitle = (patterns: string[]): Clue[] => patterns.map((pattern) => wordsClue('title', pattern));

  const parts =
    words.length > 1 ? words.filter(isMeaningful).flatMap((word) => wordPatterns(word, history)) : [];
  const tags = names.slice(0, 1).flatMap((name) => [`\\[${name}\\]`, `^${name}:`]);
  const facts = [
    ...(['os', 'kind', 'vendor'] as const).flatMap((key) => known(key).map((pattern) => ({ key, pattern }))),
    ...NAMEABLE_FACTS.flatMap((key) => names.slice(0, 1).map((name) => wordsClue(key, name))),
  ];
  return [
    ...believed(categoryOf(label) ? named.component : named.title, inTitle(names)),
    ...believed(named.title, [
      ...inTitle(known('title')),
      ...tags.map((pattern): Clue => ({ key: 'title', pattern })),
    ]),
    ...believed(named.together, combinedClue(label, inTitle([...known('title'), ...names]), history)),
    ...believed(named.fact, facts),
    ...believed(named.part, [...inTitle(parts), ...signaturesOf(known('kind'), history)]),
    ...believed(
      named.body,
      [...names, ...known('body')].map((pattern) => wordsClue('body', pattern)),
    ),
  ];
}
