import { readKnowledge } from '../knowledge/knowledge.js';
import { matcherOf, type Belief, type Clue } from './clue.js';
import { tally, type Example } from './examples.js';
import { isSubjectLabel } from './label-names.js';
import { formsIn } from './words.js';

const { rules: limits } = readKnowledge('mining');

const DECAY_PER_MATCH = 0.5 ** (1 / limits.matches_half_life);
/** A clue that matches more of the tracker than this is no clue. */
const MOST_MATCHED = 0.9;
const LEAST_CONTRAST = 1.5;
/** The significance threshold. Chance alone reaches it about once in a hundred times. */
const LEAST_LOG_LIKELIHOOD_GAIN = 3;

/** Fewer uses than this do not show when a label came or went. */
const LEAST_USES_TO_DATE = 5;

function usualGap(issues: number[]): number {
  return ((issues.at(-1) ?? 0) - (issues[0] ?? 0)) / (issues.length - 1);
}

function logLikelihood(hits: number, tries: number): number {
  const part = (count: number): number => (count === 0 ? 0 : count * Math.log(count / tries));
  return part(hits) + part(tries - hits);
}

export type FoundSort = keyof typeof limits.found;

/** A clue's record against one label. Only issues with a subject label are judged. */
export interface Evidence {
  right: number;
  judged: number;
  recentRight: number;
  recentJudged: number;
  /** The share right and the number judged, with older issues counting for less. */
  precision: number;
  weight: number;
  /** Matching issues with no subject label, which prove nothing either way. */
  unlabelled: number;
}

/** A tracker's issues, oldest first. An issue is named by its place among them. */
export class LabelHistory {
  /** The issues that have each subject label, commonest label first. */
  readonly issuesByLabel = new Map<string, number[]>();
  /** The issues that have at least one subject label. */
  readonly judged: number[];
  readonly titleForms: Map<string, Set<string>>;
  /** Each issue's weight: higher for newer ones, 1 on average, and 0 for those that are not judged. */
  private readonly weights: Float64Array;
  private readonly recentFrom: number;
  /** The first use of each label that was introduced late. Earlier issues do not count against it. */
  private readonly introducedAt = new Map<string, number>();
  private readonly knownMatches = new Map<string, number[]>();

  constructor(readonly examples: Example[]) {
    for (const [label] of tally(examples.flatMap(({ labels }) => labels))) {
      if (isSubjectLabel(label)) this.issuesByLabel.set(label, this.issuesWith(label));
    }
    this.judged = this.where(({ labels }) => labels.some((label) => this.issuesByLabel.has(label)));
    for (const [label, issues] of this.issuesByLabel) {
      const [first = 0] = issues;
      if (issues.length >= LEAST_USES_TO_DATE && first / usualGap(issues) > limits.turns_missed)
        this.introducedAt.set(label, first);
    }
    this.titleForms = formsIn(examples.flatMap(({ subject }) => subject.title));

    const count = this.judged.length;
    const decay = this.judged.map((_, rank) => 0.5 ** ((count - rank) / (limits.half_life * count)));
    const mean = decay.reduce((sum, weight) => sum + weight, 0) / count;
    this.weights = new Float64Array(examples.length);
    this.judged.forEach((issue, rank) => (this.weights[issue] = (decay[rank] ?? 0) / mean));
    this.recentFrom = this.judged[Math.floor(count * (1 - limits.recent_share))] ?? 0;
  }

  issuesWith(label: string): number[] {
    return this.where(({ labels }) => labels.includes(label));
  }

  usesOf(label: string): number {
    return this.issuesByLabel.get(label)?.length ?? 0;
  }

  matching(clue: Clue): number[] {
    const id = JSON.stringify(clue);
    let issues = this.knownMatches.get(id);
    if (!issues) {
      const matches = matcherOf(clue);
      issues = this.where(({ subject }) => matches(subject));
      this.knownMatches.set(id, issues);
    }
    return issues;
  }

