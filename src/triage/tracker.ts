import type { Analysis } from '../analysis/analysis.js';
import type { Thread } from '../analysis/thread.js';
import { issueFacts, type Links } from '../duplicates/issue-facts.js';
import { isShowable, isSameBug, type Match } from '../duplicates/match.js';
import { profileIssue, type IssueProfile } from '../duplicates/profile.js';
import type { Overrides } from './overrides.js';
import type { Snapshot } from './snapshot.js';

/** What the index is given for one issue. */
export interface IndexEntry {
  thread: Thread;
  links: Links;
  profile: IssueProfile;
}

/** A repository's other issues, in the store or in memory. */
export interface Tracker {
  /** Adds or replaces the issue, so that newer ones find it. */
  file(entry: IndexEntry): Promise<void>;
  /** The older issues that resemble it, best first. */
  search(entry: IndexEntry): Promise<Match[]>;
  /** Like `search`, but always with evidence for the closest matches. Decisions do not use it. */
  closest(entry: IndexEntry): Promise<Match[]>;
  /** Whether its author has opened `REGULAR_AFTER` older issues. */
  hasRegularAuthor(thread: Thread): Promise<boolean>;
}

export const EMPTY_TRACKER: Tracker = {
  file: () => Promise.resolve(),
  search: () => Promise.resolve([]),
  closest: () => Promise.resolve([]),
  hasRegularAuthor: () => Promise.resolve(false),
};

/** The issue being triaged, with its analysis and what people decided about it. */
export interface Subject {
  snapshot: Snapshot;
  /** The thread as it will be once its pending commands are carried out. */
  thread: Thread;
  analysis: Analysis;
  overrides: Overrides;
}

function indexEntryOf(thread: Thread, analysis: Analysis, openedAt: number, links: Links): IndexEntry {
  return { thread, links, profile: profileIssue(issueFacts(thread, analysis, openedAt, links)) };
}

/** What `/faultline similar` answers with, where a new command asks for it. */
export async function findClosest(
  snapshot: Snapshot,
  analysis: Analysis,
  tracker: Tracker,
): Promise<Match[]> {
  const { thread, openedAt, links, newCommands } = snapshot;
  if (!newCommands.some(({ commands }) => commands.some(({ name }) => name === 'similar'))) return [];
  return (await tracker.closest(indexEntryOf(thread, analysis, openedAt, links))).filter(isShowable);
}

/**
 * Indexes the issue, then searches for its matches unless `cachedMatches` is given. In that order, of two twins handled
 * at once, either the newer finds the older, or the older finds the newer and has it matched again.
 */
export async function matchIssue(
  subject: Subject,
  tracker: Tracker,
  cachedMatches?: Match[],
): Promise<Match[]> {
  const { snapshot, thread, analysis, overrides } = subject;
  const file = async (links: Links): Promise<IndexEntry> => {
    const entry = indexEntryOf(thread, analysis, snapshot.openedAt, links);
    if (!thread.isPullRequest) await tracker.file(entry);
    return entry;
  };

  const entry = await file(linksOf(snapshot.links, overrides));
  const found = cachedMatches ?? (await tracker.search(entry));
  const matches = overrides.linksWithdrawn ? [] : found;
  const link = matches.find((match) => isSameBug(match) && match.repository === null);
  const linkedTo = link && !overrides.isSistersDuplicate ? link.number : null;
  if (linkedTo !== entry.links.linkedTo) await file({ ...entry.links, linkedTo });
  return matches;
}

function linksOf({ linkedTo, notDuplicateOf }: Links, overrides: Overrides): Links {
  const { duplicateOf, linksWithdrawn, reopenedAt } = overrides;
  const refused = [...new Set([...notDuplicateOf, ...(linkedTo === null ? [] : [linkedTo])])];
  return {
    duplicateOf,
    notDuplicateOf: linksWithdrawn ? refused : [],
    linkedTo: linksWithdrawn || overrides.isSistersDuplicate ? null : linkedTo,
    ...(reopenedAt > 0 && { reopenedAt }),
  };
}
