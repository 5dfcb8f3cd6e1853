import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  CompiledQuery,
  sql,
  type Kysely,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
} from 'kysely';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import { connect, type Connection } from './sqlite-libsql.js';
import type { Tables } from './tables.js';

const STATEMENTS_BETWEEN_YIELDS = 100;

/** Takes the write lock up front: a transaction that asks for it later fails at once if another process wrote. */
class ImmediateDriver extends SqliteDriver {
  #uses = 0;

  override async acquireConnection(): Promise<DatabaseConnection> {
    // libsql is synchronous and frees results only between turns of the event loop.
    if (++this.#uses % STATEMENTS_BETWEEN_YIELDS === 0) await setImmediate();
    return super.acquireConnection();
  }

  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** Neither driver binds a boolean, and libsql aborts the process for it. */
function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));
}

function adapt(connection: Connection): SqliteDatabase {
  const prepare = (text: string): SqliteStatement => {
    const statement = connection.prepare(text);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(bindable(parameters)),
      run: (parameters) => statement.run(bindable(parameters)),
      iterate: (parameters) => statement.iterate(bindable(parameters)),
    };
  };
  const statements = new LRUCache<string, SqliteStatement>({ max: 300, memoMethod: prepare });
  return { prepare: (text) => statements.memo(text), close: () => connection.close() };
}

/**
 * Syncs all commits so far to disk, so that they survive a power cut. Workers do not need this: they can lose only
 * their latest commits, which include the end of the job, so the job simply runs again.
 */
export function flush(db: Kysely<Tables>): Promise<void> {
  return db.connection().execute(async (connection) => {
    await sql`pragma synchronous = full`.execute(connection);
    await sql`insert into marks values ('flushes', 1) on conflict do update set value = value + 1`
      .execute(connection)
      .finally(() => sql`pragma synchronous = normal`.execute(connection));
  });
}

/** Deleted text would otherwise stay in the write-ahead log until that is reused. */
export async function scrub(db: Kysely<Tables>): Promise<void> {
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** Reads the whole file, so it takes time in proportion to the store. */
export async function isIntact(db: Kysely<Tables>): Promise<boolean> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  return rows[0]?.quick_check === 'ok';
}

export function embeddedStorePath(directory: string): string {
  return join(directory, 'faultline.db');
}

export function sqliteDialect(directory: string): Dialect {
  mkdirSync(directory, { recursive: true });
  const connection = connect(embeddedStorePath(directory));
  // secure_delete overwrites deleted text instead of leaving it in free pages.
  // A checkpoint blocks the process, deliveries included, so they are kept small.
  try {
    connection.exec(`pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = normal;
      pragma foreign_keys = on; pragma secure_delete = on; pragma wal_autocheckpoint = 200`);
  } catch (error) {
    connection.close();
    throw error;
  }
  const config = { database: adapt(connection) };
  return Object.assign(new SqliteDialect(config), { createDriver: () => new ImmediateDriver(config) });
}
