import type { QueryTerm, TermCounts } from './issue-index.js';
import { UNIT_WEIGHT, type Wording } from './wording.js';

const MOST_QUERY_TERMS = 20;
/** As if this many unrelated issues were indexed too, so that rarity means something in a new repository. */
const IMAGINED_ISSUES = 50;

/** A sorted list of terms with weights of length 1. */
export interface Vector {
  terms: number[];
  weights: number[];
}

/** An issue's wording, weighted by how rare each word is in one repository. */
export interface Query {
  text: Vector;
  title: Vector;
  error: Vector;
  search: QueryTerm[];
}

function unitVector(terms: number[], weights: number[]): Vector {
  const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0)) || 1;
  return { terms, weights: weights.map((weight) => weight / length) };
}

export function queryOf(wording: Wording, { issues, counts }: TermCounts): Query {
  const rarities = counts.map((count) => Math.log((issues + IMAGINED_ISSUES) / (count + 1)) ** 1.5);
  const byRarity = (terms: number[]): Vector =>
    unitVector(
      terms,
      terms.map((term) => rarities[wording.terms.indexOf(term)] ?? 0),
    );
  const text = unitVector(
    wording.terms,
    rarities.map((rarity, at) => rarity * (wording.weights[at] ?? 0)),
  );
  const search = wording.terms
    .map((term, at) => ({ term, weight: counts[at] ? Math.ceil(UNIT_WEIGHT * (text.weights[at] ?? 0)) : 0 }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_QUERY_TERMS);
  return { text, title: byRarity(wording.title), error: byRarity(wording.error), search };
}
