import { sql } from 'kysely';
import type { Age } from '../duplicates/profile.js';
import type { Database } from './database.js';
import { isIssue, type IssueKey } from './issues.js';

// Queries for the Action, which updates its threads from GitHub's listings. They need to work only on SQLite.

/** Hands an indexed thread back to the backfill, to get the rest of its comments and be indexed again. */
export async function markPartial(db: Database, key: IssueKey): Promise<void> {
  await db.updateTable('threads').set({ is_partial: 1, indexed_with: '' }).where(isIssue(key)).execute();
}

/** The threads after `after` and, if given, up to `upTo`, each with its number of comments. */
export function threadsBetween(
  db: Database,
  repositoryId: number,
  after: Age,
  upTo: Age | null,
): Promise<{ number: number; comments: number }[]> {
  const newer = db
    .selectFrom('threads')
    .select(['number', sql<number>`json_array_length(thread, '$.comments')`.as('comments')])
    .where('repository_id', '=', repositoryId)
    .where(sql<boolean>`(opened_at, number) > (${after.openedAt}, ${after.number})`);
  return (
    upTo ? newer.where(sql<boolean>`(opened_at, number) <= (${upTo.openedAt}, ${upTo.number})`) : newer
  ).execute();
}
