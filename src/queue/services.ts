import type { Logger } from 'pino';
import type { Catalogue } from '../analysis/signatures/catalogue.js';
import type { Clock } from '../clock.js';
import type { Client } from '../github/client.js';
import type { Quota } from '../github/errors.js';
import type { Store } from '../store/store.js';

/** Which GitHub server we talk to, and how we authenticate there. */
export interface App {
  apiUrl: string;
  webUrl: string;
  timeoutMs: number;
  /** The pause between one installation's writes, once its first few are through. */
  writeIntervalMs: number;
  /** An installation's token; the App's own for installation 0. */
  token(installation: number, refresh: boolean): Promise<string>;
  botLogin(client: Client): Promise<string>;
}

/** What the jobs report for /metrics. */
export interface Observer {
  wrote(method: string): void;
  sawQuota(installation: number, quota: Quota): void;
  triaged(seconds: number): void;
  cutThread(): void;
}

/** The objects that all jobs of one process share. */
export interface Services {
  store: Store;
  catalogue: Catalogue;
  app: App;
  observer: Observer;
  clock: Clock;
  log: Logger;
}
