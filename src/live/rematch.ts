import { isShowable, type Match } from '../duplicates/match.js';
import { sqlIssueIndex } from '../store/issue-index.js';
import { readIssue, type IssueKey } from '../store/issues.js';
import { finishRematch, nextRematches, type Rematch } from '../store/rematches.js';
import { rememberedIn } from '../store/remembered.js';
import { showsWidelyShownIssue } from '../store/shown-issues.js';
import { readStoredThread } from '../store/threads.js';
import { overridesOf } from '../triage/overrides.js';
import { snapshotOf } from '../triage/snapshot.js';
import { storedConfiguration, type Configuration } from './configuration.js';
import { giveWay } from './give-way.js';
import type { Host } from './host.js';
import { refreshIndex } from './indexing.js';
import { MOST_AT_ONCE, queueFollowUps, triageAfresh } from './stale.js';
import { searchStore, storedTracker } from './stored-tracker.js';

const ISSUES_PER_SLICE = 20;

/**
 * Rechecks a batch of queued issues against the store, and queues a triage for those that changed. Returns the batch's
 * size.
 */
export async function rematchSlice(host: Host): Promise<number> {
  const { store, repository } = host;
  const configuration = await storedConfiguration(host);
  const rematches = await nextRematches(store.db, repository.id, ISSUES_PER_SLICE);
  for (const rematch of rematches) {
    if (await mayDecisionChange(host, configuration, rematch)) await bringUpToDate(host, rematch);
    await finishRematch(store.db, rematch);
    await giveWay();
  }
  return rematches.length;
}

/**
 * Triages the issue now, unless it mentions a widely mentioned issue. Many comments then need editing, so they are
 * paced.
 */
async function bringUpToDate(host: Host, rematch: Rematch): Promise<void> {
  const { db } = host.store;
  if (!(await showsWidelyShownIssue(db, rematch, MOST_AT_ONCE))) return triageAfresh(host, [rematch]);
  await queueFollowUps(host, [rematch], rematch.is_urgent ? 'now' : 'at-catch-up');
}

/** Whether a new triage could decide differently. It reads only the store, so it makes no API call. */
export async function mayDecisionChange(
  host: Host,
  configuration: Configuration,
  key: IssueKey,
): Promise<boolean> {
  const { db } = host.store;
  const { settings } = configuration;
  await refreshIndex(host, configuration, key.number);
  const row = await readIssue(db, key);
  const stored = await readStoredThread(db, key);
  const profile = await sqlIssueIndex(db, key.repository_id).get(key.number);
  // A pull request is not stored, and a search under way may have missed the change.
  if (!stored || !profile || row.matches_state !== 'current') return true;

  const { thread } = stored;
  const remembered = rememberedIn(row, thread);
  const isRegular = await storedTracker(host, configuration).hasRegularAuthor(thread);
  if (isRegular !== (remembered.last?.isRegular ?? isRegular)) return true;
  if (overridesOf(snapshotOf(thread, settings, { remembered })).linksWithdrawn) return false;
  return (
    asShown(await searchStore(host, settings, { thread, profile }, settings.show_related)) !==
    asShown(remembered.last?.matches ?? [])
  );
}

/**
 * The parts of the matches that a comment shows. It never shows `score`, and `group` exists only in stored format 1.
 */
function asShown(matches: Match[]): string {
  return JSON.stringify(
    matches.filter(isShowable).map((match) => ({ ...match, score: undefined, group: undefined })),
  );
}
