import type { Age } from '../duplicates/profile.js';
import { addFollowUps } from '../store/follow-ups.js';
import { markStale, type IssueKey } from '../store/issues.js';
import { addRematches, recentlyMatched, type RematchOptions } from '../store/rematches.js';
import type { Host } from './host.js';

// Any older issue can tip a `related` verdict, if only by making a word less rare. So for a while after an
// issue is matched, every change to an older one has it matched again, and the order of work stops mattering.
// After that, only its twins and the issues that its comment shows can change it.
const RECENT_MATCH_MS = 15 * 60_000;
const MOST_RECENT_MATCHES = 500;

/** One event has at most this many other issues triaged at once. Each costs about four calls. */
export const MOST_AT_ONCE = 2;

type Queueing = Pick<Host, 'store' | 'enqueue'>;

/** Has those of the issues that are live matched afresh and triaged: a few at once, and more as follow-ups. */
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

/** Waiting for the catch-up lets changes that follow each other, or undo each other, cost one edit or none. */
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

/** The issues newer than one that changed, which the method has matched so lately that they are still settling. */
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
