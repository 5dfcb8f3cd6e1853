import { restsOnPlace, type Basis } from '../fingerprint/basis.js';
import type { Kind } from '../logs/vocabulary.js';
import type { Candidate } from './candidates.js';
import type { Verdict } from './match.js';
import type { FailureProfile, IssueProfile } from './profile.js';
import { overlapOf } from './similarity.js';

/**
 * The overlap of wording that a link needs: `base`, plus `distance` times the distance feature, since a
 * coincidence grows likelier with every issue in between, plus `crowd` times the log of how many issues
 * show this error, since a place that many report is one that every failure passes through.
 */
const NEEDED_OVERLAP: Record<Basis, { base: number; distance: number; crowd: number }> = {
  code: { base: 0.05, distance: 0.11, crowd: 0 },
  message: { base: 0.1, distance: 0.14, crowd: 0 },
  function: { base: 0.15, distance: 0.14, crowd: 0.1 },
  file: { base: 0.25, distance: 0.14, crowd: 0.15 },
  family: { base: 0.3, distance: 0.14, crowd: 0.15 },
  generic: { base: 0.8, distance: 0.14, crowd: 0.15 },
};

/** Where these are noticed says little about what caused them. */
const KINDS_WITH_A_DISTANT_CAUSE = new Set<Kind>(['out-of-memory', 'hang', 'driver']);
const EXTRA_FOR_A_DISTANT_CAUSE = 0.25;

/** How far an issue with the same error may fall short of a link and still be worth a look. */
const RELATED_SHORTFALL = 0.15;
/** The score at which wording alone is worth a look. */
const RELATED_SCORE = { withFailure: 0.5, withoutFailure: 0.8 };

function neededOverlap(root: FailureProfile, { features, crowd }: Candidate): number {
  const needed = NEEDED_OVERLAP[root.basis];
  const extra =
    restsOnPlace(root.basis) && KINDS_WITH_A_DISTANT_CAUSE.has(root.kind) ? EXTRA_FOR_A_DISTANT_CAUSE : 0;
  return (
    needed.base + extra + needed.distance * features.distance + needed.crowd * Math.log(Math.max(1, crowd))
  );
}

/**
 * By how much two issues with an error in common overlap more than a link needs. It takes nothing from the
 * counts of words, so it does not change with the order in which other issues were indexed.
 */
export function marginOf(profile: IssueProfile, candidate: Candidate): number {
  const roots = [...profile.failures.slice(0, 1), ...candidate.profile.failures.slice(0, 1)];
  const needed = Math.max(...roots.map((root) => neededOverlap(root, candidate)));
  return overlapOf(profile.wording, candidate.profile.wording) - needed;
}

/** An error that is known only by its place is another bug on another vendor's GPU, or in another GPU's code. */
function haveOtherHardware(
  { failures: [root], environment: ours }: IssueProfile,
  { environment: theirs }: IssueProfile,
): boolean {
  if (!root || !restsOnPlace(root.basis)) return false;
  const differs = (field: 'vendor' | 'architecture'): boolean =>
    ours[field] !== null && theirs[field] !== null && ours[field] !== theirs[field];
  return differs('vendor') || (root.kind === 'kernel-image' && differs('architecture'));
}

/** Whether a `duplicate` is a regression depends on its original, which is found later. */
export function judge(profile: IssueProfile, candidate: Candidate): Exclude<Verdict, 'regression'> {
  const { agreement, score } = candidate;
  if (agreement === 'conflict') return 'similar';
  if (agreement !== 'none') {
    const margin = marginOf(profile, candidate);
    if (agreement === 'same' && margin >= 0 && !haveOtherHardware(profile, candidate.profile))
      return 'duplicate';
    if (margin >= -RELATED_SHORTFALL) return 'related';
  }
  return score >= RELATED_SCORE[profile.failures.length > 0 ? 'withFailure' : 'withoutFailure']
    ? 'related'
    : 'similar';
}
