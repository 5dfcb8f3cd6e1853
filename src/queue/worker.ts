import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { RetryLater } from '../github/errors.js';
import { redact } from '../analysis/logs/redact.js';
import { clearFailedJob, setAside } from '../store/queue/failed-jobs.js';
import { LANES, type Job, type Lane } from '../store/queue/job.js';
import type { Claim } from '../store/queue/queue.js';
import type { Services } from './services.js';
import { runJob } from './run-job.js';

const SLOTS: Record<Lane, number> = { live: 16, upkeep: 8, background: 1 };
const LIVE_ONLY: Lane[] = ['live'];
const SLOTS_PER_INSTALLATION = 4;
/** Installations are served round-robin. A round restarts after this many, to bound the list sent to the queue. */
const MOST_INSTALLATIONS_PER_ROUND = 100;
const POLL_MS = 250;
/** How long the worker stays throttled after a burst of deliveries. */
const THROTTLE_MS = 500;
const RENEW_MS = 5000;
const LONGEST_BACKOFF_MS = 5 * 60_000;
const MOST_CRASHES = 10;

/** Takes jobs from the queue, installation by installation in turn, and retries or sets aside those that fail. */
export class Worker {
  private readonly running = new Map<Promise<void>, { lane: Lane; installation: number }>();
  private readonly served: Record<Lane, Set<number>> = {
    live: new Set(),
    upkeep: new Set(),
    background: new Set(),
  };
  private wakeUp = new AbortController();
  private isStopping = false;
  private throttledUntil = 0;
  private loop: Promise<void> = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly mostTries: number,
  ) {}

  start(): void {
    this.loop = this.work();
  }

  /** Looks at the queue now instead of at the next poll. */
  wake(): void {
    this.wakeUp.abort(null);
  }

  /**
   * Slows the worker to a few live jobs a second during a burst. Deliveries must be answered in time, but jobs can
   * wait.
   */
  throttle(): void {
    this.throttledUntil = this.services.clock() + THROTTLE_MS;
  }

  /** Finishes the jobs in hand and takes no more. */
  async stop(): Promise<void> {
    this.isStopping = true;
    this.wake();
    await this.loop;
    await Promise.all(this.running.keys());
  }

  private async work(): Promise<void> {
    while (!this.isStopping) {
      const throttleLeft = this.throttledUntil - this.services.clock();
      const isThrottled = throttleLeft > 0 && throttleLeft <= THROTTLE_MS;
      if (isThrottled) await setTimeout(POLL_MS);
      this.wakeUp = new AbortController();
      try {
        let hasStarted = false;
        for (const lane of isThrottled ? LIVE_ONLY : LANES)
          hasStarted = (await this.startOne(lane)) || hasStarted;
        if (hasStarted) continue;
      } catch (error) {
        this.services.log.error({ err: error }, 'cannot read the queue');
      }
      await setTimeout(POLL_MS, undefined, { signal: this.wakeUp.signal }).catch(() => undefined);
    }
  }

  private async startOne(lane: Lane): Promise<boolean> {
    const busy = [...this.running.values()].filter((job) => job.lane === lane).map((job) => job.installation);
    if (busy.length >= SLOTS[lane]) return false;
    const full = busy.filter((id) => busy.filter((other) => other === id).length >= SLOTS_PER_INSTALLATION);

    const { queue } = this.services.store;
    const served = this.served[lane];
    let claim = await queue.claim(lane, [...full, ...served]);
    if (!claim && served.size > 0) {
      served.clear();
      claim = await queue.claim(lane, full);
    }
    if (!claim) return false;

    const { installation } = claim.job;
    if (served.size >= MOST_INSTALLATIONS_PER_ROUND) served.clear();
    served.add(installation);
    const done: Promise<void> = this.handle(claim).finally(() => {
      this.running.delete(done);
      this.wake();
    });
    this.running.set(done, { lane, installation });
    return true;
  }

  private async handle(claim: Claim): Promise<void> {
    const { task, installation, delivery } = claim.job;
    const issue = 'number' in task ? task.number : undefined;
    const log = this.services.log.child({
      job: task.type,
      installation,
      delivery: delivery ?? undefined,
      issue,
    });
    const renewal = setInterval(() => void claim.renew().catch(() => undefined), RENEW_MS);
    const failure = await this.attempt(claim, log);

    // The store may be down too, so hold the job until its outcome is recorded.
    do {
      try {
        await this.settle(claim, failure, log);
        break;
      } catch (error) {
        log.error({ err: error }, 'cannot record the outcome of a job');
        await setTimeout(1000);
      }
    } while (!this.isStopping);
    clearInterval(renewal);
  }

  private async attempt(claim: Claim, log: Logger): Promise<Error | null> {
    if (claim.crashes >= MOST_CRASHES)
      return new Error(`the process died ${claim.crashes} times during this job`);
    try {
      await runJob({ ...this.services, log }, claim.job, () => claim.renew());
      return null;
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  }

  private async settle(claim: Claim, failure: Error | null, log: Logger): Promise<void> {
    const { db, queue } = this.services.store;
    const job: Job = { ...claim.job, failures: claim.job.failures + 1 };
    if (!failure) {
      await clearFailedJob(db, job);
    } else if (failure instanceof RetryLater) {
      log.info({ until: new Date(failure.until) }, `postponed: ${failure.message}`);
      await queue.add([claim.job], failure.until - this.services.clock());
    } else if (job.failures >= this.mostTries || claim.crashes >= MOST_CRASHES) {
      log.error({ err: failure }, 'set a job aside; see "faultline jobs list"');
      await setAside(db, job, redact(failure.message).slice(0, 500), this.services.clock());
    } else {
      log.warn({ err: failure, failures: job.failures }, 'a job failed and will be tried again');
      await queue.add([job], backoffMs(job.failures));
    }
    await claim.finish();
  }
}

/** About a second at first, then doubling. The jitter keeps retries from returning together after an outage. */
function backoffMs(failures: number): number {
  return Math.round(Math.min(LONGEST_BACKOFF_MS, 1000 * 2 ** (failures - 1)) * (0.5 + Math.random() / 2));
}
