import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { InputError } from '../files/input-error.js';

/** Holds SQLite's lock on an empty file. The system frees it when the process dies, so it is never stale. */
export function lockForServing(directory: string): () => void {
  mkdirSync(directory, { recursive: true });
  const lock = new Libsql(join(directory, 'serve.lock'));
  try {
    lock.exec('pragma busy_timeout = 1000; begin exclusive');
  } catch (error) {
    lock.close();
    if (!/locked|busy/i.test(String(error))) throw error;
    throw new InputError(
      `Another "faultline serve" is already using the store in ${directory}. ` +
        'Stop it first, or set DATABASE_URL to run several replicas on PostgreSQL.',
    );
  }
  return () => lock.close();
}
