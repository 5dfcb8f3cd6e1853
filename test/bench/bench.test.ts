import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { openDatabase, type Database } from '../../src/store/database.js';
import { sqlIssueIndex } from '../../src/store/issue-index.js';
import { generateIssues, writeIssues } from '../../tools/bench/data/tracker.js';
import { isMet, milliseconds } from '../../tools/bench/figure.js';
import { fillIndex, REPOSITORY_ID, STORES, withStore } from '../../tools/bench/stores.js';
import { readTracker } from '../../tools/fit/tracker.js';

const scratch = mkdtempSync(join(tmpdir(), 'faultline-'));
afterAll(() => rmSync(scratch, { recursive: true }));

async function rowsOf(db: Database) {
  const tables = ['indexed_issues', 'issue_terms', 'issue_keys', 'term_counts'];
  const results = await Promise.all(
    tables.map((table) => sql`select * from ${sql.table(table)}`.execute(db)),
  );
  await db.destroy();
  return results.map(({ rows }) => rows.map((row) => JSON.stringify(row)).sort());
}

test.each(STORES)('the bulk fill writes the rows that the index itself does, on %s', async (store) => {
  const { profiles } = await readTracker(writeIssues(join(scratch, 'tracker.jsonl'), generateIssues(50)));
  const inBulk = await withStore(store, scratch, async (location) => {
    for (const half of [profiles.slice(0, 25), profiles.slice(25)]) await fillIndex(location, half);
    return rowsOf(await openDatabase(location));
  });
  const oneByOne = await withStore(store, scratch, async (location) => {
    const db = await openDatabase(location);
    for (const profile of profiles) await sqlIssueIndex(db, REPOSITORY_ID).put(profile);
    return rowsOf(db);
  });
  expect(inBulk.every((rows) => rows.length > 0)).toBe(true);
  expect(inBulk).toEqual(oneByOne);
});

test.each([
  [30, { atMost: 3 }, true],
  [31, { atMost: 3 }, false],
  [5, { atLeast: 0.5 }, true],
  [4, { atLeast: 0.5 }, false],
  [NaN, { atMost: 3 }, false],
])('%d against a baseline of 10 and the target %j is met: %s', (value, target, expected) => {
  const figure = { measured: milliseconds('ours', value), baseline: milliseconds('theirs', 10), target };
  expect(isMet(figure)).toBe(expected);
});
