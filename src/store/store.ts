import { sql } from 'kysely';
import { openDatabase, type Database, type StoreLocation } from './database.js';
import { EmbeddedQueue } from './queue/embedded-queue.js';
import type { Queue } from './queue/queue.js';

export interface Store {
  db: Database;
  queue: Queue;
  /** Takes deleted text off the disk now, as far as the database lets us. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

interface OpenOptions {
  /** For the process that works the queue. An embedded store admits only one. */
  asServer?: boolean;
  /** Told of faults in the queue's own upkeep, which no call waits for. */
  onError: (error: Error) => void;
}

export async function openStore(location: StoreLocation, { asServer, onError }: OpenOptions): Promise<Store> {
  const isLocked = asServer && location.kind === 'embedded';
  const unlock = isLocked ? (await import('./serve-lock.js')).lockForServing(location.directory) : null;
  const db = await openDatabase(location);

  let queue: Queue;
  if (location.kind === 'postgres') {
    queue = await (await import('./queue/postgres-queue.js')).PostgresQueue.open(location.url, db, onError);
  } else {
    const embedded = new EmbeddedQueue(db);
    if (isLocked) await embedded.recover();
    queue = embedded;
  }

  const close = async (): Promise<void> => {
    await queue.close();
    await db.destroy();
    unlock?.();
  };
  const scrub = async (): Promise<void> => {
    if (location.kind === 'embedded') await sql`pragma wal_checkpoint(truncate)`.execute(db);
  };
  return { db, queue, scrub, close };
}
