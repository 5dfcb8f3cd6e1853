import type { Logger } from 'pino';
import type { Catalogue } from '../../analysis/signatures/catalogue.js';
import type { Clock } from '../../clock.js';
import { forRepository, type Client } from '../../github/client.js';
import { withRetries } from '../../github/retry.js';
import type { Host } from '../../live/host.js';
import { resumeClosings } from '../../live/workflow/closings.js';
import { NO_INSTALLATION } from '../../store/installations.js';
import { newJob, type Task } from '../../store/queue/job.js';
import { readRepository } from '../../store/repositories.js';
import type { Store } from '../../store/store.js';
import type { Plan } from '../../triage/plan.js';
import type { Snapshot } from '../../triage/snapshot.js';
import type { Budget } from './budget.js';
import type { ActionConfig } from './config.js';

/** Long enough to wait out a secondary rate limit. Runner minutes cost money, so we do not wait for a new quota. */
const LONGEST_WAIT_MS = 70_000;
const MOST_WAITS = 4;

/** Everything that a run has before it opens the store. */
export interface RunContext {
  config: ActionConfig;
  isDryRun: boolean;
  client: Client;
  budget: Budget;
  catalogue: Catalogue;
  clock: Clock;
  log: Logger;
  notify(message: string): void;
}

export interface Outcome {
  snapshot: Snapshot;
  plan: Plan;
}

/** One run's work on one repository. */
export class Run {
  lastOutcome: Outcome | undefined;
  /** The issues that something was written to. */
  readonly written = new Set<number>();
  /** Receives follow-on tasks. By default they wait in the store's queue for the next run that saves the cache. */
  enqueue = (...tasks: Task[]): Promise<void> => this.postpone(tasks);
  private readonly present = new Set<number>();
  private waits = 0;

  constructor(
    readonly context: RunContext,
    readonly store: Store,
    readonly repositoryId: number,
    readonly addedAt: number,
  ) {}

  postpone(tasks: Task[]): Promise<void> {
    return this.store.queue.add(tasks.map((task) => newJob(NO_INSTALLATION, task, this.context.clock())));
  }

  readonly mayWait = (until: number): boolean =>
    until - this.context.clock() <= LONGEST_WAIT_MS && ++this.waits <= MOST_WAITS;

  /** Runs one step, and retries it after temporary GitHub errors. Every step must be safe to repeat. */
  step<Result>(work: (host: Host) => Promise<Result>, repositoryId = this.repositoryId): Promise<Result> {
    return withRetries(async () => work(await this.host(repositoryId)), this.context.clock, this.mayWait);
  }

  private async host(repositoryId: number): Promise<Host> {
    const { config, isDryRun, client, catalogue, clock, log } = this.context;
    const repository = await readRepository(this.store.db, repositoryId);
    if (!repository) throw new Error('the repository has gone from the store');
    const isSister = repositoryId !== this.repositoryId;
    const host: Host = {
      github: forRepository(client, repository.full_name),
      botLogin: config.botLogin,
      webUrl: config.webUrl,
      timeoutMs: config.timeoutMs,
      store: this.store,
      repository,
      catalogue,
      clock,
      log,
      enqueue: (...tasks) => this.enqueue(...tasks),
      // The cut is already logged, and a run has no metrics.
      onCutThread: () => undefined,
      workflow: {
        addedAt: this.addedAt,
        isDryRun,
        isSister,
        present: isSister ? new Set() : this.present,
        onTriaged: (snapshot, plan) => {
          const { number } = snapshot.thread;
          this.lastOutcome = { snapshot, plan };
          if (plan.writes.some(({ type }) => !/known-text|closing/.test(type))) this.written.add(number);
          return resumeClosings(host, snapshot, plan);
        },
      },
    };
    return host;
  }
}
