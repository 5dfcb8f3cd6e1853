import { sql } from 'kysely';
import type { Age } from '../duplicates/profile.js';
import type { Database } from './database.js';
import { isIssue, type IssueKey } from './issues.js';
import { inChunks } from './queue/queue.js';
import type { Tables } from './tables.js';

export type Rematch = Tables['rematches'];

export interface RematchOptions {
  matchedWith?: string | undefined;
  isUrgent?: boolean;
}

/** The live issues that are newer than one and that a method has matched since a time. */
export function recentlyMatched(
  db: Database,
  repositoryId: number,
  { method, since, newerThan, limit }: { method: string; since: number; newerThan: Age; limit: number },
): Promise<IssueKey[]> {
  const openedAt = sql`(select opened_at from threads where repository_id = ${repositoryId} and number = issues.number)`;
  return db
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
}

/**
 * Queues a recheck for the live issues among these, or only those last matched with `matchedWith`. Returns their
 * repositories.
 */
export async function addRematches(
  db: Database,
  keys: IssueKey[],
  { matchedWith, isUrgent = false }: RematchOptions,
): Promise<number[]> {
  const noted = new Set<number>();
  // In order, so that two writers cannot deadlock.
  const sorted = keys.toSorted((a, b) => a.repository_id - b.repository_id || a.number - b.number);
  for (const repositoryId of new Set(sorted.map((key) => key.repository_id))) {
    const numbers = new Set(
      sorted.filter((key) => key.repository_id === repositoryId).map((key) => key.number),
    );
    for (const chunk of inChunks([...numbers])) {
      const live = db
        .selectFrom('issues')
        .select([
          'repository_id',
          'number',
          sql.lit(1).as('requests'),
          sql.lit(Number(isUrgent)).as('is_urgent'),
        ])
        .where('repository_id', '=', repositoryId)
        .where('number', 'in', chunk)
        .where('is_live', '=', 1)
        .$if(matchedWith !== undefined, (query) => query.where('matched_with', '=', matchedWith ?? ''))
        .orderBy('number');
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('rematches')
        .columns(['repository_id', 'number', 'requests', 'is_urgent'])
        .expression(live)
        .onConflict((conflict) =>
          conflict
            .columns(['repository_id', 'number'])
            .doUpdateSet({ requests: sql`rematches.requests + 1`, ...(isUrgent && { is_urgent: 1 }) }),
        )
        .executeTakeFirst();
      if (numInsertedOrUpdatedRows) noted.add(repositoryId);
    }
  }
  return [...noted];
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

/** Deletes a finished recheck, unless it was requested again meanwhile. */
export async function finishRematch(db: Database, rematch: Rematch): Promise<void> {
  await db.deleteFrom('rematches').where(isIssue(rematch)).where('requests', '=', rematch.requests).execute();
}
