import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe } from '@jest/globals';
import pg from 'pg';
import type { StoreLocation } from '../../src/store/database.js';

const serverUrl = process.env.TEST_DATABASE_URL;

async function administer(statement: string) {
  const client = new pg.Client({ connectionString: serverUrl });
  await client.connect();
  await client.query(statement);
  await client.end();
}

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
    const name = `faultline_${randomBytes(6).toString('hex')}`;
    await administer(`create database ${name}`);
    cleanUps.push(() => administer(`drop database ${name} with (force)`));
    return { kind, url: Object.assign(new URL(serverUrl!), { pathname: `/${name}` }).href };
  };
}

export const describePostgres = serverUrl ? describe : describe.skip;

/** Runs a suite on the embedded store, and on PostgreSQL where TEST_DATABASE_URL names a server. */
export function describeEachStore(name: string, suite: (newStore: () => Promise<StoreLocation>) => void) {
  describe(`${name} (embedded)`, () => suite(useStores('embedded')));
  describePostgres(`${name} (PostgreSQL)`, () => suite(useStores('postgres')));
}
