import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { CompiledQuery, SqliteDialect, SqliteDriver, type DatabaseConnection, type Dialect } from 'kysely';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';

const STATEMENTS_PER_TURN = 100;

/** Takes the write lock up front: a transaction that asks for it later fails at once if another process wrote. */
class ImmediateDriver extends SqliteDriver {
  #uses = 0;

  override async acquireConnection(): Promise<DatabaseConnection> {
    // libsql is synchronous and frees results only between turns of the event loop.
    if (++this.#uses % STATEMENTS_PER_TURN === 0) await setImmediate();
    return super.acquireConnection();
  }

  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** Binding a boolean aborts the process in libsql. */
function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));
}

function adapt(connection: Libsql.Database): SqliteDatabase {
  const prepare = (sql: string): SqliteStatement => {
    const statement = connection.prepare(sql);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(bindable(parameters)),
      run: (parameters) => statement.run(bindable(parameters)),
      iterate: (parameters) => statement.iterate(bindable(parameters)),
    };
  };
  const statements = new LRUCache<string, SqliteStatement>({ max: 300, memoMethod: prepare });
  return { prepare: (sql) => statements.memo(sql), close: () => connection.close() };
}

export function embeddedStorePath(directory: string): string {
  return join(directory, 'faultline.db');
}

export function sqliteDialect(directory: string): Dialect {
  mkdirSync(directory, { recursive: true });
  const connection = new Libsql(embeddedStorePath(directory));
  // secure_delete overwrites deleted text instead of leaving it in free pages.
  connection.exec(`pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full;
    pragma foreign_keys = on; pragma secure_delete = on`);
  const config = { database: adapt(connection) };
  return Object.assign(new SqliteDialect(config), { createDriver: () => new ImmediateDriver(config) });
}
