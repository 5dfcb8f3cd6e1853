import { noteIssues, type IssueNews } from './issues.js';
import { newJob, type Job, type Task } from './queue/job.js';
import {
  knownRepositories,
  markAllSettingsChanged,
  markRemoved,
  rememberRepository,
  updateRepository,
  type KnownRepository,
  type Repository,
  type RepositoryRef,
} from './repositories.js';
import type { Store } from './store.js';

/** What a delivery is about, and the few facts from it that we need. */
export type News =
  | ({ about: 'issue'; repository: RepositoryRef } & Omit<IssueNews, 'repository_id'>)
  | { about: 'settings' | 'labels'; repository: RepositoryRef }
  | { about: 'installation'; added: RepositoryRef[]; addedAt: number | null; removed: number[] | 'all' };

/** All that we keep of a delivery. */
export type Notice = News & { installation: number; delivery: string };

/** For this long, a batch may rely on the repositories that an earlier one read. */
const REUSE_MS = 1000;

/** Stores batches of deliveries. A burst mostly concerns the same repositories, which are then read only once. */
export class Intake {
  private lastRead: { known: KnownRepository[]; at: number } = { known: [], at: 0 };

  constructor(private readonly store: Store) {}

  async add(notices: Notice[], now: number): Promise<void> {
    const { lastRead, store } = this;
    if (Math.abs(now - lastRead.at) < REUSE_MS && areInKnownRepositories(notices, lastRead.known)) {
      try {
        return await storeNotices(store, notices, lastRead.known, now);
      } catch {
        // A repository may have been deleted since. Any other fault shows again below.
      }
    }
    const known = await knownRepositories(
      store.db,
      notices.map((notice) => notice.installation),
      notices.flatMap((notice) => (notice.about === 'installation' ? [] : notice.repository.id)),
    );
    // Any other batch may change the rows that were just read.
    this.lastRead = { known: areInKnownRepositories(notices, known) ? known : [], at: now };
    await storeNotices(store, notices, known, now);
  }
}

/** Whether all are about issues in these repositories. Only such a notice fails if its repository's row is gone. */
function areInKnownRepositories(notices: Notice[], known: KnownRepository[]): boolean {
  return notices.every(
    (notice) => notice.about === 'issue' && findUnchanged(known, notice.installation, notice.repository),
  );
}

function findUnchanged(
  known: KnownRepository[],
  installation: number,
  ref: RepositoryRef,
): KnownRepository | undefined {
  return known.find(
    (row) =>
      row.installation_id === installation &&
      row.github_id === ref.id &&
      row.full_name === ref.full_name &&
      row.is_private === Number(ref.private),
  );
}

/** Every step is safe to repeat and the jobs go last, so a failed batch can be redelivered. */
async function storeNotices(
  { db, queue, flush }: Store,
  notices: Notice[],
  known: KnownRepository[],
  now: number,
): Promise<void> {
  const jobs: Job[] = [];
  const issues: IssueNews[] = [];

  for (const notice of notices) {
    const { installation, delivery } = notice;
    const enqueue = (task: Task): number => jobs.push(newJob(installation, task, now, delivery));
    const remember = async (ref: RepositoryRef): Promise<Repository> => {
      const { repository, isNew } = await rememberRepository(db, installation, ref, now);
      if (isNew) enqueue({ type: 'sync' });
      return repository;
    };

    if (notice.about === 'installation') {
      await markRemoved(db, installation, notice.removed === 'all' ? undefined : notice.removed);
      for (const ref of notice.added) {
        const { id, live_from } = await remember(ref);
        if (live_from === null) await updateRepository(db, id, { live_from: notice.addedAt });
      }
      enqueue({ type: 'sync' });
      continue;
    }

    const ref = notice.repository;
    const { id } = findUnchanged(known, installation, ref) ?? (await remember(ref));
    if (notice.about === 'issue') {
      const { number, is_live, is_gone, comment_deleted, commands_from } = notice;
      issues.push({ repository_id: id, number, is_live, is_gone, comment_deleted, commands_from });
      enqueue({ type: 'triage', repository: id, number });
    } else if (notice.about === 'labels') {
      await updateRepository(db, id, { label_names: null });
    } else {
      if (ref.full_name.endsWith('/.github')) await markAllSettingsChanged(db, installation, now);
      else await updateRepository(db, id, { settings_changed_at: now });
      enqueue({ type: 'settings', repository: id });
    }
  }
  await noteIssues(db, issues);
  await queue.add(jobs);
  await flush();
}
