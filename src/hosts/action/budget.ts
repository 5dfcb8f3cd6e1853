import { setTimeout } from 'node:timers/promises';
import type { Clock } from '../../clock.js';
import type { Gate } from '../../github/client.js';
import { RetryLater, type Quota } from '../../github/errors.js';
import { LIVE_RESERVE, UNPACED_WRITES } from '../../queue/rate-gate.js';

/** Thrown when a piece of work has used all the calls that it was given. A later run does the rest. */
export class BudgetSpent extends RetryLater {
  constructor() {
    super('its share of the calls is spent', Infinity);
  }
}

/** Counts and paces one run's calls. Every workflow of the repository draws on the same quota. */
export class Budget implements Gate {
  calls = 0;
  private quota: Quota | null = null;
  private ceiling = Infinity;
  private nextWriteAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly writeIntervalMs: number,
    private readonly isDryRun: boolean,
  ) {}

  /** How many calls are left, not counting the part of the quota that is reserved for new reports. */
  get spare(): number {
    return this.quota
      ? Math.max(0, Math.floor(this.quota.remaining - this.quota.limit * LIVE_RESERVE))
      : Infinity;
  }

  /** How many more calls the work in hand may make. */
  get left(): number {
    return Math.min(this.ceiling - this.calls, this.spare);
  }

  /** Runs work that can wait. Its calls throw BudgetSpent after `mostCalls`, or once only the reserve is left. */
  async capped<Result>(mostCalls: number, work: () => Promise<Result>): Promise<Result> {
    const outer = this.ceiling;
    this.ceiling = Math.min(outer, this.calls + mostCalls);
    return work().finally(() => (this.ceiling = outer));
  }

  /** Like `capped`, but returns false instead of throwing when the work had to stop early. */
  async tryCapped(mostCalls: number, work: () => Promise<void>): Promise<boolean> {
    try {
      await this.capped(mostCalls, work);
      return true;
    } catch (error) {
      if (error instanceof RetryLater) return false;
      throw error;
    }
  }

  async waitForTurn(isWrite: boolean): Promise<void> {
    if (isWrite && this.isDryRun) throw new Error('a dry run tried to write');
    if (this.ceiling < Infinity && this.left <= 0) throw new BudgetSpent();
    this.calls++;
    if (!isWrite) return;
    this.nextWriteAt = Math.max(this.nextWriteAt, this.clock()) + this.writeIntervalMs;
    const wait = this.nextWriteAt - UNPACED_WRITES * this.writeIntervalMs - this.clock();
    if (wait > 0) await setTimeout(wait);
  }

  observe(quota: Quota): Promise<void> {
    this.quota = quota;
    return Promise.resolve();
  }

  /** Nothing to record: a run makes one call at a time, and the rate-limited call itself reports how long to wait. */
  blockUntil(): Promise<void> {
    return Promise.resolve();
  }

  countWrite(): void {
    // A run has no metrics. Its summary lists what was written.
  }
}
