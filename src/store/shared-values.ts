import type { Database } from './database.js';

/** Stores the value unless the name already has one, and returns the stored value. */
export async function putSharedValueOnce(db: Database, name: string, value: number): Promise<number> {
  await db
    .insertInto('marks')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('marks').select('value').where('name', '=', name).executeTakeFirstOrThrow())
    .value;
}

/** Returns true for only one of the replicas that call this within an interval. */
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
    // A claim in the future was made before the clock was set back, so it does not count.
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

/** Removes the shared value if it equals `value`. */
export async function dropSharedValue(db: Database, name: string, value: number): Promise<void> {
  await db.deleteFrom('marks').where('name', '=', name).where('value', '=', value).execute();
}

export async function readSharedValue(db: Database, name: string): Promise<number | null> {
  return (
    (await db.selectFrom('marks').select('value').where('name', '=', name).executeTakeFirst())?.value ?? null
  );
}
