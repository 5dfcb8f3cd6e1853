import { isSameBug, type Match } from '../duplicates/match.js';
import { largestGroupsFirst, type Group } from './grouping.js';
import type { ReportedIssue } from './reported-issue.js';

export interface Repeat {
  issue: ReportedIssue;
  /** The link that makes it a repeat, with its evidence. */
  match: Match;
  /** The first report of the bug: where a chain of such links ends. */
  original: ReportedIssue;
}

/** The later reports of each bug, the most reported bug first. `issues` are oldest first. */
export function duplicateGroups(issues: ReadonlyMap<number, ReportedIssue>): Group<Repeat>[] {
  const repeats = new Map<number, Repeat>();
  for (const issue of issues.values()) {
    const match = issue.links.find(isSameBug);
    const original = match && (repeats.get(match.number)?.original ?? issues.get(match.number));
    if (original) repeats.set(issue.number, { issue, match, original });
  }
  return largestGroupsFirst([...repeats.values()], ({ original }) => String(original.number));
}
