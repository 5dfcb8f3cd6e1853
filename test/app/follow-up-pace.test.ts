import { afterAll, expect, test } from '@jest/globals';
import { RetryLater } from '../../src/github/errors.js';
import { takeFollowUpTurn } from '../../src/queue/rate-gate.js';
import type { Services } from '../../src/queue/services.js';
import { blockInstallation, reserveSlot, readInstallation } from '../../src/store/installations.js';
import { openStore } from '../../src/store/store.js';
import { storeOptions, useStores } from '../support/stores.js';

const START = Date.UTC(2030, 0);
const store = await openStore(await useStores('embedded')(), storeOptions);
afterAll(() => store.close());

/** Null where the turn is granted, else how long after the start to ask again. */
function turnAt(now: number, installation: number): Promise<number | null> {
  const services = { store, app: { writeIntervalMs: 1000 }, clock: () => START + now } as Services;
  return takeFollowUpTurn(services, installation).then(
    () => null,
    (error) => (error instanceof RetryLater ? error.until - START : Promise.reject(error)),
  );
}

test("an hour of follow-ups, at two writes an issue, stays under GitHub's 500", async () => {
  let turns = 0;
  for (let now = 0; now < 3600_000;) {
    const next = await turnAt(now, 1);
    if (next === null) turns++;
    else now = next;
  }
  expect(turns).toBe(220);
});

test('follow-ups wait until other writes have paused, and while the quota is low', async () => {
  await readInstallation(store.db, 2);
  await reserveSlot(store.db, 2, 'next_write_at', 5000, START);
  expect(await turnAt(0, 2)).toBe(6000);
  await blockInstallation(store.db, 2, 'background_blocked_until', START + 60_000);
  expect([await turnAt(6000, 2), await turnAt(60_000, 2)]).toEqual([60_000, null]);
});
