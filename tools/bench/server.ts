import type { StoreLocation } from '../../src/store/database.js';
import {
  startFaultline,
  startGitHub,
  type Delivery,
  type Faultline,
  type GitHub,
} from '../loopback/index.js';
import { askChild } from './child.js';
import type { GeneratedIssue } from './data/tracker.js';
import type { Load, Sample } from './processes/load.js';

const INSTALLATIONS = 10;

/** Gives `use` the real server with its default settings, and the loopback GitHub that it works for. */
export async function withServer<Result>(
  location: StoreLocation,
  use: (github: GitHub, server: Faultline) => Promise<Result>,
): Promise<Result> {
  const github = await startGitHub({ check: false });
  const options =
    location.kind === 'postgres' ? { databaseUrl: location.url } : { dataDir: location.directory };
  let server: Faultline | undefined;
  try {
    server = await startFaultline(github, options);
    return await use(github, server);
  } finally {
    await server?.stop();
    await github.stop();
  }
}

/** Opens the issues across several installations, and gives their deliveries unsent. Later ones are held too. */
export async function openIssues(
  github: GitHub,
  server: Faultline,
  issues: GeneratedIssue[],
): Promise<Delivery[]> {
  const repositories = Array.from({ length: INSTALLATIONS }, (_, at) =>
    github.createRepository(`acme${at}/kernels`),
  );
  for (const repository of repositories) github.install(repository);
  await server.settled();
  github.webhooks.hold();
  for (const [at, issue] of issues.entries()) repositories[at % INSTALLATIONS]?.openIssue(issue);
  return github.webhooks.take();
}

/** Sends the load from a process of its own. */
export function sendLoad(load: Load): Promise<Sample[]> {
  return askChild<Sample[]>('load', load);
}
