import type { Client } from '../../github/client.js';
import type { Host } from '../host.js';

/** What the jobs need that track an App's installations and deliveries. */
export interface AppHost extends Pick<Host, 'store' | 'clock' | 'log' | 'enqueue'> {
  installation: number;
  /** A client that is authenticated as that installation. */
  client: Client;
  /** A client that is authenticated as the App itself. */
  appClient: Client;
  /** Asks GitHub for a new token of the installation, and throws `Uninstalled` where there is none to be had. */
  refreshToken(): Promise<string>;
}
