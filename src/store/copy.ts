import { sql, type Kysely } from 'kysely';
import { InputError } from '../files/input-error.js';
import type { Database } from './database.js';
import { jobSchema } from './queue/job.js';
import type { Store } from './store.js';

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

const ROWS_PER_INSERT = 500;

async function copyTable(from: AnyTables, to: AnyTables, table: string): Promise<number> {
  let count = 0;
  let rows: Record<string, unknown>[] = [];
  const flush = async (): Promise<void> => {
    if (rows.length > 0) await to.insertInto(table).values(rows).execute();
    count += rows.length;
    rows = [];
  };
  for await (const row of from.selectFrom(table).selectAll().stream()) {
    if (rows.push(row) === ROWS_PER_INSERT) await flush();
  }
  await flush();
  return count;
}

/** Copies an embedded store into an empty PostgreSQL one, all or nothing, and returns the number of rows. */
export async function copyStore(source: Database, target: Store): Promise<number> {
  if (await target.db.selectFrom('repositories').select('id').limit(1).executeTakeFirst()) {
    throw new InputError('The PostgreSQL store already holds repositories. Copy into an empty database.');
  }
  const others = (await source.introspection.getTables())
    .map((table) => table.name)
    .filter((name) => name !== 'repositories' && name !== 'jobs');

  return source.connection().execute(async (snapshot) => {
    await sql`begin`.execute(snapshot);
    try {
      return await target.db.transaction().execute(async (transaction) => {
        let count = 0;
        await transaction.deleteFrom('marks').execute();
        for (const table of ['repositories', ...others]) {
          count += await copyTable(
            snapshot as unknown as AnyTables,
            transaction as unknown as AnyTables,
            table,
          );
        }
        const jobs = await snapshot.selectFrom('jobs').select('job').execute();
        await target.queue.add(jobs.map(({ job }) => jobSchema.parse(JSON.parse(job))));
        return count + jobs.length;
      });
    } finally {
      await sql`rollback`.execute(snapshot);
    }
  });
}
