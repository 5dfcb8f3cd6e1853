import type { Commonness } from './commonness.js';
import { MOST_TERMS, PLACE_BITS, UNIT_WEIGHT, type Wording } from './wording.js';

/** How alike another issue's wording is to ours. */
export interface Similarity {
  /** The cosine of the two texts, with our words weighted by their rarity. */
  text: number;
  /** The same, with all words alike. */
  overlap: number;
  /** The share of our text, and of our title, that their text holds. */
  textHeld: number;
  ourTitle: number;
  /** The share of their title's words that our text holds. */
  theirTitle: number;
  /** How many of the words in common are in hardly any other issue. */
  rareWords: number;
  /** The cosine of the pairs of neighbouring words in the two error messages. */
  error: number;
}

/** The size of the hash table of our words. It must be a power of two. */
const SLOTS = 1024;
/** The place of a word that our text lacks. All weights there are 0. */
const ABSENT = MOST_TERMS;
const PLACES = MOST_TERMS + 1;

// Comparing is most of a replay's work, so our wording is laid out once in tables that every call reuses.
const slotTerms = new Int32Array(SLOTS);
const slotPlaces = new Uint8Array(SLOTS);
const textWeights = new Float64Array(PLACES);
const titleShares = new Float64Array(PLACES);
const rarePlaces = new Uint8Array(PLACES);
const errorWeights = new Float32Array(PLACES * PLACES);
/** For each of the other issue's terms, its index in our terms. */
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

function layOut(ours: Wording, { rarities, isRareWord }: Commonness): void {
  const text = ours.weights.map((weight, place) => weight * (rarities[place] ?? 0));
  const [textLength, titleLength] = [lengthOf(text), lengthOf(rarities.slice(0, ours.titleTerms))];
  slotTerms.fill(0);
  slotPlaces.fill(ABSENT);
  ours.terms.forEach((term, place) => {
    const slot = slotOf(term);
    slotTerms[slot] = term;
    slotPlaces[slot] = place;
    textWeights[place] = (text[place] ?? 0) / textLength;
    titleShares[place] = place < ours.titleTerms ? ((rarities[place] ?? 0) / titleLength) ** 2 : 0;
    rarePlaces[place] = Number(isRareWord[place]);
  });
  for (const pair of ours.errorPairs) errorWeights[cellOf(pair)] = 1 / Math.sqrt(ours.errorPairs.length);
}

function cosineOfErrors(theirs: number[]): number {
  let sum = 0;
  for (const pair of theirs) {
    const cell = (ourPlaces[firstOf(pair)] ?? ABSENT) * PLACES + (ourPlaces[secondOf(pair)] ?? ABSENT);
    sum += errorWeights[cell] ?? 0;
  }
  return sum / Math.sqrt(theirs.length || 1);
}

function compareWith(ours: Wording, { terms, weights, titleTerms, errorPairs }: Wording): Similarity {
  let text = 0;
  let overlap = 0;
  let textHeld = 0;
  let ourTitle = 0;
  let theirTitle = 0;
  let rareWords = 0;
  for (let at = 0; at < terms.length; at++) {
    const place = slotPlaces[slotOf(terms[at] ?? 0)] ?? ABSENT;
    ourPlaces[at] = place;
    if (place === ABSENT) continue;
    const ourWeight = textWeights[place] ?? 0;
    const theirWeight = (weights[at] ?? 0) / UNIT_WEIGHT;
    text += ourWeight * theirWeight;
    overlap += ((ours.weights[place] ?? 0) / UNIT_WEIGHT) * theirWeight;
    textHeld += ourWeight * ourWeight;
    ourTitle += titleShares[place] ?? 0;
    rareWords += rarePlaces[place] ?? 0;
    if (at < titleTerms) theirTitle += 1 / titleTerms;
  }
  const error = ours.errorPairs.length > 0 ? cosineOfErrors(errorPairs) : 0;
  return { text, overlap, textHeld, ourTitle, theirTitle, rareWords, error };
}

/**
 * Compares our wording with each of the others'. Only our own terms are weighted by their rarity,
 * so that nothing stored goes stale as the repository grows.
 */
export function compareWordings<Other extends { wording: Wording }, Result>(
  ours: Wording,
  commonness: Commonness,
  others: Other[],
  use: (other: Other, similarity: Similarity) => Result,
): Result[] {
  layOut(ours, commonness);
  const results = others.map((other) => use(other, compareWith(ours, other.wording)));
  for (const pair of ours.errorPairs) errorWeights[cellOf(pair)] = 0;
  return results;
}
