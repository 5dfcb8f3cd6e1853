import type { Similarity } from './similarity.js';

/** Within about this many days, nearer means no more. */
const NEAR_DAYS = 5;

/** The log odds that two issues are one bug are linear in these features. `tools/fit` fits the weights. */
export const WEIGHTS = {
  text: 10.4,
  ourTitle: 3.4,
  theirTitle: 3.4,
  pairs: 2.5,
  error: 1.9,
  mention: 3.3,
  age: -0.58,
};
export const BIAS = -14.7;

export type Features = typeof WEIGHTS;

export function featuresOf(similarity: Similarity, isMentioned: boolean, daysBetween: number): Features {
  return {
    text: Math.sqrt(similarity.text),
    ourTitle: similarity.ourTitle,
    theirTitle: similarity.theirTitle,
    pairs: Math.sqrt(similarity.pairs),
    error: similarity.error,
    mention: Number(isMentioned),
    age: Math.log(1 + daysBetween / NEAR_DAYS),
  };
}

export function oddsOf(weights: Features, features: Features): number {
  return (
    weights.text * features.text +
    weights.ourTitle * features.ourTitle +
    weights.theirTitle * features.theirTitle +
    weights.pairs * features.pairs +
    weights.error * features.error +
    weights.mention * features.mention +
    weights.age * features.age
  );
}

/** From 0 to 1. */
export function scoreOf(features: Features): number {
  return 1 / (1 + Math.exp(-BIAS - oddsOf(WEIGHTS, features)));
}
