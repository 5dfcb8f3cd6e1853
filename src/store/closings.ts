import { sql } from 'kysely';
import type { Database } from './database.js';

/** The newest closed issues that our comments mention and whose closing or release is still to be looked up. */
export async function pendingClosings(db: Database, repositoryId: number, limit: number): Promise<number[]> {
  const shown = db
    .selectFrom('shown_issues')
    .select('target_number')
    .where('target_repository_id', '=', repositoryId);
  const rows = await db
    .selectFrom('threads')
    .select('number')
    .where('repository_id', '=', repositoryId)
    .where('number', 'in', shown)
    // An issue's own text cannot match, since JSON escapes the quotes in it.
    .where(sql<boolean>`thread like '%,"isPending":true%'`)
    .orderBy('number', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ number }) => number);
}
