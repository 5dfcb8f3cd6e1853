import { systemClock, type Clock } from '../clock.js';
import { openDatabase, type Database, type StoreLocation } from './database.js';
import { StoreHealth } from './health.js';
import { EmbeddedQueue } from './queue/embedded-queue.js';
import type { Queue } from './queue/queue.js';

export interface Store {
  db: Database;
  queue: Queue;
  /** Waits until all that was stored so far would outlast a power cut. */
  flush(): Promise<void>;
  /** Takes deleted text off the disk now, as far as the database lets us. */
  scrub(): Promise<void>;
  /** Whether the store can take deliveries. If not, `onError` gets the reason. */
  isHealthy(): Promise<boolean>;
  close(): Promise<void>;
}

interface OpenOptions {
  /** For the process that works the queue. An embedded store admits only one. */
  asServer?: boolean;
  /** The clock for the SQLite queue. The PostgreSQL queue uses the database server's time. */
  clock?: Clock;
  /** Called for a full or corrupt store, and for errors in the queue's background maintenance. */
  onError: (error: Error) => void;
}

export function openStore(location: StoreLocation, options: OpenOptions): Promise<Store> {
  return location.kind === 'postgres' ? openPostgres(location, options) : openEmbedded(location, options);
}

async function openEmbedded(
  location: StoreLocation & { kind: 'embedded' },
  { asServer, clock = systemClock, onError }: OpenOptions,
): Promise<Store> {
  const { flush, scrub } = await import('./sqlite.js');
  const unlock = asServer ? (await import('./serve-lock.js')).lockForServing(location.directory) : null;
  const health = new StoreHealth(clock, onError);
  const db = await openDatabase(location, health.observe);
  const queue = new EmbeddedQueue(db, clock);
  if (asServer) await queue.recover();
  const close = (): Promise<void> => db.destroy().finally(unlock);
  return {
    db,
    queue,
    flush: () => flush(db),
    scrub: () => scrub(db),
    isHealthy: () => health.check(db),
    close,
  };
}

async function openPostgres(
  location: StoreLocation & { kind: 'postgres' },
  { clock = systemClock, onError }: OpenOptions,
): Promise<Store> {
  const { PostgresQueue } = await import('./queue/postgres-queue.js');
  const health = new StoreHealth(clock, onError);
  const db = await openDatabase(location, health.observe);
  const queue = await PostgresQueue.open(location.url, db, onError);
  const leftToPostgres = (): Promise<void> => Promise.resolve();
  const close = (): Promise<void> => queue.close().finally(() => db.destroy());
  return {
    db,
    queue,
    flush: leftToPostgres,
    scrub: leftToPostgres,
    isHealthy: () => health.check(db),
    close,
  };
}