  /** Drops each clue whose matches are all covered by the other clues. */
  withoutRedundant(clues: Clue[]): Clue[] {
    return clues.reduceRight((kept, clue) => {
      const others = kept.filter((other) => other !== clue);
      const covered = new Set(others.flatMap((other) => this.matching(other)));
      return this.matching(clue).every((issue) => covered.has(issue)) ? others : kept;
    }, clues);
  }

  evidence(label: string, issues: number[]): Evidence {
    const since = this.introducedAt.get(label) ?? 0;
    const counted = issues.filter((issue) => issue >= since);
    const sum = { right: 0, judged: 0, recentRight: 0, recentJudged: 0, weight: 0 };
    let [fadedRight, fadedJudged] = [0, 0];
    for (const issue of counted) {
      const weight = this.weights[issue];
      if (!weight) continue;
      const right = Number(this.examples[issue]?.labels.includes(label));
      const recent = Number(issue >= this.recentFrom);
      sum.right += right;
      sum.judged++;
      sum.recentRight += right * recent;
      sum.recentJudged += recent;
      sum.weight += weight;
      fadedRight = fadedRight * DECAY_PER_MATCH + weight * right;
      fadedJudged = fadedJudged * DECAY_PER_MATCH + weight;
    }
    const precision = sum.judged === 0 ? 0 : fadedRight / fadedJudged;
    return { ...sum, precision, unlabelled: counted.length - sum.judged };
  }

  /**
   * Whether the label is far commoner where the clue matches, by more than luck among `tried` clues would explain.
   * Unlabelled issues count here too, or a tracker with a single label would turn every word into a rule.
   */
  isDistinctive(label: string, { right, judged, unlabelled }: Evidence, tried = 1): boolean {
    const all = this.examples.length - (this.introducedAt.get(label) ?? 0);
    const uses = this.usesOf(label);
    const matched = judged + unlabelled;
    if (matched > all * MOST_MATCHED || right / matched < (LEAST_CONTRAST * (uses - right)) / (all - matched))
      return false;
    const gain = logLikelihood(right, matched) + logLikelihood(uses - right, all - matched);
    return gain - logLikelihood(uses, all) >= Math.log(tried) + LEAST_LOG_LIKELIHOOD_GAIN;
  }

  /** The prior for a clue found in history alone. The more clues were tried, the more evidence it needs. */
  beliefInFound(label: string, sort: FoundSort, tried: number): Belief {
    return {
      prior: this.usesOf(label) / this.examples.length,
      doubt: limits.found[sort] * Math.log(1 + tried),
      least_right: limits.least_right_found,
    };
  }

  /** Whether the project has stopped using a label that it once gave regularly. */
  isOutOfUse(label: string): boolean {
    const issues = this.issuesWith(label);
    const last = issues.at(-1) ?? 0;
    if (last >= this.recentFrom || issues.length < LEAST_USES_TO_DATE) return false;
    return ((this.judged.at(-1) ?? 0) - last) / usualGap(issues) > limits.turns_missed;
  }

  where(test: (example: Example) => boolean): number[] {
    const issues: number[] = [];
    this.examples.forEach((example, issue) => test(example) && issues.push(issue));
    return issues;
  }
}

/** How often a clue can be expected to be right on new issues. */
export function expectedPrecision({ precision, weight }: Evidence, { prior, doubt }: Belief): number {
  return (precision * weight + prior * doubt) / (weight + doubt);
}

/** Whether a clue was right often enough, both over all of history and lately. */
export function isReliable(evidence: Evidence, belief: Belief): boolean {
  const { least_precision, least_recent_precision } = limits;
  return (
    evidence.right >= belief.least_right &&
    expectedPrecision(evidence, belief) >= least_precision &&
    (evidence.recentRight + least_precision) / (evidence.recentJudged + 1) >= least_recent_precision
  );
}
