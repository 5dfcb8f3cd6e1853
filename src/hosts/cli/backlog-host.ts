import { loadCatalogue } from '../../analysis/signatures/catalogue.js';
import { systemClock as clock } from '../../clock.js';
import type { Host } from '../../live/host.js';
import { NO_INSTALLATION } from '../../store/installations.js';
import { rememberRepository } from '../../store/repositories.js';
import { openStore } from '../../store/store.js';
import { readConfig } from '../server/config.js';
import { loadEnvFile } from '../server/setup/env-file.js';
import { printNote } from './output.js';
import { cacheFolder } from './remote/cache-folder.js';
import { connect } from './remote/connect.js';

export interface BacklogHost {
  host: Host;
  /** Whose credentials it works with, for messages. */
  who: string;
  writeIntervalMs: number;
}

/** With a person's token there is no bot login, so whatever that person did on an issue counts as a human decision. */
const NO_ACCOUNT = '';

/** Works as the App where its credentials are set as for `serve`, and otherwise with the user's token. */
export async function withBacklogHost(
  name: string,
  work: (host: BacklogHost) => Promise<void>,
): Promise<void> {
  // A copy, since a `.env` that is not the App's must not choose where the user's token goes.
  const operatorEnv = { ...process.env };
  loadEnvFile(operatorEnv);
  if (!operatorEnv.APP_ID) return withTokenHost(name, work);
  const { withInstalledRepository } = await import('./operator/installed.js');
  await withInstalledRepository(name, async ({ currentHost, writeIntervalMs }) =>
    work({ host: await currentHost(), who: "the App's credentials", writeIntervalMs }),
  );
}

async function withTokenHost(name: string, work: (host: BacklogHost) => Promise<void>): Promise<void> {
  const { FAULTLINE_WRITE_INTERVAL_SECONDS } = process.env;
  const { writeIntervalMs } = readConfig({ FAULTLINE_WRITE_INTERVAL_SECONDS });
  const { github, ref, webUrl, timeoutMs, log, ...connection } = await connect(name, { writeIntervalMs });
  // The database makes its own files, and only this keeps them private.
  process.umask(0o077);
  // One store for all of a GitHub's repositories, since its limit on writes is for the account.
  const location = { kind: 'embedded', directory: cacheFolder(connection.host) } as const;
  const store = await openStore(location, { onError: (error) => printNote(error.message) });
  try {
    const { repository } = await rememberRepository(store.db, NO_INSTALLATION, ref, clock());
    const host: Host = {
      ...{ github, webUrl, timeoutMs, log, store, repository, clock },
      botLogin: NO_ACCOUNT,
      catalogue: await loadCatalogue(),
      // Queued jobs would only update the index, and this store has no index.
      enqueue: () => Promise.resolve(),
      onCutThread: () => undefined,
    };
    await work({ host, who: connection.tokenSource, writeIntervalMs });
  } finally {
    await store.close();
  }
}
