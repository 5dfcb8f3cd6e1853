import { InputError } from '../../../files/input-error.js';
import { forRepository } from '../../../github/client.js';
import { findInstallation } from '../../../github/read-app.js';
import { fetchRepository } from '../../../github/read-repository.js';
import { withRetries } from '../../../github/retry.js';
import type { AppHost } from '../../../live/app/app-host.js';
import type { Host } from '../../../live/host.js';
import { appClientFor, appHostFor, hostFor } from '../../../queue/hosts.js';
import type { Services } from '../../../queue/services.js';
import { newJob } from '../../../store/queue/job.js';
import { readRepository, rememberRepository } from '../../../store/repositories.js';
import { createLog } from '../../server/log.js';
import { openServices } from '../../server/services.js';
import { readCredentials } from '../../server/setup/credentials.js';
import { announceWait } from '../status.js';
import { checkRepositoryName, operatorConfig } from './open.js';

export interface InstalledRepository {
  /**
   * Returns a host with the repository's row freshly read. Its calls leave part of the hourly quota for new reports.
   */
  currentHost(): Promise<Host>;
  writeIntervalMs: number;
}

/** Works on a repository as the App, with the credentials and the store that `serve` would use here. */
export async function withInstalledRepository(
  name: string,
  work: (installed: InstalledRepository) => Promise<void>,
): Promise<void> {
  checkRepositoryName(name);
  const config = operatorConfig();
  const credentials = readCredentials(process.env);
  if (!credentials)
    throw new InputError('set APP_ID, PRIVATE_KEY (or PRIVATE_KEY_PATH) and WEBHOOK_SECRET as for "serve"');

  const services = await openServices(credentials, config, createLog('error'), false);
  try {
    const { appHost, id } = await withRetries(() => locate(services, name), services.clock, announceWait);
    const currentHost = async (): Promise<Host> => {
      const repository = await readRepository(services.store.db, id);
      if (!repository) throw new Error(`${name} was removed from the installation`);
      return withRetries(() => hostFor(services, appHost, repository), services.clock, announceWait);
    };
    await work({ currentHost, writeIntervalMs: config.writeIntervalMs });
  } finally {
    await services.store.close();
  }
}

async function locate(services: Services, name: string): Promise<{ appHost: AppHost; id: number }> {
  const app = forRepository(appClientFor(services), name);
  const installation = await findInstallation(app.client, app.at);
  if (!installation) throw new InputError(`the App is not installed on ${name}`);
  const appHost = appHostFor(
    services,
    newJob(installation.id, { type: 'backfill', repository: 0 }, services.clock()),
  );
  const ref = await fetchRepository(forRepository(appHost.client, name));
  if (!ref) throw new InputError(`GitHub does not show ${name} to the App`);
  const { repository } = await rememberRepository(services.store.db, installation.id, ref, services.clock());
  return { appHost, id: repository.id };
}
