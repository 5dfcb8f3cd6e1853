import type { Match } from '../duplicates/match.js';
import { largestGroupsFirst, type Group } from './grouping.js';
import type { ReportedIssue } from './reported-issue.js';

export interface Repeat {
  issue: ReportedIssue;
  /** The link that makes it a repeat, with its evidence. */
  match: Match;
  /** The first report of the bug: where a chain of such links ends. */
  original: Match;
}

/** The later reports of each bug, the most reported bug first. `issues` are oldest first. */
export function duplicateGroups(issues: ReportedIssue[]): Group<Repeat>[] {
  const repeats = new Map<number, Repeat>();
  for (const issue of issues) {
    const match = issue.links.find(({ verdict }) => verdict === 'duplicate' || verdict === 'regression');
    if (match)
      repeats.set(issue.number, { issue, match, original: repeats.get(match.number)?.original ?? match });
  }
  return largestGroupsFirst([...repeats.values()], ({ original }) => String(original.number));
}
