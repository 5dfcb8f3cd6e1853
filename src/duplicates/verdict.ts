import { restsOnPlace, type Basis } from '../fingerprint/basis.js';
import type { Kind } from '../logs/vocabulary.js';
import { agreementOf, partOf } from './agreement.js';
import type { Candidate, Evidence } from './candidates.js';
import type { Verdict } from './match.js';
import type { FailureProfile, IssueProfile } from './profile.js';
import { overlapOf } from './similarity.js';

/**
 * The overlap of wording that a link needs: `base`, plus `distance` times the log of how many issues lie
 * between, since each makes a coincidence likelier, plus `crowd` times the log of how many issues
 * show this error, since a place that many report is one that every failure passes through.
 */
const NEEDED_OVERLAP: Record<Basis, { base: number; distance: number; crowd: number }> = {
  code: { base: 0.05, distance: 0.11, crowd: 0 },
  message: { base: 0.1, distance: 0.16, crowd: 0 },
  setup: { base: 0.1, distance: 0.24, crowd: 0 },
  function: { base: 0.15, distance: 0.14, crowd: 0.1 },
  file: { base: 0.25, distance: 0.14, crowd: 0.15 },
  stock: { base: 0.85, distance: 0.14, crowd: 0.15 },
  family: { base: 0.3, distance: 0.14, crowd: 0.15 },
  generic: { base: 0.45, distance: 0.14, crowd: 0.15 },
};

const NEAR_ISSUES = 30;

/** Code changes, and an old message comes to mean a new bug. That takes both time and work on the project. */
const STALENESS = { perDay: 0.001, perIssue: 0.00007 };

/** Where these are noticed says little about what caused them. */
const EXTRA_FOR_A_PLACE: Partial<Record<Kind, number>> = { 'out-of-memory': 0.6, hang: 0.4, driver: 0.25 };

/** Any program can fail in these ways, so without a place two such reports have nothing in common. */
const COMMONPLACE_KINDS = new Set<Kind>([
  'out-of-memory',
  'memory-fault',
  'compile',
  'compiler-crash',
  'other',
]);
const EXTRA_FOR_A_COMMONPLACE = 0.4;

/** How far an issue with the same error may fall short of a link and still be worth a look. */
const RELATED_SHORTFALL = 0.15;
/** The score at which wording alone is worth a look. */
const RELATED_SCORE = 0.5;
/** Without a failure, the other issue must also hold our title: sibling tasks differ in just one of its words. */
const WITHOUT_FAILURE = { score: 0.8, ourTitle: 0.97 };
const FEWEST_TITLE_TERMS = 3;

function extraFor({ basis, kind }: FailureProfile): number {
  if (basis === 'code' || basis === 'message' || basis === 'setup') return 0;
  return basis === 'generic' && COMMONPLACE_KINDS.has(kind)
    ? EXTRA_FOR_A_COMMONPLACE
    : (EXTRA_FOR_A_PLACE[kind] ?? 0);
}

function neededOverlap(root: FailureProfile, { issuesBetween, daysBetween, crowd }: Evidence): number {
  const needed = NEEDED_OVERLAP[root.basis];

  return (
    needed.base +
    needed.distance * Math.log(1 + issuesBetween / NEAR_ISSUES) +
    needed.crowd * Math.log(Math.max(1, crowd)) +
    Math.min(STALENESS.perDay * daysBetween, STALENESS.perIssue * issuesBetween) +
    extraFor(root)
  );
}

/**
 * By how much two issues with an error in common overlap more than a link needs. It takes nothing from the
 * counts of words, so it does not change with the order in which other issues were indexed.
 */
export function marginOf(here: IssueProfile, there: IssueProfile, evidence: Evidence): number {
  const roots = [...here.failures.slice(0, 1), ...there.failures.slice(0, 1)];
  return (
    overlapOf(here.wording, there.wording) - Math.max(...roots.map((root) => neededOverlap(root, evidence)))
  );
}

/** Whether the two machines differ in the very thing that this error is about. */
function haveOtherSystems(here: IssueProfile, there: IssueProfile): boolean {
  const [root] = here.failures;
  if (!root || root.basis === 'code') return false;
  const differs = (field: 'vendor' | 'architecture' | 'os' | 'runtime'): boolean => {
    const [ours, theirs] = [here.environment[field], there.environment[field]];
    return ours !== null && theirs !== null && ours !== theirs;
  };
  return (
    (restsOnPlace(root.basis) && differs('vendor')) ||
    (root.kind === 'kernel-image' && partOf(root, 'function') === undefined && differs('architecture')) ||
    (partOf(root, 'package') !== undefined && differs('os')) ||
    (root.basis === 'setup' && differs('runtime'))
  );
}

function isWorthALook({ failures, wording }: IssueProfile, { score, features }: Candidate): boolean {
  if (failures.length > 0) return score >= RELATED_SCORE;
  return (
    score >= WITHOUT_FAILURE.score &&
    features.ourTitle >= WITHOUT_FAILURE.ourTitle &&
    wording.titleTerms >= FEWEST_TITLE_TERMS
  );
}

/** Whether a `duplicate` is a regression depends on its original, which is found later. */
export function judge(profile: IssueProfile, candidate: Candidate): Exclude<Verdict, 'regression'> {
  const { evidence, profile: other } = candidate;
  if (evidence) {
    const margin = marginOf(profile, other, evidence);
    if (evidence.agreement === 'same' && margin >= 0 && !haveOtherSystems(profile, other)) return 'duplicate';
    if (margin >= -RELATED_SHORTFALL) return 'related';
  }
  return isWorthALook(profile, candidate) && agreementOf(profile, other) !== 'conflict'
    ? 'related'
    : 'similar';
}
