import type { Match, Verdict } from '../duplicates/match.js';
import { readKnowledge } from '../knowledge/knowledge.js';
import type { Replayed } from '../triage/triaged.js';
import type { ReportedIssue } from './reported-issue.js';

/** An open issue, and the older one that it could be closed in favour of. */
export interface OpenDuplicate {
  issue: ReportedIssue;
  original: ReportedIssue;
  match: Match;
}

const { worthALook } = readKnowledge('ranking').cutOffs;
const SUREST_FIRST: Verdict[] = ['duplicate', 'related', 'similar'];

export async function suspectOf({ thread, matches: [best], closest }: Replayed): Promise<Match | null> {
  // An issue has no matches at all once a person has said that it is no duplicate. A regression is to stay open.
  if (thread.state !== 'open' || !best || best.verdict === 'regression') return null;
  if (best.verdict !== 'similar') return best;
  return best.score >= worthALook ? ((await closest())[0] ?? null) : null;
}

/** The surest first. */
export function openDuplicates(issues: ReadonlyMap<number, ReportedIssue>): OpenDuplicate[] {
  const rankOf = ({ match }: OpenDuplicate): number => SUREST_FIRST.indexOf(match.verdict);
  return [...issues.values()]
    .flatMap((issue) => {
      const { suspect: match } = issue;
      const original = match && maintainersOriginal(match.number, issues);
      // Maintainers sometimes keep the newer report, and close the older one in its favour.
      return match && original && original !== issue ? { issue, original, match } : [];
    })
    .sort((one, other) => rankOf(one) - rankOf(other) || other.match.score - one.match.score);
}

/** The issue, or the one that maintainers have closed it in favour of. */
function maintainersOriginal(
  number: number,
  issues: ReadonlyMap<number, ReportedIssue>,
): ReportedIssue | undefined {
  const passed = new Set<ReportedIssue>();
  let issue = issues.get(number);
  while (issue && issue.state !== 'open' && issue.theirs.original !== null && !passed.has(issue)) {
    passed.add(issue);
    issue = issues.get(issue.theirs.original) ?? issue;
  }
  return issue;
}
