import type { Job, Lane } from './job.js';

/** A job that one worker holds. */
export interface Claim {
  job: Job;
  /** How often a process died while it held this job. */
  crashes: number;
  /** Extends the hold. False where it has been lost to another replica. */
  renew(): Promise<boolean>;
  finish(): Promise<void>;
}

export interface Queue {
  /** Adds jobs. One whose key is already waiting merges with that job, and the earlier time and higher priority win. */
  add(jobs: Job[], delayMs?: number): Promise<void>;
  /** The oldest due job whose key is not running, passing over the given installations. Those that can wait come last. */
  claim(lane: Lane, exceptInstallations: number[]): Promise<Claim | null>;
  /** Waiting and running jobs. */
  measure(): Promise<{ depth: number; oldestQueuedAt: number | null }>;
}

/** Splits rows into batches that stay within both databases' limits on a statement's parameters. */
export function inChunks<Item>(items: Item[], size = 500): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}
