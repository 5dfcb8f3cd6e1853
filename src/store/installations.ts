import { sql, type Selectable, type Updateable } from 'kysely';
import type { Database } from './database.js';
import type { Tables } from './tables.js';

const HOUR_MS = 3600_000;
/** The installation id for a repository that is read with a workflow's or a person's token. */
export const NO_INSTALLATION = 0;

type Installation = Selectable<Tables['installations']>;

export async function readInstallation(db: Database, id: number): Promise<Installation> {
  const read = db.selectFrom('installations').selectAll().where('id', '=', id);
  const known = await read.executeTakeFirst();
  if (known) return known;
  await db
    .insertInto('installations')
    .values({ id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return read.executeTakeFirstOrThrow();
}

export async function updateInstallation(
  db: Database,
  id: number,
  changes: Updateable<Tables['installations']>,
): Promise<void> {
  await db.updateTable('installations').set(changes).where('id', '=', id).execute();
}

export async function blockInstallation(
  db: Database,
  id: number,
  column: 'blocked_until' | 'background_blocked_until',
  until: number,
): Promise<void> {
  await db
    .updateTable('installations')
    .set(column, until)
    .where('id', '=', id)
    .where(column, '<', until)
    .execute();
}

/**
 * Reserves the installation's next slot for a write or for bulk work, across replicas. Returns the end of that slot.
 */
export async function reserveSlot(
  db: Database,
  id: number,
  column: 'next_write_at' | 'bulk_booked_to',
  intervalMs: number,
  now: number,
): Promise<number> {
  const bookedTo = sql.ref(column);
  const booked = await db
    .updateTable('installations')
    .set(
      column,
      sql<number>`(case when ${bookedTo} > ${now} then ${bookedTo} else ${now} end) + ${intervalMs}`,
    )
    .where('id', '=', id)
    .returning(column)
    .executeTakeFirst();
  return booked?.[column] ?? now;
}

export async function knownInstallationIds(db: Database): Promise<number[]> {
  const rows = await db.selectFrom('repositories').select('installation_id').distinct().execute();
  return rows.map((row) => row.installation_id);
}

export async function deleteInstallation(db: Database, id: number): Promise<void> {
  await db.deleteFrom('failed_jobs').where('installation_id', '=', id).execute();
  await db.deleteFrom('installations').where('id', '=', id).execute();
}

/**
 * Counts a write in the current hour and returns null. If `limit` is already reached, returns when the next hour
 * begins.
 */
export async function countWrite(
  db: Database,
  id: number,
  limit: number,
  now: number,
): Promise<number | null> {
  const isOver = sql<boolean>`hour_began_at not between ${now - HOUR_MS + 1} and ${now + HOUR_MS}`;
  const { numUpdatedRows } = await db
    .updateTable('installations')
    .set({
      hour_began_at: sql`case when ${isOver} then ${now} else hour_began_at end`,
      writes_this_hour: sql`case when ${isOver} then 1 else writes_this_hour + 1 end`,
    })
    .where('id', '=', id)
    .where(sql<boolean>`(${isOver} or writes_this_hour < ${limit})`)
    .executeTakeFirst();
  return numUpdatedRows > 0 ? null : (await readInstallation(db, id)).hour_began_at + HOUR_MS;
}
