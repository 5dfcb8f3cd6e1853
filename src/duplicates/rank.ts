import type { Agreement } from './agreement.js';
import type { Similarity } from './similarity.js';

/** Among issues this near in number, nearer means no more. */
const NEAR = 30;

/** The log odds that two issues are one bug are linear in these features. `tools/fit` fits the weights. */
export const WEIGHTS = {
  text: 10.4,
  ourTitle: 3.5,
  theirTitle: 3.1,
  pairs: 3,
  error: 1.9,
  evidence: 0.4,
  mention: 3.4,
  distance: -0.49,
};
export const BIAS = -14.6;

export type Features = typeof WEIGHTS;

const EVIDENCE: Record<Agreement, number> = { same: 1, shared: 0, none: 0, conflict: 0 };

export function featuresOf(
  similarity: Similarity,
  agreement: Agreement,
  isMentioned: boolean,
  issuesBetween: number,
): Features {
  return {
    text: Math.sqrt(similarity.text),
    ourTitle: similarity.ourTitle,
    theirTitle: similarity.theirTitle,
    pairs: Math.sqrt(similarity.pairs),
    error: similarity.error,
    evidence: EVIDENCE[agreement],
    mention: Number(isMentioned),
    distance: Math.log(1 + issuesBetween / NEAR),
  };
}

/** From 0 to 1. */
export function scoreOf(features: Features): number {
  const odds =
    BIAS +
    WEIGHTS.text * features.text +
    WEIGHTS.ourTitle * features.ourTitle +
    WEIGHTS.theirTitle * features.theirTitle +
    WEIGHTS.pairs * features.pairs +
    WEIGHTS.error * features.error +
    WEIGHTS.evidence * features.evidence +
    WEIGHTS.mention * features.mention +
    WEIGHTS.distance * features.distance;
  return 1 / (1 + Math.exp(-odds));
}
