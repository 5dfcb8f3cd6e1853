import type { Age } from '../../duplicates/profile.js';
import { listIssues } from '../../github/read-repository.js';
import { threadsBetween } from '../../store/listed-threads.js';
import { putSharedValue, readSharedValue } from '../../store/shared-values.js';
import { updateRepository } from '../../store/repositories.js';
import type { Host } from '../host.js';
import { readOneIssue } from './listings.js';

const BEFORE_ALL: Age = { openedAt: -1, number: 0 };

/**
 * Finds deleted issues and comments by comparing the store with the list of all issues, a few pages at a time. This is
 * needed because a list of changes shows no deletions, and the run that hears of one cannot save the cache. It reuses
 * the backfill's cursor once the backfill is done, and starts over at the end.
 */
export async function auditSlice(host: Host, mostPages: number): Promise<void> {
  const { github, store, repository } = host;
  if (repository.backfill_phase !== 'done') return;
  const cursorKeys = {
    openedAt: `audited to time ${repository.id}`,
    number: `audited to number ${repository.id}`,
  };
  let address =
    repository.backfill_page?.replace(/\/repos\/[^/]+\/[^/]+\//, `/repos/${repository.full_name}/`) ?? null;
  let after: Age = address
    ? {
        openedAt: (await readSharedValue(store.db, cursorKeys.openedAt)) ?? 0,
        number: (await readSharedValue(store.db, cursorKeys.number)) ?? 0,
      }
    : BEFORE_ALL;

  for (let pages = 0; pages < mostPages; pages++) {
    const { items, next } = await listIssues(github, address);
    const last = items.at(-1);
    const upTo = next && last ? { openedAt: Date.parse(last.created_at), number: last.number } : null;
    const listed = new Map(items.map((issue) => [issue.number, issue.comments ?? Infinity]));
    for (const { number, comments } of await threadsBetween(store.db, repository.id, after, upTo)) {
      // Pages shift, so an issue is forgotten only once GitHub says that it is gone.
      if (comments > (listed.get(number) ?? -1)) await readOneIssue(host, number);
    }

    [address, after] = [next, upTo ?? BEFORE_ALL];
    await putSharedValue(store.db, cursorKeys.openedAt, after.openedAt);
    await putSharedValue(store.db, cursorKeys.number, after.number);
    await updateRepository(store.db, repository.id, { backfill_page: address });
    if (address === null) return;
  }
}
