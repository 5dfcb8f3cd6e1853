import { isDeepStrictEqual } from 'node:util';
import { speaksOfFixVersion } from '../analysis/environment/fix-claims.js';
import { openedAt, type Thread } from '../analysis/thread.js';
import { knownFix } from '../duplicates/issue-facts.js';
import { isSameBug, type Match } from '../duplicates/match.js';
import { RetryLater } from '../github/errors.js';
import { fetchClosingCommit, fetchMarkedOriginal } from '../github/read-closing.js';
import { pendingClosings } from '../store/closings.js';
import { readStoredThread, type StoredThread, replaceThreadText } from '../store/threads.js';
import { storedConfiguration, type Configuration } from './configuration.js';
import { isStillSearching, ReleaseFinder } from './first-release.js';
import type { Host } from './host.js';
import { refreshIndex } from './indexing.js';
import { withVerifiedRoles } from './read/roles.js';

// Finds out how an issue was closed: by which commit, in which release, or as a duplicate of what. Most closed issues
// are never linked to, so this is looked up only when a report links to one.

/** How many closed issues to look up for one report. A closed duplicate can lead to a closed original. */
const MOST_ORIGINALS = 2;
const MOST_PENDING = 20;
/** How long after an issue is closed catch-ups keep looking for its release. A new report always causes a look. */
const LOOK_FOR_RELEASE_FOR_MS = 180 * 86_400_000;

/** Runs `search`. If it links to a closed issue, looks up how that was closed and searches again. */
export async function withClosingsRead(
  host: Host,
  configuration: Configuration,
  report: Thread,
  search: () => Promise<Match[]>,
): Promise<Match[]> {
  const finder = new ReleaseFinder(host.github);
  let matches = await search();
  if (report.isPullRequest || !configuration.settings.features.duplicates) return matches;
  for (let round = 0; round < MOST_ORIGINALS; round++) {
    const stored = await closedOriginal(host, matches);
    if (!stored || !needsClosingLookup(stored, openedAt(report))) break;
    await readClosing(host, configuration, finder, stored, openedAt(report));
    matches = await search();
  }
  return matches;
}

/**
 * The closed issue that a report links to. In the Action, an earlier run's lookup may be forgotten, so an earlier
 * report looks like a regression and becomes the link. That report's own original is therefore checked too.
 */
async function closedOriginal(host: Host, matches: Match[]): Promise<StoredThread | undefined> {
  const links = matches.filter((match) => isSameBug(match) && match.repository === null);
  const closed = links.find(({ state }) => state !== 'open');
  if (closed) return readThread(host, closed.number);
  const behind = host.workflow && links[0] && (await readThread(host, links[0].number))?.links.linkedTo;
  const original = behind ? await readThread(host, behind) : undefined;
  return original?.thread.closing ? undefined : original;
}

/**
 * Looks again for releases that linked reports are waiting for. Reindexing the original then updates their comments.
 */
export async function readPendingClosings(host: Host): Promise<void> {
  const finder = new ReleaseFinder(host.github);
  for (const number of await pendingClosings(host.store.db, host.repository.id, MOST_PENDING)) {
    const stored = await readThread(host, number);
    if (
      stored &&
      host.clock() - closedAt(stored.thread) < LOOK_FOR_RELEASE_FOR_MS &&
      needsClosingLookup(stored, Infinity)
    )
      await readClosing(host, await storedConfiguration(host), finder, stored, 0);
  }
}

function readThread({ store, repository }: Host, number: number): Promise<StoredThread | undefined> {
  return readStoredThread(store.db, { repository_id: repository.id, number });
}

function closedAt(thread: Thread): number {
  return Date.parse(thread.closedAt ?? '') || 0;
}

function needsClosingLookup({ thread, links }: StoredThread, reportedAt: number): boolean {
  const { state, closing, markedOriginal } = thread;
  if (closing && !(closing.isPending && reportedAt > closing.askedFor)) return false;
  if (state === 'duplicate') return !markedOriginal;
  return state === 'completed' && !knownFix(thread, links)?.versions.length;
}

async function readClosing(
  host: Host,
  configuration: Configuration,
  finder: ReleaseFinder,
  stored: StoredThread,
  reportedAt: number,
): Promise<void> {
  let { thread } = stored;
  let commit = thread.closing?.commit;
  let isPending = false;
  try {
    if (thread.state === 'duplicate') {
      const markedOriginal = await fetchMarkedOriginal(host.github, thread.number);
      if (markedOriginal) thread = { ...thread, markedOriginal };
    } else {
      // A backfill sees private members as outsiders, so verify who wrote any "fixed in" comment.
      if (
        !commit &&
        thread.comments.some(({ byMaintainer, body }) => !byMaintainer && speaksOfFixVersion(body))
      )
        thread = await withVerifiedRoles(host, configuration, thread);
      if (!knownFix(thread, stored.links)?.versions.length) {
        commit ??= {
          sha: await fetchClosingCommit(host.github, thread.number),
          heldBy: null,
          isFirst: true,
          lackedBy: null,
          tried: [],
        };
        if (commit.sha) commit = await finder.find(commit.sha, closedAt(thread), commit);
        isPending = isStillSearching(commit);
      }
    }
  } catch (error) {
    if (error instanceof RetryLater) throw error;
    // Post the link now without the version. A catch-up will add that later.
    host.log.warn({ err: error, original: thread.number }, 'could not read how an issue was closed');
    isPending = true;
  }
  const askedFor = Math.max(reportedAt, closedAt(thread), thread.closing?.askedFor ?? 0);
  thread = { ...thread, closing: { askedFor, isPending, ...(commit && { commit }) } };
  if (isDeepStrictEqual(thread, stored.thread)) return;
  await replaceThreadText(host.store.db, stored, thread);
  await refreshIndex(host, configuration, thread.number);
}
