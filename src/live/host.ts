import type { Logger } from 'pino';
import type { Catalogue } from '../analysis/signatures/catalogue.js';
import type { Clock } from '../clock.js';
import type { RepositoryClient } from '../github/client.js';
import type { Task } from '../store/queue/job.js';
import type { Repository } from '../store/repositories.js';
import type { Store } from '../store/store.js';
import type { Plan } from '../triage/plan.js';
import type { Snapshot } from '../triage/snapshot.js';

/** Extra context in the Action, where other workflows write under the same login and the store may be out of date. */
export interface Workflow {
  /** When the workflow was added; 0 where GitHub does not say. No earlier label is ours. */
  addedAt: number;
  isDryRun: boolean;
  /** True for a sister repository, which is indexed but never triaged. */
  isSister: boolean;
  /** The issues that this run has seen to exist. */
  present: Set<number>;
  /** Called after each plan has been carried out. */
  onTriaged(snapshot: Snapshot, plan: Plan): Promise<void>;
}

/** Everything needed to work on one repository. Any token will do, since only `live/app` needs an App's credentials. */
export interface Host {
  github: RepositoryClient;
  /** Who GitHub shows as the author of our writes. */
  botLogin: string;
  /** `https://github.com`, or an Enterprise Server's address. */
  webUrl: string;
  /** The longest that a call may take. */
  timeoutMs: number;

  store: Store;
  /** Its row in the store, as it was when the work began. */
  repository: Readonly<Repository>;
  catalogue: Catalogue;
  clock: Clock;
  log: Logger;
  /** Queues tasks to run later. */
  enqueue(...tasks: Task[]): Promise<void>;
  /** Called for each thread that was too large to read whole. */
  onCutThread(): void;
  workflow?: Workflow;
}
