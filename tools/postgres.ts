import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** A PostgreSQL server on which the tests and tools may create databases. */
export const TEST_DATABASE_URL = process.env.TEST_DATABASE_URL;

async function administer(statement: string): Promise<void> {
  if (!TEST_DATABASE_URL) throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server');
  const client = new pg.Client({ connectionString: TEST_DATABASE_URL });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function createScratchDatabase(): Promise<{ url: string; drop: () => Promise<void> }> {
  const name = `faultline_${randomBytes(6).toString('hex')}`;
  await administer(`create database ${name}`);
  const url = Object.assign(new URL(TEST_DATABASE_URL ?? ''), { pathname: `/${name}` }).href;
  return { url, drop: () => administer(`drop database ${name} with (force)`) };
}
