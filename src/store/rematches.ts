import { sql } from 'kysely';
import type { Age } from '../duplicates/profile.js';
import type { Database } from './database.js';
import { isIssue } from './issues.js';
import type { Tables } from './tables.js';

export type Rematch = Tables['rematches'];

/** Notes the live issues that are newer than one and that a method has matched since a time. False for none. */
export async function addRematches(
  db: Database,
  repositoryId: number,
  { method, since, newerThan, limit }: { method: string; since: number; newerThan: Age; limit: number },
): Promise<boolean> {
  const openedAt = sql`(select opened_at from threads where repository_id = ${repositoryId} and number = issues.number)`;
  const recent = await db
    .selectFrom('issues')
    .select(['repository_id', 'number'])
    .where('repository_id', '=', repositoryId)
    .where('matched_at', '>=', since)
    .where('matched_with', '=', method)
    .where('is_live', '=', 1)
    .where(sql<boolean>`(${openedAt}, number) > (${newerThan.openedAt}, ${newerThan.number})`)
    .orderBy('matched_at', 'desc')
    .limit(limit)
    .execute();
  if (recent.length === 0) return false;
  // In order, so that two writers cannot deadlock.
  const rows = recent.sort((a, b) => a.number - b.number).map((key) => ({ ...key, requests: 1 }));
  await db
    .insertInto('rematches')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['repository_id', 'number']).doUpdateSet({ requests: sql`rematches.requests + 1` }),
    )
    .execute();
  return true;
}

export function nextRematches(db: Database, repositoryId: number, limit: number): Promise<Rematch[]> {
  return db
    .selectFrom('rematches')
    .selectAll()
    .where('repository_id', '=', repositoryId)
    .orderBy('number')
    .limit(limit)
    .execute();
}

/** One that was requested again meanwhile stays. */
export async function finishRematch(db: Database, rematch: Rematch): Promise<void> {
  await db.deleteFrom('rematches').where(isIssue(rematch)).where('requests', '=', rematch.requests).execute();
}
