import { sql, SqliteAdapter, type CreateTableBuilder, type Kysely } from 'kysely';

interface IndexedIssuesTable {
  repository_id: number;
  number: number;
  /** JSON: an IssueProfile. */
  profile: string;
}

/** The issues under each hashed word, in order of age. */
interface IssueTermsTable {
  repository_id: number;
  term: number;
  opened_at: number;
  number: number;
  weight: number;
}

/** The issues under each fingerprint and each link, in order of age. */
interface IssueKeysTable {
  repository_id: number;
  key: string;
  opened_at: number;
  number: number;
}

/** How many issues hold each term. Term 0 counts all issues. */
interface TermCountsTable {
  repository_id: number;
  term: number;
  issues: number;
}

export interface IssueIndexTables {
  indexed_issues: IndexedIssuesTable;
  issue_terms: IssueTermsTable;
  issue_keys: IssueKeysTable;
  term_counts: TermCountsTable;
}

type Columns = Record<string, 'bigint' | 'integer' | 'text'>;

function defineTable(
  db: Kysely<unknown>,
  name: string,
  key: Columns,
  rest: Columns,
): CreateTableBuilder<string, string> {
  const fullKey: Columns = { repository_id: 'bigint', ...key };
  let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const [column, type] of Object.entries({ ...fullKey, ...rest })) {
    table = table.addColumn(column, type, (definition) => definition.notNull());
  }
  return table.addPrimaryKeyConstraint(`${name}_key`, Object.keys(fullKey));
}

export async function up(db: Kysely<unknown>): Promise<void> {
  const age: Columns = { opened_at: 'bigint', number: 'bigint' };
  await defineTable(db, 'indexed_issues', { number: 'bigint' }, { profile: 'text' }).execute();
  for (const table of [
    defineTable(db, 'issue_terms', { term: 'integer', ...age }, { weight: 'integer' }),
    defineTable(db, 'issue_keys', { key: 'text', ...age }, {}),
    defineTable(db, 'term_counts', { term: 'integer' }, { issues: 'integer' }),
  ]) {
    // These rows are little more than their key, which SQLite would otherwise store twice.
    const isSqlite = db.getExecutor().adapter instanceof SqliteAdapter;
    await (isSqlite ? table.modifyEnd(sql`without rowid`) : table).execute();
  }
}
