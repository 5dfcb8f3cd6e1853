import { sql, type Insertable, type Selectable } from 'kysely';
import type { GroupClosing } from '../triage/closing.js';
import type { Database } from './database.js';
import { isIssue, type IssueKey } from './issues.js';
import { inChunks } from './queue/queue.js';
import type { Tables } from './tables.js';

export type FollowUp = Selectable<Tables['follow_ups']>;

const NO_CLOSING = { original_number: null, original_id: null, command_id: null, commanded_at: null };

/** Adds a follow-up for each issue. An existing order to close it is kept, unless `closing` replaces it. */
export async function addFollowUps(db: Database, keys: IssueKey[], closing?: GroupClosing): Promise<void> {
  const order = closing && {
    original_number: closing.number,
    original_id: closing.originalId,
    command_id: closing.commandId,
    commanded_at: closing.at,
  };
  const rows = new Map<string, Insertable<Tables['follow_ups']>>();
  // In order, so that two writers cannot deadlock.
  for (const { repository_id, number } of keys.toSorted(
    (a, b) => a.repository_id - b.repository_id || a.number - b.number,
  ))
    rows.set(`${repository_id}:${number}`, { repository_id, number, requests: 1, ...order });
  for (const chunk of inChunks([...rows.values()])) {
    await db
      .insertInto('follow_ups')
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .columns(['repository_id', 'number'])
          .doUpdateSet({ requests: sql`follow_ups.requests + 1`, ...order }),
      )
      .execute();
  }
}

export function closingOf(entry: FollowUp | undefined): GroupClosing | null {
  const { original_number: number, original_id, command_id, commanded_at } = entry ?? NO_CLOSING;
  if (number === null || original_id === null || command_id === null || commanded_at === null) return null;
  return { number, originalId: original_id, commandId: command_id, at: commanded_at };
}

/** The next follow-ups, oldest issue first. Any whose triage was queued and never finished come last. */
export function nextFollowUps(db: Database, repositoryId: number, limit: number): Promise<FollowUp[]> {
  return db
    .selectFrom('follow_ups')
    .selectAll()
    .where('repository_id', '=', repositoryId)
    .orderBy('queued_at')
    .orderBy('number')
    .limit(limit)
    .execute();
}

export function followUpUnderWay(
  db: Database,
  repositoryId: number,
  since: number,
): Promise<FollowUp | undefined> {
  return db
    .selectFrom('follow_ups')
    .selectAll()
    .where('repository_id', '=', repositoryId)
    .where('queued_at', '>', since)
    .executeTakeFirst();
}

/** An issue's follow-up, if its triage has been queued. */
export function readQueuedFollowUp(db: Database, key: IssueKey): Promise<FollowUp | undefined> {
  return db
    .selectFrom('follow_ups')
    .selectAll()
    .where(isIssue(key))
    .where('queued_at', '>', 0)
    .executeTakeFirst();
}

export async function markQueued(db: Database, key: IssueKey, now: number): Promise<void> {
  await db.updateTable('follow_ups').set({ queued_at: now }).where(isIssue(key)).execute();
}

/** Deletes a finished follow-up. If it was requested again meanwhile, it goes back to waiting instead. */
export async function finishFollowUp(db: Database, entry: FollowUp): Promise<void> {
  await db.deleteFrom('follow_ups').where(isIssue(entry)).where('requests', '=', entry.requests).execute();
  await markQueued(db, entry, 0);
}

/** The ids of the `close-duplicates` comments on an original that still have reports to close. */
export async function closingCommandIds(db: Database, original: IssueKey): Promise<number[]> {
  const rows = await db
    .selectFrom('follow_ups')
    .select('command_id')
    .distinct()
    .where('repository_id', '=', original.repository_id)
    .where('original_number', '=', original.number)
    .execute();
  return rows.flatMap((row) => row.command_id ?? []);
}

/** Cancels the closing of an original's reports. Their follow-ups stay, since their comments may be out of date too. */
export async function stopClosing(db: Database, original: IssueKey, commandId?: number): Promise<void> {
  const all = db
    .updateTable('follow_ups')
    .set(NO_CLOSING)
    .where('repository_id', '=', original.repository_id)
    .where('original_number', '=', original.number);
  await (commandId === undefined ? all : all.where('command_id', '=', commandId)).execute();
}
