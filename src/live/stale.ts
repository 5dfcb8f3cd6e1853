import type { Age } from '../duplicates/profile.js';
import { addFollowUps } from '../store/follow-ups.js';
import { markStale, type IssueKey } from '../store/issues.js';
import { addRematches, recentlyMatched, type RematchOptions } from '../store/rematches.js';
import type { Host } from './host.js';

// Any older issue can change a verdict, if only by making a word less rare. So for this long after an issue is matched,
// any change to an older one rechecks it, which makes the result independent of the order of work. After that, only its
// twins and the issues that its comment mentions cause a recheck.
// It covers an older issue that waits for one catch-up and then uses all its retries, with the default settings.
const RECENT_MATCH_MS = 2 * 3600_000;
const MOST_RECENT_MATCHES = 500;

/** One event has at most this many other issues triaged at once. Each costs about four calls. */
export const MOST_AT_ONCE = 2;

type Queueing = Pick<Host, 'store' | 'enqueue'>;

/** Queues a new triage for the live issues among these. More than a few become paced follow-ups. */
export async function triageAfresh(
  host: Queueing,
  keys: IssueKey[],
  start: FollowUpStart = 'now',
): Promise<void> {
  const live: IssueKey[] = [];
  for (const key of keys) if (await markStale(host.store.db, key)) live.push(key);
  if (live.length > MOST_AT_ONCE) return queueFollowUps(host, live, start);
  for (const { repository_id, number } of live)
    await host.enqueue({ type: 'triage', repository: repository_id, number });
}

/**
 * When follow-ups start. Waiting for the catch-up merges quick changes, such as a close and a reopen, into one edit or
 * none.
 */
export type FollowUpStart = 'now' | 'at-catch-up';

export async function queueFollowUps(
  { store, enqueue }: Queueing,
  keys: IssueKey[],
  start: FollowUpStart,
): Promise<void> {
  await addFollowUps(store.db, keys);
  const repositories = start === 'now' ? new Set(keys.map((key) => key.repository_id)) : [];
  for (const repository of repositories) await enqueue({ type: 'follow-ups', repository });
}

/** The recently matched issues that are newer than the one that changed. */
export function recentlyMatchedNewerThan(
  { store, repository, clock }: Host,
  method: string,
  changed: Age,
): Promise<IssueKey[]> {
  const since = clock() - RECENT_MATCH_MS;
  return recentlyMatched(store.db, repository.id, {
    method,
    since,
    newerThan: changed,
    limit: MOST_RECENT_MATCHES,
  });
}

/** Queues a check, from the store alone, of whether these issues still have the same matches. */
export async function queueRematches(
  { store, enqueue }: Host,
  keys: IssueKey[],
  options: RematchOptions = {},
): Promise<void> {
  const repositories = await addRematches(store.db, keys, options);
  if (repositories.length > 0)
    await enqueue(...repositories.map((repository) => ({ type: 'rematch' as const, repository })));
}
