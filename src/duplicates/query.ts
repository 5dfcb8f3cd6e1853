import type { QueryTerm, TermCounts } from './issue-index.js';
import type { Wording } from './wording.js';

const MOST_QUERY_TERMS = 30;
/** As if this many unrelated issues were indexed too, so that rarity means something in a new repository. */
const IMAGINED_ISSUES = 50;

/** The inverse document frequency of each term. */
export function raritiesOf({ issues, counts }: TermCounts): number[] {
  return counts.map((count) => Math.log((issues + IMAGINED_ISSUES) / (count + 1)));
}

/** The terms worth searching for: the weightiest of those that some issue holds. */
export function queryOf(wording: Wording, counts: number[], rarities: number[]): QueryTerm[] {
  const query: QueryTerm[] = [];
  wording.terms.forEach((term, at) => {
    if (counts[at]) query.push({ term, weight: Math.ceil((wording.weights[at] ?? 0) * (rarities[at] ?? 0)) });
  });
  return query.length > MOST_QUERY_TERMS
    ? query.sort((a, b) => b.weight - a.weight).slice(0, MOST_QUERY_TERMS)
    : query;
}
