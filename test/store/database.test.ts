import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { openDatabase } from '../../src/store/database.js';
import { reserveSlot, readInstallation } from '../../src/store/installations.js';
import { claimInterval } from '../../src/store/shared-values.js';
import { openStore } from '../../src/store/store.js';
import { describeEachStore, describePostgres, storeOptions, useStores } from '../support/stores.js';

describeEachStore('the database', (newStore) => {
  test('is refused when a later release has written it', async () => {
    const location = await newStore();
    const db = await openDatabase(location);
    await sql`insert into kysely_migration values ('9999-later', '2099-01-01T00:00:00.000Z')`.execute(db);
    await db.destroy();
    await expect(openDatabase(location)).rejects.toThrow('a later release of Faultline wrote it');
  });

  test('shares write slots and turns between processes', async () => {
    const location = await newStore();
    const [first, second] = [await openDatabase(location), await openDatabase(location)];
    await readInstallation(first, 1);
    const booked = await reserveSlot(first, 1, 'next_write_at', 60_000, Date.now());
    expect(await reserveSlot(second, 1, 'next_write_at', 60_000, Date.now())).toBe(booked + 60_000);
    expect([
      await claimInterval(first, 'sweep', 60_000, Date.now()),
      await claimInterval(second, 'sweep', 60_000, Date.now()),
    ]).toEqual([true, false]);
    await Promise.all([first.destroy(), second.destroy()]);
  });
});

describePostgres('replicas', () => {
  const newStore = useStores('postgres');

  test('that start together all get a working store', async () => {
    const location = await newStore();
    const stores = await Promise.all([1, 2, 3, 4].map(() => openStore(location, storeOptions)));
    for (const store of stores) expect((await store.queue.measure()).depth).toBe(0);
    await Promise.all(stores.map((store) => store.close()));
  });
});
