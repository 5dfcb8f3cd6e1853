import { listInstallations } from '../../github/read-app.js';
import { knownInstallationIds } from '../../store/installations.js';
import { newJob } from '../../store/queue/job.js';
import type { AppHost } from './app-host.js';

/** Starts a catch-up: queues a `sync` for every installation, and the resending of failed deliveries. */
export async function sweep(host: AppHost): Promise<void> {
  const { db, queue } = host.store;
  await host.enqueue({ type: 'redeliver' });
  const listed = (await listInstallations(host.appClient)).map((installation) => installation.id);
  const installations = new Set([...listed, ...(await knownInstallationIds(db))]);
  await queue.add([...installations].map((id) => newJob(id, { type: 'sync' }, host.clock())));
}
