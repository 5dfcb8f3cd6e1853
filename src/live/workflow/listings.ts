import { isDeepStrictEqual } from 'node:util';
import { redactThread } from '../../analysis/redact-thread.js';
import type { Thread } from '../../analysis/thread.js';
import { toThread } from '../../github/normalise.js';
import { listNewestComments, listNewestIssues, readPages } from '../../github/read-history.js';
import { fetchComments, fetchIssue } from '../../github/read-issue.js';
import { commentsSince, listComments, listUpdatedIssues } from '../../github/read-repository.js';
import type { GitHubComment, GitHubIssue } from '../../github/shapes.js';
import { readIssue, seenTimes, updateIssue, type IssueKey } from '../../store/issues.js';
import { markPartial } from '../../store/listed-threads.js';
import { putSharedValue, readSharedValue } from '../../store/shared-values.js';
import { inChunks } from '../../store/queue/queue.js';
import { updateRepository } from '../../store/repositories.js';
import { markGroupChanged } from '../../store/summaries.js';
import { extendPartialThread, readStoredThread, saveThread } from '../../store/threads.js';
import { originalShownIn } from '../../triage/comment/links.js';
import { byIssue, storeIssues, mergeListedComments } from '../backfill.js';
import { storedConfiguration } from '../configuration.js';
import type { Host } from '../host.js';
import { forgetIssue, refreshIndex } from '../indexing.js';
import { isOurIssue, triageCommentIn } from '../ours.js';
import { noteEarlierRuns } from './earlier-runs.js';

// A workflow's store is hours old or empty. These bring its index up to date from GitHub's listings, a hundred issues
// or comments to a call, and write nothing to GitHub.

const cursorKey = ({ repository }: Host): string => `listed to ${repository.id}`;

/** The time from which changes still have to be listed. Null until some history has been read. */
export function readListingCursor(host: Host): Promise<number | null> {
  return readSharedValue(host.store.db, cursorKey(host));
}

/** GitHub's times are whole seconds, so the cursor passes the newest change only if its second had ended. */
function saveListingCursor(
  host: Host,
  listed: GitHubIssue[],
  startedAt: number,
  since: number,
): Promise<void> {
  const newest = listed.reduce((time, issue) => Math.max(time, Date.parse(issue.updated_at) + 1000), since);
  return putSharedValue(host.store.db, cursorKey(host), Math.min(newest, startedAt - 1000));
}

/** Indexes as much recent history as `mostCalls` allows, and returns those issues. The backfill does the rest. */
export async function readRecentHistory(host: Host, mostCalls: number): Promise<GitHubIssue[]> {
  const { github, store, repository } = host;
  const startedAt = host.clock();
  const issues = await readPages((next) => listNewestIssues(github, next), Math.ceil(mostCalls / 2));
  const oldest = Math.min(...issues.items.map(({ created_at }) => Date.parse(created_at)));
  const comments = issues.items.some((issue) => !issue.pull_request && issue.comments !== 0)
    ? await readPages(
        (next) => listNewestComments(github, next),
        mostCalls - issues.calls,
        ({ created_at }) => Date.parse(created_at) < oldest,
      )
    : { items: [], isWhole: true };

  const backfill_phase = issues.isWhole && comments.isWhole ? 'done' : repository.backfill_phase;
  const withPhase = { ...host, repository: { ...repository, backfill_phase } };
  for (const number of await storeListed(withPhase, issues.items, comments.items))
    await noteNewReport(host, number);
  await updateRepository(store.db, repository.id, { backfill_phase });
  await saveListingCursor(host, issues.items, startedAt, 0);
  return issues.items;
}

/** Indexes what changed since a time, apart from the issue `except`. Returns false if `mostCalls` was not enough. */
export async function readChanges(
  host: Host,
  since: number,
  mostCalls: number,
  except?: number,
): Promise<boolean> {
  const { github, store, repository } = host;
  const startedAt = host.clock();
  const issues = await readPages((next) => listUpdatedIssues(github, since, next), Math.ceil(mostCalls / 2));
  const changed: GitHubIssue[] = [];
  for (const chunk of inChunks(
    issues.items.filter((issue) => !issue.pull_request && issue.number !== except),
  )) {
    const seen = await seenTimes(
      store.db,
      repository.id,
      chunk.map(({ number }) => number),
    );
    changed.push(...chunk.filter((issue) => Date.parse(issue.updated_at) > (seen.get(issue.number) ?? 0)));
  }
  const comments = changed.some((issue) => issue.comments !== 0)
    ? await readPages(
        (next) => listComments(github, next ?? commentsSince(github, since)),
        mostCalls - issues.calls,
      )
    : { items: [], isWhole: true };

  for (const number of await storeListed(host, changed, comments.items)) await noteNewReport(host, number);
  const isWhole = issues.isWhole && comments.isWhole;
  if (isWhole) await saveListingCursor(host, issues.items, startedAt, since);
  return isWhole;
}

