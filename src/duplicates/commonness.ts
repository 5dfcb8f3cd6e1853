import type { IssueIndex, QueryTerm } from './issue-index.js';
import { allMarks } from './marks.js';
import type { Age, IssueProfile } from './profile.js';

const MOST_QUERY_TERMS = 30;
/** As if this many unrelated issues were indexed too, so that rarity means something in a new repository. */
const IMAGINED_ISSUES = 50;
/** A word, name or frame counts as rare if at most this many older issues contain it. */
export const MOST_ISSUES_WITH_A_RARE_TERM = 3;
/** A line that this many older issues contain is boilerplate, and its words keep only `share` of their weight. */
const TEMPLATE = { holders: 3, share: 0.1 };

/** How common the parts of one issue are among the older issues of a repository. */
export interface Commonness {
  /** For each word: its inverse document frequency, and whether it counts as rare. */
  rarities: number[];
  isRareWord: boolean[];
  /** Whether most of its first lines are a template's. */
  isMostlyTemplate: boolean;
  /** The words worth searching for: the weightiest of those that some issue holds. */
  query: QueryTerm[];
  /** How many older issues have this mark. All the reports of one bug count as one. */
  holdersOf(mark: number | null | undefined): number;
}

export async function commonnessOf(
  profile: IssueProfile,
  index: IssueIndex,
  before: Age,
): Promise<Commonness> {
  const { terms, weights, lines } = profile.wording;
  const marks = allMarks(profile);
  const { issues, counts } = await index.countTerms([...terms, ...marks], before);
  const holders = new Map(marks.map((mark, at) => [mark, counts[terms.length + at] ?? 0]));
  const holdersOf: Commonness['holdersOf'] = (mark) => (mark && holders.get(mark)) ?? 0;

  const wordCounts = counts.slice(0, terms.length);
  const rarities = wordCounts.map((count) => Math.log((issues + IMAGINED_ISSUES) / (count + 1)));
  const templates = lines.filter(([mark]) => holdersOf(mark) >= TEMPLATE.holders);
  for (const [, from, to] of templates) {
    for (let at = from; at < to; at++) rarities[at] = (rarities[at] ?? 0) * TEMPLATE.share;
  }

  const query = terms
    .map((term, at) => ({ term, weight: Math.ceil((weights[at] ?? 0) * (rarities[at] ?? 0)) }))
    .filter((_, at) => wordCounts[at])
    .sort((a, b) => b.weight - a.weight);
  return {
    rarities,
    // Among a handful of issues every word is in few, so it must also be in a small share of them.
    isRareWord: wordCounts.map((count) => count <= Math.min(MOST_ISSUES_WITH_A_RARE_TERM, issues / 10)),
    isMostlyTemplate: templates.length > lines.length / 2,
    query: query.slice(0, MOST_QUERY_TERMS),
    holdersOf,
  };
}
