import { MOST_TERMS, PLACE_BITS, UNIT_WEIGHT, type Wording } from './wording.js';

/** How alike another issue's wording is to ours. Each is from 0 to 1. */
export interface Similarity {
  /** The cosine of the two texts. */
  text: number;
  /** The share of our title that their text holds. */
  ourTitle: number;
  /** The cosine of their title and our text. */
  theirTitle: number;
  /** The cosine of the pairs of neighbouring words. */
  pairs: number;
  /** The same, within the two error messages. */
  error: number;
}

/** A power of two. */
const SLOTS = 1024;
/** The place of a word that our text lacks. All weights there are 0. */
const ABSENT = MOST_TERMS;
const PLACES = MOST_TERMS + 1;

// Comparing is most of a replay's work, so our wording is laid out once in tables that every call reuses.
const slotTerms = new Int32Array(SLOTS);
const slotPlaces = new Uint8Array(SLOTS);
const textWeights = new Float64Array(PLACES);
const titleShares = new Float64Array(PLACES);
const pairWeights = new Float32Array(PLACES * PLACES);
const errorWeights = new Float32Array(PLACES * PLACES);
/** Our place for each of their terms. */
const ourPlaces = new Uint8Array(MOST_TERMS);

function slotOf(term: number): number {
  let slot = term & (SLOTS - 1);
  while (slotTerms[slot] !== term && slotTerms[slot] !== 0) slot = (slot + 1) & (SLOTS - 1);
  return slot;
}

const firstOf = (pair: number): number => pair >> PLACE_BITS;
const secondOf = (pair: number): number => pair & (MOST_TERMS - 1);
const cellOf = (pair: number): number => firstOf(pair) * PLACES + secondOf(pair);

function lengthOf(weights: number[]): number {
  return Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0)) || 1;
}

function layOut(ours: Wording, rarities: number[]): void {
  const rarity = (place: number): number => rarities[place] ?? 0;
  const text = ours.weights.map((weight, place) => weight * rarity(place));
  const [textLength, titleLength] = [lengthOf(text), lengthOf(rarities.slice(0, ours.titleTerms))];
  slotTerms.fill(0);
  slotPlaces.fill(ABSENT);
  ours.terms.forEach((term, place) => {
    const slot = slotOf(term);
    slotTerms[slot] = term;
    slotPlaces[slot] = place;
    textWeights[place] = (text[place] ?? 0) / textLength;
    titleShares[place] = place < ours.titleTerms ? (rarity(place) / titleLength) ** 2 : 0;
  });
  const pairs = ours.pairs.map((pair) => rarity(firstOf(pair)) * rarity(secondOf(pair)));
  const pairsLength = lengthOf(pairs);
  ours.pairs.forEach((pair, at) => (pairWeights[cellOf(pair)] = (pairs[at] ?? 0) / pairsLength));
  for (const pair of ours.errorPairs) errorWeights[cellOf(pair)] = 1 / Math.sqrt(ours.errorPairs.length);
}

function cosineOfPairs(ours: Float32Array, theirs: number[]): number {
  let sum = 0;
  for (const pair of theirs) {
    sum += ours[(ourPlaces[firstOf(pair)] ?? ABSENT) * PLACES + (ourPlaces[secondOf(pair)] ?? ABSENT)] ?? 0;
  }
  return sum / Math.sqrt(theirs.length || 1);
}

function compareWith({ terms, weights, titleTerms, pairs, errorPairs }: Wording): Similarity {
  let text = 0;
  let ourTitle = 0;
  let theirTitle = 0;
  for (let at = 0; at < terms.length; at++) {
    const place = slotPlaces[slotOf(terms[at] ?? 0)] ?? ABSENT;
    ourPlaces[at] = place;
    if (place === ABSENT) continue;
    const weight = textWeights[place] ?? 0;
    text += weight * (weights[at] ?? 0);
    ourTitle += titleShares[place] ?? 0;
    if (at < titleTerms) theirTitle += weight;
  }
  return {
    text: text / UNIT_WEIGHT,
    ourTitle,
    theirTitle: theirTitle / Math.sqrt(titleTerms || 1),
    pairs: cosineOfPairs(pairWeights, pairs),
    error: cosineOfPairs(errorWeights, errorPairs),
  };
}

/**
 * Compares our wording with each of the others'. Only our own terms are weighted by their `rarities`,
 * so that nothing stored goes stale as the repository grows.
 */
export function compareWordings<Other extends { wording: Wording }, Result>(
  ours: Wording,
  rarities: number[],
  others: Other[],
  use: (other: Other, similarity: Similarity) => Result,
): Result[] {
  layOut(ours, rarities);
  const results = others.map((other) => use(other, compareWith(other.wording)));
  for (const pair of ours.pairs) pairWeights[cellOf(pair)] = errorWeights[cellOf(pair)] = 0;
  return results;
}

/** The cosine of two texts, with all words alike. */
export function overlapOf(a: Wording, b: Wording): number {
  const shared = a.terms.reduce(
    (sum, term, at) => sum + (a.weights[at] ?? 0) * (b.weights[b.terms.indexOf(term)] ?? 0),
    0,
  );
  return shared / UNIT_WEIGHT ** 2;
}
