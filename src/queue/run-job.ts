import { isRefusal, Moved, statusOf, Uninstalled } from '../github/errors.js';
import type { AppHost } from '../live/app/app-host.js';
import { redeliverFailed } from '../live/app/redeliver.js';
import { sweep } from '../live/app/sweep.js';
import { resumeIfBack, syncInstallation } from '../live/app/sync.js';
import type { Host } from '../live/host.js';
import { reviewSettings } from '../live/settings-issue.js';
import type { Job } from '../store/queue/job.js';
import { deleteRepository, readRepository } from '../store/repositories.js';
import { appHostFor, hostFor } from './hosts.js';
import { takeFollowUpTurn } from './rate-gate.js';
import { runTask } from './run-task.js';
import type { Services } from './services.js';
import { runTriageJob } from './triage-job.js';

/** Runs one job. It may be restarted after any step, so every step must be safe to repeat. */
export async function runJob(
  services: Services,
  job: Job,
  stillHoldsJob: () => Promise<boolean>,
): Promise<void> {
  const { task } = job;
  const { db } = services.store;
  const repository = 'repository' in task ? await readRepository(db, task.repository) : undefined;
  if ('repository' in task && repository?.is_removed !== 0) return;

  const log = services.log.child({ repository: repository?.full_name });
  const appHost = appHostFor({ ...services, log }, job, stillHoldsJob);
  // Fetch the bot's login with the first job, because we need it to ignore deliveries about our own writes.
  await services.app.botLogin(appHost.appClient);
  try {
    if (repository?.missing_since) await resumeIfBack(appHost, repository.id, job);
    else if (repository)
      await runAppTask(services, appHost, await hostFor(services, appHost, repository), job);
    else if (task.type === 'sweep') await sweep(appHost);
    else if (task.type === 'redeliver') await redeliverFailed(appHost, task.isFollowUp === true);
    else await syncInstallation(appHost);
    if (task.type === 'triage') services.observer.triaged((services.clock() - job.queuedAt) / 1000);
  } catch (error) {
    if (isRefusal(error)) return log.info({ err: error }, 'GitHub refuses this for good');
    // The repository may have been renamed or removed. Queue a `sync`, so that the retry knows which.
    const mayBeGone = error instanceof Uninstalled || error instanceof Moved || statusOf(error) === 404;
    if (mayBeGone && repository) await appHost.enqueue({ type: 'sync' });
    throw error;
  } finally {
    // The repository may have been deleted while this job was still storing things for it.
    if (repository && !(await readRepository(db, repository.id))) await deleteRepository(db, repository.id);
  }
}

function runAppTask(
  services: Services,
  appHost: AppHost,
  host: Host,
  { task, failures }: Job,
): Promise<void> {
  return runTask(host, task, {
    triage: (number) => runTriageJob(appHost, host, number, failures),
    reviewSettings: () => reviewSettings(host),
    takeFollowUpTurn: () => takeFollowUpTurn(services, appHost.installation),
  });
}
