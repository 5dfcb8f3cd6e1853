import type { Vector } from './query.js';
import { UNIT_WEIGHT, type Wording } from './wording.js';

/** The sum, over the terms that two sorted lists share, of their weights' product. A missing weight is 1. */
function dot(a: number[], aWeights: number[] | null, b: number[], bWeights: number[] | null): number {
  let sum = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const difference = (a[i] ?? 0) - (b[j] ?? 0);
    if (difference === 0) sum += (aWeights?.[i] ?? 1) * (bWeights?.[j] ?? 1);
    i += Number(difference <= 0);
    j += Number(difference >= 0);
  }
  return sum;
}

export function cosineWithText(vector: Vector, wording: Wording): number {
  return dot(vector.terms, vector.weights, wording.terms, wording.weights) / UNIT_WEIGHT;
}

export function cosineWithSet(vector: Vector, terms: number[]): number {
  return dot(vector.terms, vector.weights, terms, null) / Math.sqrt(terms.length || 1);
}

export function cosineOfSets(a: number[], b: number[]): number {
  return dot(a, null, b, null) / Math.sqrt(a.length * b.length || 1);
}
