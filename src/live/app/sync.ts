import { Uninstalled } from '../../github/errors.js';
import { fetchInstallation, listRepositories, type Installation } from '../../github/read-app.js';
import { deleteInstallation, readInstallation, updateInstallation } from '../../store/installations.js';
import type { Job } from '../../store/queue/job.js';
import { foreignIssuesShowing } from '../../store/shown-issues.js';
import {
  deleteRepository,
  readRepository,
  rememberRepository,
  repositoriesOf,
  updateRepository,
  type Repository,
  type RepositoryRef,
} from '../../store/repositories.js';
import type { AppHost } from './app-host.js';
import { triageAfresh } from '../stale.js';

/** How long we keep what we know of a repository that vanished without a signed delivery to say so. */
const GRACE_MS = 7 * 24 * 3600_000;

/** Brings our list of an installation's repositories in line with GitHub's, and has each one caught up. */
export async function syncInstallation(host: AppHost): Promise<void> {
  const { store, installation: id } = host;
  const startedAt = host.clock();
  // Read before GitHub is asked, so that a repository added meanwhile is not taken for a removed one.
  const known = await repositoriesOf(store.db, id);
  for (const repository of known) if (repository.is_removed) await forgetRepository(host, repository);

  const installation = await fetchInstallation(host.appClient, id);
  if (installation?.suspended_at) return;
  // GitHub's answers can be wrong for a moment, so a repository counts as missing only if two of them agree.
  const isUninstalled = !installation && !(await hasToken(host));
  const listed = isUninstalled ? [] : await listRepositories(host.client);
  let missing = known.filter((repository) => !repository.is_removed && !isAmong(listed, repository));
  if (missing.length > 0 && !isUninstalled) {
    const again = await listRepositories(host.client);
    missing = missing.filter((repository) => !isAmong(again, repository));
  }
  for (const repository of missing) await markMissing(host, repository);
  if (isUninstalled) {
    if ((await repositoriesOf(store.db, id)).length === 0) await deleteInstallation(store.db, id);
    return;
  }

  const { synced_at } = await readInstallation(store.db, id);
  for (const ref of listed) {
    const { repository } = await rememberRepository(store.db, id, ref, host.clock());
    const live_from = repository.live_from ?? (installation && earliestInstallTime(installation, synced_at));
    await updateRepository(store.db, repository.id, {
      is_private: Number(ref.private),
      live_from,
      missing_since: null,
    });
    if (ref.private) await triageAfresh(host, await foreignIssuesShowing(store.db, repository.id));
    await host.enqueue(
      { type: 'catch-up', repository: repository.id },
      { type: repository.backfill_phase === 'done' ? 'index' : 'backfill', repository: repository.id },
    );
  }
  await updateInstallation(store.db, id, { synced_at: startedAt });
}

/**
 * Handles a job for a missing repository. If a delivery caused it, the repository may be back, so check and requeue.
 */
export async function resumeIfBack(
  host: AppHost,
  repositoryId: number,
  { task, delivery }: Job,
): Promise<void> {
  if (delivery === null) return;
  await syncInstallation(host);
  if ((await readRepository(host.store.db, repositoryId))?.missing_since === null) await host.enqueue(task);
}

function isAmong(listed: RepositoryRef[], { github_id }: Repository): boolean {
  return listed.some((ref) => ref.id === github_id);
}

async function hasToken({ refreshToken }: AppHost): Promise<boolean> {
  try {
    return Boolean(await refreshToken());
  } catch (error) {
    if (error instanceof Uninstalled) return false;
    throw error;
  }
}

/** Estimates when a repository was added, if we missed that delivery. Issues from before then are only indexed. */
function earliestInstallTime(
  { created_at, updated_at, repository_selection }: Installation,
  syncedAt: number | null,
): number {
  const chosenAt = repository_selection === 'selected' ? (updated_at ?? created_at) : created_at;
  return Math.max(Date.parse(chosenAt), syncedAt ?? 0);
}

/**
 * Marks a repository as missing. Deletion waits for the grace period, since GitHub could not give all its data back.
 */
async function markMissing(host: AppHost, repository: Repository): Promise<void> {
  const { id, full_name, live_from, missing_since } = repository;
  const { db } = host.store;
  // A repository without `live_from` was only ever named by a late delivery, so there is nothing to keep.
  if (live_from === null || (missing_since ?? Infinity) <= host.clock() - GRACE_MS)
    return forgetRepository(host, repository);
  if (missing_since !== null) return;
  // Treat it as private, so that comments in its sister repositories stop quoting it.
  await updateRepository(db, id, { is_private: 1 });
  await triageAfresh(host, await foreignIssuesShowing(db, id));
  await updateRepository(db, id, { missing_since: host.clock() });
  host.log.warn(
    { repository: full_name },
    'GitHub no longer lists a repository; its data is kept for a week',
  );
}

async function forgetRepository(host: AppHost, { id, full_name }: Repository): Promise<void> {
  const { db } = host.store;
  await updateRepository(db, id, { is_removed: 1 });
  await triageAfresh(host, await foreignIssuesShowing(db, id));
  await deleteRepository(db, id);
  await host.store.scrub();
  host.log.info({ repository: full_name }, 'deleted all that was stored of a repository');
}
