import { createClient, forRepository, type Client } from '../github/client.js';
import type { AppHost } from '../live/app/app-host.js';
import type { Host } from '../live/host.js';
import { readIssue } from '../store/issues.js';
import { laneOf, newJob, type Job } from '../store/queue/job.js';
import type { Repository } from '../store/repositories.js';
import { rateGate, type Urgency } from './rate-gate.js';
import type { Services } from './services.js';

const APP_ITSELF = 0;

function clientFor(
  services: Services,
  installation: number,
  urgency: Urgency,
  stillHoldsJob = (): Promise<boolean> => Promise.resolve(true),
): Client {
  const { app, clock, log } = services;
  const gate = rateGate(services, installation, urgency, stillHoldsJob);
  return createClient({ ...app, token: (refresh) => app.token(installation, refresh), gate, clock, log });
}

/** A report counts as new until its first triage has finished. */
function urgencyOf({ store }: Services, job: Job): Urgency {
  const { task } = job;
  return {
    lane: laneOf(job),
    isNewReport: async () =>
      task.type === 'triage' &&
      (await readIssue(store.db, { repository_id: task.repository, number: task.number })).seen_at === 0,
  };
}

export function appClientFor(services: Services): Client {
  return clientFor(services, APP_ITSELF, { lane: 'live', isNewReport: () => Promise.resolve(true) });
}

/** Builds the context for one job. Tasks that it queues inherit its installation and delivery. */
export function appHostFor(services: Services, job: Job, stillHoldsJob?: () => Promise<boolean>): AppHost {
  const { store, clock, log, app } = services;
  const { installation, delivery } = job;
  return {
    store,
    clock,
    log,
    installation,
    client: clientFor(services, installation, urgencyOf(services, job), stillHoldsJob),
    appClient: appClientFor(services),
    refreshToken: () => app.token(installation, true),
    enqueue: (...tasks) =>
      store.queue.add(tasks.map((task) => newJob(installation, task, clock(), delivery))),
  };
}

/** Narrows an `AppHost` to one repository, and leaves out the App's own credentials. */
export async function hostFor(
  { app, catalogue, observer }: Services,
  appHost: AppHost,
  repository: Repository,
): Promise<Host> {
  const { store, clock, log, enqueue } = appHost;
  return {
    github: forRepository(appHost.client, repository.full_name),
    botLogin: await app.botLogin(appHost.appClient),
    webUrl: app.webUrl,
    timeoutMs: app.timeoutMs,
    store,
    repository,
    catalogue,
    clock,
    log,
    enqueue,
    onCutThread: () => observer.cutThread(),
  };
}
