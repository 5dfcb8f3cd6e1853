import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { openDatabase, type Database } from '../../src/store/database.js';
import { deleteIssueIndex, sqlIssueIndex } from '../../src/store/issue-index.js';
import { testIndexContract } from '../duplicates/index-contract.js';
import { issue } from '../duplicates/issues.js';
import { missingSymbol } from '../fingerprint/failures.js';
import { describeEachStore } from '../support/stores.js';

const TABLES = ['indexed_issues', 'issue_terms', 'issue_keys', 'term_counts'] as const;

describeEachStore('the issue index', (newStore) => {
  let db: Database;
  let repositories = 0;
  beforeAll(async () => {
    db = await openDatabase(await newStore());
  }, 60_000);
  afterAll(() => db.destroy());

  // All repositories share one store, so the contract also shows that they are kept apart.
  testIndexContract(async () => sqlIssueIndex(db, ++repositories));

  const profile = issue(1, 'Import fails', { failures: [missingSymbol('pool_grow')] });
  async function tablesWithRows(id: number) {
    const rows = await Promise.all(
      TABLES.map((table) => db.selectFrom(table).selectAll().where('repository_id', '=', id).execute()),
    );
    return TABLES.filter((_, at) => rows[at]!.length > 0);
  }

  test('removing the last issue, or the index, leaves no row and spares other repositories', async () => {
    const [emptied, deleted, spared] = [++repositories, ++repositories, ++repositories];
    for (const id of [emptied, deleted, spared]) await sqlIssueIndex(db, id).put(profile);
    await sqlIssueIndex(db, emptied).remove(1);
    await deleteIssueIndex(db, deleted);
    expect(await Promise.all([emptied, deleted, spared].map(tablesWithRows))).toEqual([[], [], TABLES]);
  });

  test("a put is undone with the caller's transaction", async () => {
    const id = ++repositories;
    const attempt = db.transaction().execute(async (transaction) => {
      await sqlIssueIndex(transaction, id).put(profile);
      throw new Error('given up');
    });
    await expect(attempt).rejects.toThrow('given up');
    expect(await tablesWithRows(id)).toEqual([]);
  });
});
