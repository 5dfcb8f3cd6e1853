import type { Database } from './database.js';

/** Stores the value unless there is one, and returns the one that stands. */
export async function putSharedValueOnce(db: Database, name: string, value: number): Promise<number> {
  await db
    .insertInto('marks')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('marks').select('value').where('name', '=', name).executeTakeFirstOrThrow())
    .value;
}

/** True for one of the replicas that ask within an interval. */
export async function claimInterval(
  db: Database,
  name: string,
  intervalMs: number,
  now: number,
): Promise<boolean> {
  await putSharedValueOnce(db, name, 0);
  const { numUpdatedRows } = await db
    .updateTable('marks')
    .set({ value: now })
    .where('name', '=', name)
    // A turn that lies ahead was taken before the clock stepped back.
    .where(({ eb, or }) => or([eb('value', '<=', now - intervalMs), eb('value', '>', now + intervalMs)]))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function putSharedValue(db: Database, name: string, value: number): Promise<void> {
  await db
    .insertInto('marks')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Removes the mark if it has this value. */
export async function dropSharedValue(db: Database, name: string, value: number): Promise<void> {
  await db.deleteFrom('marks').where('name', '=', name).where('value', '=', value).execute();
}

export async function readSharedValue(db: Database, name: string): Promise<number | null> {
  return (
    (await db.selectFrom('marks').select('value').where('name', '=', name).executeTakeFirst())?.value ?? null
  );
}
