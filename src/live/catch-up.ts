import { listUpdatedIssues } from '../github/read-repository.js';
import { nextFollowUps } from '../store/follow-ups.js';
import { issuesAwaitingArtifacts, seenTimes } from '../store/issues.js';
import { updateRepository } from '../store/repositories.js';
import { readPendingClosings } from './closings.js';
import { loadConfiguration } from './configuration.js';
import type { Host } from './host.js';
import { resumeSummaries } from './summaries.js';

/** How long after an issue's last change an attachment that would not load is still tried. */
const RETRY_ARTIFACTS_FOR_MS = 24 * 3600_000;
/** How far the cursor may be held back for an issue whose last change no triage has seen. */
const LONGEST_CURSOR_LAG_MS = 3600_000;

/** Queues every issue that changed since we last saw it. The cursor is a time on GitHub's clock, never ours. */
export async function catchUp(host: Host): Promise<void> {
  const { github, repository, store } = host;
  if (repository.settings_broken) await host.enqueue({ type: 'settings', repository: repository.id });
  // Do this before queueing triages. One that ran at the same time would overwrite what this learns.
  await readPendingClosings(host);
  if ((await nextFollowUps(store.db, repository.id, 1)).length > 0)
    await host.enqueue({ type: 'follow-ups', repository: repository.id });
  await resumeSummaries(host);
  const triage = (numbers: number[], canWait: (number: number) => boolean): Promise<void> =>
    host.enqueue(
      ...numbers.map((number) => ({
        type: 'triage' as const,
        repository: repository.id,
        number,
        canWait: canWait(number),
      })),
    );
  const awaiting = await issuesAwaitingArtifacts(
    store.db,
    repository.id,
    host.clock() - RETRY_ARTIFACTS_FOR_MS,
  );
  await triage(awaiting, () => true);
  const since = repository.caught_up_to ?? repository.live_from;
  if (since === null) return;

  let newest = since;
  let oldestUnseen = Infinity;
  let next: string | null = null;
  do {
    const page = await listUpdatedIssues(github, since, next);
    const seen = await seenTimes(
      store.db,
      repository.id,
      page.items.map((issue) => issue.number),
    );
    const changed = page.items.filter(
      (issue) => Date.parse(issue.updated_at) > (seen.get(issue.number) ?? 0),
    );
    const wantsPulls =
      changed.some((issue) => issue.pull_request) &&
      (await loadConfiguration(host)).settings.features.pull_requests;
    const wanted = changed.filter((issue) => wantsPulls || !issue.pull_request).reverse();
    // An issue that we have seen before was usually changed by our own writes, so it can wait.
    await triage(
      wanted.map(({ number }) => number),
      (number) => (seen.get(number) ?? 0) > 0,
    );
    newest = Math.max(newest, ...page.items.map((issue) => Date.parse(issue.updated_at)));
    oldestUnseen = Math.min(oldestUnseen, ...wanted.map((issue) => Date.parse(issue.updated_at)));
    next = page.next;
  } while (next);
  // GitHub may give a triage a stale copy, so hold the cursor back until the next catch-up confirms that these were
  // seen.
  const cursor = Math.min(newest, Math.max(oldestUnseen, newest - LONGEST_CURSOR_LAG_MS));
  await updateRepository(store.db, repository.id, { caught_up_to: cursor });
}
