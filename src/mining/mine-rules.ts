import { readKnowledge } from '../knowledge/knowledge.js';
import { anyOf, type Candidate, type Clue } from './clue.js';
import { foundCandidates } from './found-clues.js';
import { expectedPrecision, isReliable, type Evidence, type LabelHistory } from './history.js';
import { namedCandidates } from './named-clues.js';

const { least_precision, most_clues_a_label, near_miss } = readKnowledge('mining').rules;

/** Nobody reads a longer file. */
const MOST_RULES = 200;
const MOST_NEAR_MISSES = 12;

/** One line of the settings: a label, and one pattern that gives it. */
export interface MinedRule extends Omit<Clue, 'isWords'> {
  label: string;
  evidence: Evidence;
  /** How many issues have the label. */
  uses: number;
}

/** The candidate that adds most beyond the issues that are `covered` already, if any adds enough. */
function bestOf(
  label: string,
  candidates: Candidate[],
  covered: Set<number>,
  history: LabelHistory,
): Clue | null {
  let best: { clue: Clue; worth: number } | null = null;
  for (const { clue, belief, leastShare = 0 } of candidates) {
    const left = history.evidence(
      label,
      history.matching(clue).filter((issue) => !covered.has(issue)),
    );
    const worth = (expectedPrecision(left, belief) - least_precision) * left.weight;
    const isSure = left.right >= belief.least_right && left.precision >= leastShare;
    if (isSure && worth > (best?.worth ?? 0)) best = { clue, worth };
  }
  return best?.clue ?? null;
}

/** Picks a label's clues. Those from its name come first, since they are easier to read and stay true for longer. */
function chooseClues(label: string, found: Candidate[], given: number[], history: LabelHistory): Clue[] {
  const uses = history.usesOf(label);
  const isSound = ({ clue, belief }: Candidate): boolean => {
    if (uses < belief.least_right) return false;
    const evidence = history.evidence(label, history.matching(clue));
    return isReliable(evidence, belief) && history.isDistinctive(label, evidence);
  };

  const chosen: Clue[] = [];
  const covered = new Set(given);
  for (const candidates of [namedCandidates(label, history).filter(isSound), found.filter(isSound)]) {
    while (chosen.length < most_clues_a_label) {
      const clue = bestOf(label, candidates, covered, history);
      if (!clue) break;
      chosen.push(clue);
      for (const issue of history.matching(clue)) covered.add(issue);
    }
  }
  return history.withoutRedundant(chosen);
}

/** Clues that look in the same place share a line. */
function asRules(label: string, clues: Clue[], history: LabelHistory): MinedRule[] {
  const byPlace = new Map<string, [Clue, ...Clue[]]>();
  for (const clue of clues) {
    const place = `${clue.key} ${clue.field ?? ''}`;
    if (!byPlace.get(place)?.push(clue)) byPlace.set(place, [clue]);
  }
  return [...byPlace.values()].map((alike) => {
    const [{ key, field }] = alike;
    const issues = new Set(alike.flatMap((clue) => history.matching(clue)));
    return {
      label,
      key,
      field,
      pattern: anyOf(alike),
      uses: history.usesOf(label),
      evidence: history.evidence(
        label,
        [...issues].sort((one, other) => one - other),
      ),
    };
  });
}

/** The best clue from the label's name that fell short of a rule, but is good enough to suggest in a comment. */
function nearMissOf(label: string, history: LabelHistory): MinedRule[] {
  const uses = history.usesOf(label);
  const [best] = namedCandidates(label, history)
    .flatMap(({ clue }) => asRules(label, [clue], history))
    .filter(({ evidence }) => {
      const { right, judged, recentRight, recentJudged } = evidence;
      const isNear = right >= Math.max(near_miss.least_right, uses * near_miss.least_recall);
      const isOftenRight =
        right >= judged * near_miss.least_precision &&
        recentRight >= recentJudged * near_miss.least_precision;
      return isNear && isOftenRight && history.isDistinctive(label, evidence);
    })
    .sort(
      (one, other) =>
        other.evidence.right * other.evidence.precision - one.evidence.right * one.evidence.precision,
    );
  return best ? [best] : [];
}

function withMostHits(rules: MinedRule[], most: number): MinedRule[] {
  return rules.toSorted((one, other) => other.evidence.right - one.evidence.right).slice(0, most);
}

export interface MinedRules {
  rules: MinedRule[];
  /** For labels that got no rule. */
  nearMisses: MinedRule[];
}

/** Finds rules for the subject labels still in use. `given` lists the issues that a mapping already gives a label. */
export function mineRules(history: LabelHistory, given: (label: string) => number[]): MinedRules {
  const mined: MinedRules = { rules: [], nearMisses: [] };
  if (history.judged.length === 0) return mined;
  const found = foundCandidates(history);
  for (const label of history.issuesByLabel.keys()) {
    if (history.isOutOfUse(label)) continue;
    const clues = chooseClues(label, found.get(label) ?? [], given(label), history);
    mined.rules.push(...asRules(label, clues, history));
    if (clues.length + given(label).length === 0) mined.nearMisses.push(...nearMissOf(label, history));
  }
  return {
    rules: withMostHits(mined.rules, MOST_RULES),
    nearMisses: withMostHits(mined.nearMisses, MOST_NEAR_MISSES),
  };
}
