import { findMatches } from '../duplicates/find-matches.js';
import { FixCheck } from '../duplicates/fix-check.js';
import { findKnownIssue, matchesGivenKnownIssue } from '../duplicates/known-text.js';
import { isShowable, type Match } from '../duplicates/match.js';
import type { Show } from '../duplicates/verdict.js';
import { forRepository } from '../github/client.js';
import { fetchRepository } from '../github/read-repository.js';
import type { Settings } from '../settings/settings.js';
import { sqlIssueIndex } from '../store/issue-index.js';
import { updateIssue } from '../store/issues.js';
import { knownTextsOf } from '../store/known-texts.js';
import { findRepository, updateRepository, type Repository } from '../store/repositories.js';
import { countEarlierIssues, readStoredThread, saveThread } from '../store/threads.js';
import { REGULAR_AFTER } from '../triage/requests/reporter.js';
import type { IndexEntry, Tracker } from '../triage/tracker.js';
import { withClosingsRead } from './closings.js';
import type { Configuration } from './configuration.js';
import type { Host } from './host.js';
import { refreshIndex } from './indexing.js';
import { readListedLogs } from './workflow/listed-logs.js';
import { forgetVanished } from './workflow/vanished.js';

/** The repository's issues as the store has them, for one triage. */
export function storedTracker(host: Host, configuration: Configuration): Tracker {
  const { store, repository } = host;
  const { settings } = configuration;
  let wasEdited: boolean | undefined;
  return {
    async file({ thread, links, profile }) {
      // A triage files its issue once, and a second time if its link changed. This detects the second call.
      const isRelinked = wasEdited === false;
      const indexed = await sqlIssueIndex(store.db, repository.id).get(thread.number);
      wasEdited ??= indexed !== null && JSON.stringify(indexed) !== JSON.stringify(profile);
      await saveThread(store.db, repository.id, thread, links);
      await refreshIndex(host, configuration, thread.number, { profile, isRelinked });
    },
    async search(entry) {
      const key = { repository_id: repository.id, number: entry.thread.number };
      await readListedLogs(host, configuration, entry.thread);
      // Record this before searching, so that an older issue that changes during the search causes a recheck.
      const searching = {
        matches_state: 'searching',
        matched_at: host.clock(),
        matched_with: configuration.method,
      } as const;
      await updateIssue(store.db, key, searching);
      return withClosingsRead(host, configuration, entry.thread, () =>
        searchToShow(host, settings, entry, settings.show_related),
      );
    },
    closest: (entry) => searchToShow(host, settings, entry, 'closest'),
    async hasRegularAuthor(thread) {
      return (await countEarlierIssues(store.db, repository.id, thread, REGULAR_AFTER)) >= REGULAR_AFTER;
    },
  };
}

/** The listed repositories that are public and in the same installation. */
export async function findSisters({ store, repository }: Host, settings: Settings): Promise<Repository[]> {
  const sisters: Repository[] = [];
  for (const name of settings.sister_repositories) {
    const sister = await findRepository(store.db, name, repository.installation_id);
    if (sister && !sister.is_private && ![repository, ...sisters].some(({ id }) => id === sister.id))
      sisters.push(sister);
  }
  return sisters;
}

/** Asks GitHub whether a sister is still public, because the delivery that says otherwise may not have arrived yet. */
export async function isStillPublic({ github, store }: Host, sister: Repository): Promise<boolean> {
  const current = await fetchRepository(forRepository(github.client, sister.full_name));
  if (current?.id === sister.github_id && !current.private) return true;
  await updateRepository(store.db, sister.id, { is_private: 1 });
  return false;
}

/** The older issues that resemble this one, in its repository and that one's sisters. It makes no call. */
export async function searchStore(
  host: Host,
  settings: Settings,
  entry: Omit<IndexEntry, 'links'>,
  show: Show,
): Promise<Match[]> {
  const { db } = host.store;
  const { id } = host.repository;
  const threadOf = async (number: number) =>
    (await readStoredThread(db, { repository_id: id, number }))?.thread;
  const knownIssue = await findKnownIssue(entry.thread, await knownTextsOf(db, id), threadOf);
  const fixes = new FixCheck(
    entry.thread,
    { repository: host.repository.full_name, fields: settings.ask.fields },
    threadOf,
  );
  const link =
    knownIssue && (await fixes.complete(knownIssue, await sqlIssueIndex(db, id).get(knownIssue.number)));
  return matchesGivenKnownIssue(link, show, async () => {
    const sisters = (await findSisters(host, settings)).map((sister) => ({
      repository: sister.full_name,
      index: sqlIssueIndex(db, sister.id),
    }));
    return findMatches(entry.profile, sqlIssueIndex(db, id), sisters, { show, fixes });
  });
}

/** Like `searchStore`, but checks with GitHub that the matches are safe to quote: not deleted, and not now private. */
export async function searchToShow(
  host: Host,
  settings: Settings,
  entry: Omit<IndexEntry, 'links'>,
  show: Show,
): Promise<Match[]> {
  const sisters = await findSisters(host, settings);
  const matches = await searchStore(host, settings, entry, show);
  if (await forgetVanished(host, matches)) return searchToShow(host, settings, entry, show);
  for (const sister of sisters) {
    const isShown = matches.some((match) => match.repository === sister.full_name && isShowable(match));
    if (isShown && !(await isStillPublic(host, sister))) return searchToShow(host, settings, entry, show);
  }
  return matches;
}