/** Indexes one issue as it stands, or forgets it if it is gone. */
export async function readOneIssue(host: Host, number: number): Promise<void> {
  const issue = await fetchIssue(host.github, number);
  if (!issue) return forgetIssue(host, { repository_id: host.repository.id, number });
  await storeListed(host, [issue], await fetchComments(host.github, number), true);
}

/**
 * Stores and indexes listed issues, and returns the numbers of the new ones. With `isEveryComment`, a stored comment
 * that is not in `comments` counts as deleted.
 */
async function storeListed(
  host: Host,
  listed: GitHubIssue[],
  comments: GitHubComment[],
  isEveryComment = false,
): Promise<number[]> {
  const { store, repository } = host;
  const configuration = await storedConfiguration(host);
  const commentsOf = byIssue(comments);
  const added: number[] = [];
  // Oldest first, since each is linked to those that are indexed before it.
  const issues = listed
    .filter((issue) => !issue.pull_request && !isOurIssue(host, issue))
    .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at) || a.number - b.number);
  for (const issue of issues) {
    const key = { repository_id: repository.id, number: issue.number };
    host.workflow?.present.add(issue.number);
    let stored = await readStoredThread(store.db, key);
    if (!stored) {
      await storeIssues(host, [issue]);
      stored = await readStoredThread(store.db, key);
      if (!stored) continue;
      added.push(issue.number);
    }

    const own = commentsOf.get(issue.number) ?? [];
    await noteEarlierRuns(host, issue.number, own);
    const standing = stored.thread.comments.filter(
      ({ id }) => issue.comments !== 0 && (!isEveryComment || own.some((comment) => comment.id === id)),
    );
    const thread = updated(stored.thread, toThread(issue, mergeListedComments(host, standing, own)));
    if (stored.is_partial) await extendPartialThread(store.db, repository.id, thread);
    else if (!isDeepStrictEqual(thread, stored.thread)) {
      await saveThread(store.db, repository.id, thread, stored.links);
      // The stored thread is no longer the one that was triaged.
      await updateIssue(store.db, key, { seen_at: 0 });
    }
    await refreshIndex(host, configuration, issue.number);
    if (await takeLinkFromComment(host, key, own)) await refreshIndex(host, configuration, issue.number);
    if (stored.is_partial && repository.backfill_phase !== 'done') await markPartial(store.db, key);
  }
  return added;
}

/**
 * Adopts the link in our comment, since the run that posted it knew more than a listing shows. Returns true if it
 * changed.
 */
async function takeLinkFromComment(host: Host, key: IssueKey, comments: GitHubComment[]): Promise<boolean> {
  const original = originalShownIn(triageCommentIn(host, comments) ?? '');
  const stored = original?.repository === null ? await readStoredThread(host.store.db, key) : undefined;
  if (!original || !stored || stored.links.linkedTo === original.number) return false;
  await saveThread(host.store.db, key.repository_id, stored.thread, {
    ...stored.links,
    linkedTo: original.number,
  });
  return true;
}

/** The listed thread, with what only a triage can read kept from the stored one. */
function updated(stored: Thread, listed: Thread): Thread {
  const { thread } = redactThread(listed);
  const isSameClosing = stored.state === thread.state && stored.closedAt === thread.closedAt;
  return {
    ...(isSameClosing && stored),
    ...thread,
    byMaintainer: thread.byMaintainer || stored.byMaintainer,
    attachments: stored.attachments,
  };
}

/** Flags a new report's group. A listing stores every issue as history, which alone would never start a summary. */
async function noteNewReport({ store, repository }: Host, number: number): Promise<void> {
  const key = { repository_id: repository.id, number };
  const stored = await readStoredThread(store.db, key);
  const original = stored?.links.linkedTo ?? null;
  if (!stored || original === null) return;
  if (stored.opened_at > (repository.live_from ?? Infinity) || (await readIssue(store.db, key)).is_live === 1)
    await markGroupChanged(store.db, { ...key, number: original }, true);
}
