import { sql } from 'kysely';
import type { Thread } from '../analysis/thread.js';
import { NOTHING_REMEMBERED, withStaleDecision, type Remembered } from '../triage/remembered.js';
import type { Database } from './database.js';
import { fromFormat1, type Format1Record } from './format-1.js';
import { isIssue, type StoredIssue } from './issues.js';

/** Reads `Remembered` from an issue's row, and applies the flags that were set since it was saved. */
export function rememberedIn(row: StoredIssue, thread: Thread): Remembered {
  const record = JSON.parse(row.record ?? '{}') as Partial<Remembered> | Format1Record;
  const stored = 'commands' in record ? fromFormat1(record, row.format_1_revision, thread) : record;
  const remembered = {
    ...NOTHING_REMEMBERED,
    ...stored,
    isLive: row.is_live === 1,
    commentPosted: stored.commentPosted === true || row.comment_deleted === 1,
  };
  return row.matches_state === 'current' ? remembered : withStaleDecision(remembered);
}

/**
 * Saves `Remembered`. `row` must be the row that it was read from, so that flags set since then reach the next triage.
 */
export async function saveRemembered(
  db: Database,
  row: StoredIssue,
  { isLive, ...record }: Remembered,
): Promise<void> {
  await db
    .updateTable('issues')
    .set({
      record: JSON.stringify(record),
      matches_state: sql`case when matches_state = 'searching' then 'current' else matches_state end`,
      ...(isLive && { is_live: 1 }),
      ...(row.comment_deleted === 1 && { comment_deleted: 0 }),
    })
    .where(isIssue(row))
    .execute();
}
