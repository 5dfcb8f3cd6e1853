import type { Agreement } from './agreement.js';
import type { IssueProfile } from './profile.js';
import type { Query } from './query.js';
import { cosineOfSets, cosineWithSet, cosineWithText } from './similarity.js';

/** The log odds that two issues are one bug are linear in these features. `tools/fit` fits the weights. */
export const WEIGHTS = { bias: -6, text: 12, title: 2, error: 1, pairs: 3, evidence: 1, distance: -0.3 };

export type Features = Record<keyof typeof WEIGHTS, number>;

export function featuresOf(
  query: Query,
  profile: IssueProfile,
  other: IssueProfile,
  agreement: Agreement,
  issuesBetween: number,
): Features {
  return {
    bias: 1,
    text: cosineWithText(query.text, other.wording),
    title: cosineWithSet(query.title, other.wording.title),
    error: cosineWithSet(query.error, other.wording.error),
    pairs: cosineOfSets(profile.wording.pairs, other.wording.pairs),
    evidence: Number(agreement === 'same'),
    distance: Math.log(1 + issuesBetween),
  };
}

/** From 0 to 1. */
export function scoreOf(features: Features): number {
  const odds =
    WEIGHTS.bias +
    WEIGHTS.text * features.text +
    WEIGHTS.title * features.title +
    WEIGHTS.error * features.error +
    WEIGHTS.pairs * features.pairs +
    WEIGHTS.evidence * features.evidence +
    WEIGHTS.distance * features.distance;
  return 1 / (1 + Math.exp(-odds));
}
