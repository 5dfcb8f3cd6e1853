import { restsOnPlace } from '../fingerprint/basis.js';
import { agreementOf, partOf } from './agreement.js';
import type { Candidate } from './candidates.js';
import { marginOf } from './margin.js';
import type { Verdict } from './match.js';
import type { IssueProfile } from './profile.js';

/** How far an issue with the same error may fall short of a link and still be worth a look. */
const RELATED_SHORTFALL = 0.2;
/** The score at which wording alone is worth a look. */
const RELATED_SCORE = 0.5;
/** Without a failure, the other issue must also hold our title: sibling tasks differ in just one of its words. */
const WITHOUT_FAILURE = { score: 0.8, ourTitle: 0.97 };
const FEWEST_TITLE_TERMS = 3;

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
