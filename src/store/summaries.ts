import { sql, type Selectable } from 'kysely';
import type { Database } from './database.js';
import { isIssue, type IssueKey } from './issues.js';
import type { Tables } from './tables.js';

export type StoredSummary = Selectable<Tables['summaries']>;

/** Records that an issue's group changed, and returns whether it has a summary. Only `mayStart` creates one. */
export async function markGroupChanged(db: Database, key: IssueKey, mayStart: boolean): Promise<boolean> {
  const changes = sql<number>`summaries.changes + 1`;
  if (!mayStart) {
    const marked = await db.updateTable('summaries').set({ changes }).where(isIssue(key)).executeTakeFirst();
    return marked.numUpdatedRows > 0;
  }
  await db
    .insertInto('summaries')
    .values({ repository_id: key.repository_id, number: key.number, changes: 1 })
    .onConflict((conflict) => conflict.columns(['repository_id', 'number']).doUpdateSet({ changes }))
    .execute();
  return true;
}

/** The summaries whose group has changed, or whose new text has not been written yet. */
export function outdatedSummaries(db: Database, repositoryId: number): Promise<StoredSummary[]> {
  return db
    .selectFrom('summaries')
    .selectAll()
    .where('repository_id', '=', repositoryId)
    .where((row) => row.or([row('changes', '>', 0), row('is_pending', '=', 1)]))
    .execute();
}

export function readSummary(db: Database, key: IssueKey): Promise<StoredSummary | undefined> {
  return db.selectFrom('summaries').selectAll().where(isIssue(key)).executeTakeFirst();
}

/** Stores a summary's next text. Changes to the group since `read` was loaded still count as outstanding. */
export async function saveSummaryText(db: Database, read: StoredSummary, text: string | null): Promise<void> {
  await db
    .updateTable('summaries')
    .set({ changes: sql`changes - ${read.changes}`, ...(text !== read.text && { text, is_pending: 1 }) })
    .where(isIssue(read))
    .execute();
}

/** Records that the text in `read` was written. If a newer text was stored meanwhile, that one stays pending. */
export async function markSummaryWritten(db: Database, read: StoredSummary, now: number): Promise<void> {
  await db
    .updateTable('summaries')
    .set({ written_at: now, is_pending: sql`case when text = ${read.text} then 0 else is_pending end` })
    .where(isIssue(read))
    .execute();
}
