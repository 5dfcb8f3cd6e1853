import type { Logger } from 'pino';
import type { Probot } from 'probot';
import { systemClock } from '../../clock.js';
import { InputError } from '../../files/input-error.js';
import type { Services } from '../../queue/services.js';
import { loadCatalogue } from '../../analysis/signatures/catalogue.js';
import { putSharedValueOnce } from '../../store/shared-values.js';
import { openStore } from '../../store/store.js';
import { createApp, createProbot, type KnownApp } from './app.js';
import type { Config } from './config.js';
import { Metrics } from './metrics.js';
import type { Credentials } from './setup/credentials.js';

export interface AppServices extends Services {
  app: KnownApp;
  observer: Metrics;
  probot: Probot;
}

/** Opens all that the jobs need. The caller closes the store. */
export async function openServices(
  credentials: Credentials,
  config: Config,
  log: Logger,
  asServer: boolean,
): Promise<AppServices> {
  const clock = systemClock;
  const catalogue = await loadCatalogue();
  const onError = (error: Error): void => log.error({ err: error }, `store: ${error.message}`);
  const store = await openStore(config.store, { asServer, clock, onError });

  // Refuse another App's store: all its installations would look removed, and their data would be deleted.
  const owner = await putSharedValueOnce(store.db, 'app id', credentials.appId);
  if (owner !== credentials.appId) {
    await store.close();
    throw new InputError(
      `This store belongs to App ${owner}, but APP_ID is ${credentials.appId}. Give each App its own store.`,
    );
  }
  const probot = createProbot(credentials, config, log);
  return {
    store,
    catalogue,
    clock,
    log,
    probot,
    app: createApp(probot, config),
    observer: new Metrics(store, clock),
  };
}
