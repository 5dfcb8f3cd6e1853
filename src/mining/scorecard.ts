import { includesName, type Thread } from '../analysis/thread.js';
import { maintainersOriginal, NO_LINKS } from '../duplicates/issue-facts.js';
import { isSameBug, type Match } from '../duplicates/match.js';
import { isSubjectLabel, marksDuplicate } from './label-names.js';

/** What the maintainers made of an issue. */
export interface Handling {
  labels: string[];
  /** They closed, named or labelled it as a duplicate. */
  isMarked: boolean;
  original: number | null;
}

/** One issue: what we made of it as it was filed, beside what became of it. */
interface Outcome {
  number: number;
  theirs: Handling;
  labels: string[];
  /** Those that a comment would show. */
  matches: Pick<Match, 'number' | 'repository' | 'verdict'>[];
}

export interface Agreement {
  /** How often we would give it. */
  given: number;
  /** Those of them that can be checked. An issue whose subject nobody labelled cannot. */
  judged: number;
  right: number;
  /** How often the maintainers gave it. */
  used: number;
}

export interface DuplicateAgreement {
  /** Issues that maintainers marked as duplicates: by closing, by a comment or by a label. */
  marked: number;
  /** Those of them that we would link, and that we would link or show a related issue for. */
  markedAndLinked: number;
  markedAndShown: number;
  /** Marks that name the original, and those where we would link or show a report of that same bug. */
  named: number;
  namedAndFound: number;
  /** All our links. Maintainers mark only some duplicates, so an unmarked one need not be wrong. */
  linked: number;
}

/** How some settings agree with a tracker's maintainers. */
export interface Scorecard {
  issues: number;
  /** Those with a label of subject. */
  labelled: number;
  /** The labels of subject, and any other that both we and they give. The most used first. */
  labels: (Agreement & { label: string })[];
  /** Over the labels of subject. */
  total: Agreement;
  /** What we would give that the maintainers never have, the commonest first. */
  newLabels: { label: string; given: number }[];
  duplicates: DuplicateAgreement;
}

/** `named` is its original, where the export names one outside the thread. */
export function handlingOf(thread: Thread, named?: number): Handling {
  const { state, labels } = thread;
  const original = named ?? maintainersOriginal(thread, NO_LINKS);
  return {
    labels,
    isMarked: state === 'duplicate' || original !== null || labels.some(marksDuplicate),
    original,
  };
}

function scoreLabels(outcomes: Outcome[]): Pick<Scorecard, 'labelled' | 'labels' | 'total' | 'newLabels'> {
  const rows = new Map<string, Agreement & { label: string; isSubject: boolean }>();
  const rowOf = (label: string): Agreement & { isSubject: boolean } => {
    const key = label.toLowerCase();
    const row = rows.get(key) ?? {
      label,
      isSubject: isSubjectLabel(label),
      given: 0,
      judged: 0,
      right: 0,
      used: 0,
    };
    rows.set(key, row);
    return row;
  };
  // Theirs first, so that a row has their spelling.
  for (const { theirs } of outcomes) for (const label of theirs.labels) rowOf(label).used++;

  let labelled = 0;
  for (const { theirs, labels } of outcomes) {
    const isLabelled = theirs.labels.some((label) => rowOf(label).isSubject);
    if (isLabelled) labelled++;
    for (const label of labels) {
      const [row, isRight] = [rowOf(label), includesName(theirs.labels, label)];
      row.given++;
      if (isLabelled || isRight) row.judged++;
      if (isRight) row.right++;
    }
  }

  const all = [...rows.values()].sort((one, other) => other.used - one.used || other.given - one.given);
  const inUse = all.filter(({ used }) => used > 0);
  const sumOf = (count: keyof Agreement): number =>
    inUse.reduce((sum, row) => sum + (row.isSubject ? row[count] : 0), 0);
  return {
    labelled,
    labels: inUse
      .filter(({ isSubject, given }) => isSubject || given > 0)
      .map(({ label, given, judged, right, used }) => ({ label, given, judged, right, used })),
    total: { given: sumOf('given'), judged: sumOf('judged'), right: sumOf('right'), used: sumOf('used') },
    newLabels: all.filter(({ used }) => used === 0).map(({ label, given }) => ({ label, given })),
  };
}

/** Joins each issue to its original, and gives the one issue that stands for each group. */
function groupsOf(originals: Map<number, number>): (number: number) => number {
  const parents = new Map<number, number>();
  const groupOf = (number: number): number => {
    let root = number;
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) root = parent;
    return root;
  };
  for (const [number, original] of originals) {
    // Two issues can name each other.
    if (groupOf(number) !== groupOf(original)) parents.set(groupOf(number), groupOf(original));
  }
  return groupOf;
}

function scoreDuplicates(outcomes: Outcome[]): DuplicateAgreement {
  const originals = new Map<number, number>();
  for (const { number, theirs } of outcomes)
    if (theirs.original !== null) originals.set(number, theirs.original);
  const groupOf = groupsOf(originals);
  const isLinked = ({ matches }: Outcome): boolean => matches.some(isSameBug);
  const isFound = (outcome: Outcome): boolean =>
    outcome.matches.some(
      ({ number, repository }) => repository === null && groupOf(number) === groupOf(outcome.number),
    );

  const marked = outcomes.filter(({ theirs }) => theirs.isMarked);
  const named = marked.filter(({ theirs }) => theirs.original !== null);
  return {
    marked: marked.length,
    markedAndLinked: marked.filter(isLinked).length,
    markedAndShown: marked.filter(({ matches }) => matches.length > 0).length,
    named: named.length,
    namedAndFound: named.filter(isFound).length,
    linked: outcomes.filter(isLinked).length,
  };
}

/** Scores a replay of issues as they were filed. It keeps none of their text. */
export class Scorer {
  private readonly handlings = new Map<number, Handling>();
  private readonly outcomes: Outcome[] = [];

  /** `threads` are as they stand now. `originals` are those that the export names outside the threads. */
  constructor(threads: Iterable<Thread>, originals?: ReadonlyMap<number, number>) {
    for (const thread of threads) {
      if (!thread.isPullRequest)
        this.handlings.set(thread.number, handlingOf(thread, originals?.get(thread.number)));
    }
  }

  add(number: number, labels: string[], found: Outcome['matches']): void {
    const theirs = this.handlings.get(number);
    const matches = found.filter(({ verdict }) => verdict !== 'similar');
    if (theirs) this.outcomes.push({ number, theirs, labels, matches });
  }

  scorecard(): Scorecard {
    const { outcomes } = this;
    return { issues: outcomes.length, ...scoreLabels(outcomes), duplicates: scoreDuplicates(outcomes) };
  }
}
