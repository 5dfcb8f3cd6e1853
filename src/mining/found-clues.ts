import { readKnowledge } from '../knowledge/knowledge.js';
import type { RuleSubject } from '../triage/labels/rule-subject.js';
import { literal, wordsClue, type Candidate, type Clue } from './clue.js';
import { tally } from './examples.js';
import { isReliable, type FoundSort, type LabelHistory } from './history.js';
import { categoryOf, namesIn, spelledOut, topicOf } from './label-names.js';
import { personTest, reporterCount, withoutMentions } from './people.js';
import { isMeaningful, patternOfForms, stemOf } from './words.js';

const { least_right_found, least_recent_found, least_reporters, least_share_beyond_title } =
  readKnowledge('mining').rules;

/** A tag or a prefix, as in `[Feature] …` and `net/http: …`. */
const OPENING = /^(?:\[[^\]]{1,25}\]|[\w./ -]{1,25}:)/;
const HEADING = /^#{1,4} [^\n]{3,60}$/gm;
const CODE = /```[^]*?(?:```|$)|`[^`\n]*`/g;
/** Terms that are short and safe to write in a settings file. A line break separates a field's name from its value. */
const READABLE = /^(?:\p{L}[^\p{C}\p{Zl}\p{Zp}\u00a0]{0,80}\n)?[^\p{C}\p{Zl}\p{Zp}\u00a0]{1,65}$/u;
const LONGEST_ANSWER = 40;
/** Only the start of a long log is searched for words. */
const BODY_READ = 20_000;
/** The most candidates for one label from each source. Each costs a pass over the tracker. */
const MOST_CANDIDATES = 12;

/** One place to find clues: how to list an issue's terms there, and how to turn a term into a clue. */
interface ClueSource {
  termsIn(subject: RuleSubject): string[];
  clueFor(term: string, history: LabelHistory): Clue;
}

const lower = ([text = '']: string[]): string => withoutMentions(text.slice(0, BODY_READ)).toLowerCase();

/** The body's words outside code. Code is full of words such as `const` that match a label only by coincidence. */
function proseWords({ body }: RuleSubject): string[] {
  return [
    ...new Set(
      lower(body)
        .replace(CODE, ' ')
        .match(/\w{3,}/g),
    ),
  ].filter(isMeaningful);
}

/** Stems, and pairs of neighbouring words such as `data race` or `debug-info`. */
function titleTerms({ title }: RuleSubject): string[] {
  const text = lower(title);
  const pairs = [...text.matchAll(/\b(?=(\w+)([ ./-])(\w+))/g)]
    .filter(([, first = '', , second = '']) => isMeaningful(first) && isMeaningful(second))
    .map((match) => match.slice(1).join(''));
  return [...(text.match(/\w+/g) ?? []).filter(isMeaningful).map(stemOf), ...pairs];
}

function factTerms(subject: RuleSubject): string[] {
  const whole = (['kind', 'signature', 'vendor', 'architecture'] as const).flatMap((key) =>
    subject[key].map((value) => `${key}\n${value}`),
  );
  const names = (['os', 'framework', 'compiler'] as const).flatMap((key) =>
    subject[key].map((value) => `${key}\n${value.replace(/ \d.*/, '')}`),
  );
  return [...whole, ...names].map((term) => term.toLowerCase());
}

const CLUE_SOURCES: Record<FoundSort, ClueSource> = {
  opening: {
    termsIn: ({ title }) => OPENING.exec(lower(title)) ?? [],
    clueFor: (term) => ({ key: 'title', pattern: `^${literal(term)}` }),
  },
  title: {
    termsIn: titleTerms,
    clueFor: (term, { titleForms }) => {
      const forms = titleForms.get(term);
      return wordsClue('title', forms ? patternOfForms(term, forms) : literal(term));
    },
  },
  answer: {
    termsIn: ({ fields }) =>
      [...fields].flatMap(([name, lines]) =>
        lines.length > 1 || lower(lines).length > LONGEST_ANSWER ? [] : `${name}\n${lower(lines)}`,
      ),
    clueFor: (term) => {
      const [field = '', answer = ''] = term.split('\n');
      return { key: 'field', field, pattern: `^${literal(answer)}$` };
    },
  },
  fact: {
    termsIn: factTerms,
    clueFor: (term) => {
      const [key, value = ''] = term.split('\n') as [Clue['key'], string];
      return key === 'architecture' ? wordsClue(key, literal(value)) : { key, pattern: literal(value) };
    },
  },
  heading: {
    termsIn: ({ body }) => lower(body).match(HEADING) ?? [],
    clueFor: (term) => ({ key: 'body', pattern: literal(term.trim()) }),
  },
  body: {
    termsIn: proseWords,
    clueFor: (term) => wordsClue('body', term),
  },
};

function issuesByTerm(sort: ClueSource, { examples }: LabelHistory): [string, number[]][] {
  const byTerm = new Map<string, number[]>();
  examples.forEach(({ subject }, issue) => {
    for (const term of new Set(sort.termsIn(subject))) {
      if (!byTerm.get(term)?.push(issue)) byTerm.set(term, [issue]);
    }
  });
  return [...byTerm].filter(([term, issues]) => issues.length >= least_right_found && READABLE.test(term));
}

/**
 * Returns a test for terms that name another label. Those are never clues, even if every `[parser]` issue so far was a
 * crash. Nor is a category that labels share, such as `clang` in `clang:frontend` and `clang:codegen`.
 */
function otherNameTest(labels: string[]): (term: string, label: string) => boolean {
  const names = new Set(labels.flatMap(namesIn).map(stemOf));
  const categories = new Map(tally(labels.map(categoryOf).map(stemOf)));
  return (term, label) => {
    const name = stemOf(spelledOut(term));
    const own = (categories.get(name) ?? 0) > 1 ? topicOf(label) : spelledOut(label);
    return names.has(name) && !own.includes(name);
  };
}

/** Outside the title, what only one or two reporters write is their habit, and says nothing of the subject. */
function isReporterHabit(
  { key }: Clue,
  label: string,
  issues: number[],
  { examples }: LabelHistory,
): boolean {
  const right = issues
    .flatMap((issue) => examples[issue] ?? [])
    .filter(({ labels }) => labels.includes(label));
  return key !== 'title' && reporterCount(right) < least_reporters;
}

/** For each label, the words and facts that go with it in history, whatever its name. */
export function foundCandidates(history: LabelHistory): Map<string, Candidate[]> {
  const byLabel = new Map<string, Candidate[]>();
  const namesAnother = otherNameTest([...history.issuesByLabel.keys()]);
  const namesPerson = personTest(history.examples);
  for (const [name, sort] of Object.entries(CLUE_SOURCES) as [FoundSort, ClueSource][]) {
    const terms = issuesByTerm(sort, history).sort((one, other) => other[1].length - one[1].length);
    const taken = new Map<string, number>();
    for (const [term, issues] of terms) {
      if (namesPerson(term)) continue;
      for (const [label, right] of tally(issues.flatMap((issue) => history.examples[issue]?.labels ?? []))) {
        if (right < least_right_found) break;
        const count = taken.get(label) ?? 0;
        if (!history.issuesByLabel.has(label) || count === MOST_CANDIDATES) continue;
        const belief = history.beliefInFound(label, name, terms.length);
        const evidence = history.evidence(label, issues);
        if (!isReliable(evidence, belief) || evidence.recentRight < least_recent_found) continue;
        if (namesAnother(term, label) || !history.isDistinctive(label, evidence, terms.length)) continue;
        const clue = sort.clueFor(term, history);
        if (isReporterHabit(clue, label, issues, history)) continue;
        taken.set(label, count + 1);
        const leastShare = clue.key === 'title' ? 0 : least_share_beyond_title;
        byLabel.set(label, [...(byLabel.get(label) ?? []), { clue, belief, leastShare }]);
      }
    }
  }
  return byLabel;
}
