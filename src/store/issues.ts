import { sql, type RawBuilder, type Selectable, type Updateable } from 'kysely';
import type { Database } from './database.js';
import { inChunks } from './queue/queue.js';
import type { IssuesTable } from './tables.js';

export interface IssueKey {
  repository_id: number;
  number: number;
}

export function isIssue({ repository_id, number }: IssueKey): RawBuilder<boolean> {
  return sql<boolean>`repository_id = ${repository_id} and number = ${number}`;
}

export type StoredIssue = Selectable<IssuesTable>;

/** The facts in a delivery that reading the issue later would not reveal. */
export type IssueNews = IssueKey &
  Pick<StoredIssue, 'is_live' | 'is_gone' | 'comment_deleted' | 'commands_from'>;

const FLAGS = ['is_live', 'is_gone', 'comment_deleted'] as const;

/**
 * Stores what deliveries said. Flags are never cleared and `commands_from` only moves earlier, so order does not
 * matter.
 */
export async function noteIssues(db: Database, news: IssueNews[]): Promise<void> {
  const merged = new Map<string, IssueNews>();
  for (const item of news) {
    const key = `${item.repository_id}:${item.number}`;
    const row = merged.get(key) ?? { ...item };
    for (const flag of FLAGS) row[flag] ||= item[flag];
    if (item.commands_from !== null)
      row.commands_from = Math.min(row.commands_from ?? Infinity, item.commands_from);
    merged.set(key, row);
  }
  const rows = [...merged.values()].sort((a, b) => a.repository_id - b.repository_id || a.number - b.number);
  for (const chunk of inChunks(rows)) {
    await db
      .insertInto('issues')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.columns(['repository_id', 'number']).doUpdateSet({
          is_live: sql`issues.is_live | excluded.is_live`,
          is_gone: sql`issues.is_gone | excluded.is_gone`,
          comment_deleted: sql`issues.comment_deleted | excluded.comment_deleted`,
          commands_from: sql`case when issues.commands_from is null or excluded.commands_from < issues.commands_from
            then excluded.commands_from else issues.commands_from end`,
        }),
      )
      .execute();
  }
}

export async function readIssue(db: Database, key: IssueKey): Promise<StoredIssue> {
  const read = db.selectFrom('issues').selectAll().where(isIssue(key));
  const row = await read.executeTakeFirst();
  if (row) return row;
  await noteIssues(db, [{ ...key, is_live: 0, is_gone: 0, comment_deleted: 0, commands_from: null }]);
  return read.executeTakeFirstOrThrow();
}

export async function updateIssue(
  db: Database,
  key: IssueKey,
  changes: Updateable<IssuesTable>,
): Promise<void> {
  await db.updateTable('issues').set(changes).where(isIssue(key)).execute();
}

/** Marks an issue's matches as out of date. False where it is not live. */
export async function markStale(db: Database, key: IssueKey): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('issues')
    .set({ matches_state: 'stale' })
    .where(isIssue(key))
    .where('is_live', '=', 1)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function seenTimes(
  db: Database,
  repositoryId: number,
  numbers: number[],
): Promise<Map<number, number>> {
  if (numbers.length === 0) return new Map();
  const rows = await db
    .selectFrom('issues')
    .select(['number', 'seen_at'])
    .where('repository_id', '=', repositoryId)
    .where('number', 'in', numbers)
    .execute();
  return new Map(rows.map((row) => [row.number, row.seen_at]));
}

/** The issues that still await a triage. `is_held` in `tables.ts` says why. */
export async function heldIssues(db: Database, repositoryId: number): Promise<number[]> {
  const held = db
    .selectFrom('issues')
    .select('number')
    .where('repository_id', '=', repositoryId)
    .where('is_held', '=', 1);
  return (await held.execute()).map((row) => row.number);
}

/** The issues changed since a time that link to a file which could not be read yet. */
export async function issuesAwaitingArtifacts(
  db: Database,
  repositoryId: number,
  since: number,
): Promise<number[]> {
  const waiting = db
    .selectFrom('issues')
    .select('number')
    .where('repository_id', '=', repositoryId)
    .where('awaits_artifact', '=', 1)
    .where('seen_at', '>=', since);
  return (await waiting.execute()).map((row) => row.number);
}

/** Deletes an issue's data. Its number and flags stay, so that a running backfill cannot bring it back. */
export async function eraseIssue(db: Database, key: IssueKey): Promise<void> {
  await db.deleteFrom('threads').where(isIssue(key)).execute();
  await db.deleteFrom('shown_issues').where(isIssue(key)).execute();
  await db.deleteFrom('known_texts').where(isIssue(key)).execute();
  await db.deleteFrom('planned_labels').where(isIssue(key)).execute();
  await db.deleteFrom('summaries').where(isIssue(key)).execute();
  await updateIssue(db, key, { record: null, seen_at: 0 });
}
