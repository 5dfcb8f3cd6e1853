import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe } from '@jest/globals';
import type { StoreLocation } from '../../src/store/database.js';
import { createScratchDatabase, TEST_DATABASE_URL } from '../../tools/postgres.js';

/** Gives a function that makes empty stores, which are removed after the enclosing suite. */
export function useStores(kind: StoreLocation['kind']): () => Promise<StoreLocation> {
  const cleanUps: (() => unknown)[] = [];
  afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));
  return async () => {
    if (kind === 'embedded') {
      const directory = mkdtempSync(join(tmpdir(), 'faultline-'));
      cleanUps.push(() => rmSync(directory, { recursive: true, force: true }));
      return { kind, directory };
    }
    const { url, drop } = await createScratchDatabase();
    cleanUps.push(drop);
    return { kind, url };
  };
}

export const describePostgres = TEST_DATABASE_URL ? describe : describe.skip;

/** Runs a suite on the embedded store, and on PostgreSQL where TEST_DATABASE_URL names a server. */
export function describeEachStore(name: string, suite: (newStore: () => Promise<StoreLocation>) => void) {
  describe(`${name} (embedded)`, () => suite(useStores('embedded')));
  describePostgres(`${name} (PostgreSQL)`, () => suite(useStores('postgres')));
}

export const storeOptions = {
  onError(error: Error) {
    throw error;
  },
};
