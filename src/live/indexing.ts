import { isDeepStrictEqual } from 'node:util';
import { analyseThread } from '../analysis/analyse.js';
import { redactThread } from '../analysis/redact-thread.js';
import { findMatches } from '../duplicates/find-matches.js';
import { partInGroup } from '../duplicates/group.js';
import { issueFacts } from '../duplicates/issue-facts.js';
import { isSameBug } from '../duplicates/match.js';
import { profileIssue, type IssueProfile } from '../duplicates/profile.js';
import { stopClosing } from '../store/follow-ups.js';
import { sqlIssueIndex } from '../store/issue-index.js';
import { eraseIssue, type IssueKey } from '../store/issues.js';
import { issuesShowing } from '../store/shown-issues.js';
import {
  markIndexed,
  markProfileChanged,
  readStoredThread,
  replaceThreadText,
  unindexedThreads,
  type StoredThread,
} from '../store/threads.js';
import { storedConfiguration, type Configuration } from './configuration.js';
import { giveWay } from './give-way.js';
import type { Host } from './host.js';
import { queueRematches, recentlyMatchedNewerThan, triageAfresh } from './stale.js';
import { writeAndFlagGroups } from './summaries.js';

const THREADS_PER_SLICE = 100;

/** Indexes some threads that a backfill stored or an earlier method indexed, and says how many. */
export async function indexSlice(host: Host): Promise<number> {
  const { store, repository } = host;
  if (repository.backfill_phase !== 'done') return 0;
  const configuration = await storedConfiguration(host);
  const numbers = await unindexedThreads(store.db, repository.id, configuration.method, THREADS_PER_SLICE);
  for (const number of numbers) {
    await refreshIndex(host, configuration, number);
    await giveWay();
  }
  return numbers.length;
}

/** The profile of a thread that the caller has just stored. Passing it saves analysing the thread again. */
interface FreshProfile {
  profile: IssueProfile;
  /** True if only our own link changed, and not because the issue was edited. */
  isRelinked: boolean;
}

/**
 * Brings the index in line with the stored thread. A triage and a background job may do this for one issue at once, so
 * it starts over if the thread changed meanwhile.
 */
export async function refreshIndex(
  host: Host,
  configuration: Configuration,
  number: number,
  known?: FreshProfile,
): Promise<void> {
  const { store, repository } = host;
  for (let isFirst = true; ; isFirst = false) {
    const stored = await readStoredThread(store.db, { repository_id: repository.id, number });
    if (!stored) return isFirst ? undefined : sqlIssueIndex(store.db, repository.id).remove(number);
    if (isFirst && stored.indexed_with === configuration.method) return;
    if (stored.indexed_with !== '' && (await maskAgain(host, stored))) continue;
    const profile = (isFirst && known?.profile) || (await profileOf(host, configuration, stored));
    if (await putProfile(host, configuration.method, stored, profile, known?.isRelinked === true)) return;
  }
}

/**
 * Masks a stored thread again, in case an older release missed a secret. If so, it redoes our comment and returns true.
 */
async function maskAgain(host: Host, stored: StoredThread): Promise<boolean> {
  const { thread } = redactThread(stored.thread);
  if (isDeepStrictEqual(thread, stored.thread)) return false;
  await triageAfresh(host, [stored]);
  await replaceThreadText(host.store.db, stored, thread);
  await host.store.scrub();
  return true;
}

async function profileOf(
  { store }: Host,
  { catalogue }: Configuration,
  stored: StoredThread,
): Promise<IssueProfile> {
  const { thread, opened_at, links } = stored;
  const analysis = analyseThread(thread, catalogue);
  const profile = profileIssue(issueFacts(thread, analysis, opened_at, links));
  if (!stored.is_partial || analysis.failures.length === 0) return profile;
  // Backfilled issues are never triaged, so this is their only chance to join a group.
  const matches = await findMatches(profile, sqlIssueIndex(store.db, stored.repository_id));
  return { ...profile, linkedTo: matches.find(isSameBug)?.number ?? null };
}

async function putProfile(
  host: Host,
  method: string,
  stored: StoredThread,
  profile: IssueProfile,
  isRelinked: boolean,
): Promise<boolean> {
  const { db } = host.store;
  const index = sqlIssueIndex(db, stored.repository_id);
  const before = await index.get(profile.number);
  if (stored.has_news || JSON.stringify(before) !== JSON.stringify(profile)) {
    // After an upgrade, recheck only issues that the new method matched. Older decisions must stay as they are.
    const isUpgrade = stored.indexed_with !== '';
    // Set the flag before writing. After a crash, it is the only sign that other issues still need rechecking.
    if (!stored.has_news) await markProfileChanged(db, stored);
    if (isUpgrade || partInGroup(before) === partInGroup(profile)) await index.put(profile);
    else
      await writeAndFlagGroups(host, { before, after: profile, isHistory: stored.is_partial === 1 }, () =>
        index.put(profile),
      );
    const reach = stored.has_news ? 'all' : whoIsAffectedBy(before, profile);
    const showing = reach === 'none' ? [] : await issuesShowing(db, stored);
    const newer =
      reach === 'all'
        ? [
            ...(await newerTwinsOf(host, stored, profile)),
            ...(await recentlyMatchedNewerThan(host, method, profile)),
          ]
        : [];
    // `version === 1` still identifies a new issue if a crash came after its profile was first written.
    const isUrgent = isRelinked || before === null || (stored.version === 1 && !isUpgrade);
    await queueRematches(host, [...showing, ...newer], {
      matchedWith: isUpgrade ? method : undefined,
      isUrgent,
    });
  }
  const links = { ...stored.links, linkedTo: profile.linkedTo };
  return markIndexed(db, { ...stored, links, indexed_with: method });
}

/**
 * Which other issues a change can affect: none, those whose comment mentions this one, or its twins too. Large groups
 * get many "me too" comments and closings, so those two cases must stay cheap.
 */
function whoIsAffectedBy(before: IssueProfile | null, after: IssueProfile): 'none' | 'showing' | 'all' {
  const differsOnlyIn = (fields: Partial<IssueProfile>): boolean =>
    JSON.stringify({ ...before, ...fields }) === JSON.stringify(after);
  const { witnesses, closedAt, linkedTo } = after;
  if (differsOnlyIn({ witnesses })) return 'none';
  const isConfirmed =
    linkedTo !== null && differsOnlyIn({ state: 'duplicate', closedAt, duplicateOf: linkedTo });
  return isConfirmed ? 'showing' : 'all';
}

/** Removes a deleted or transferred issue, and has the issues that pointed to it triaged again. */
export async function forgetIssue(host: Host, key: IssueKey): Promise<void> {
  const { db } = host.store;
  const index = sqlIssueIndex(db, key.repository_id);
  const profile = await index.get(key.number);
  const twins = await newerTwinsOf(host, key, profile);
  await stopClosing(db, key);
  await eraseIssue(db, key);
  await writeAndFlagGroups(host, { before: profile, after: null, isHistory: false }, () =>
    index.remove(key.number),
  );
  await host.store.scrub();
  await triageAfresh(host, await issuesShowing(db, key), 'at-catch-up');
  if (!profile) return;
  const { method } = await storedConfiguration(host);
  await queueRematches(host, [...twins, ...(await recentlyMatchedNewerThan(host, method, profile))]);
}

async function newerTwinsOf(
  { store }: Host,
  { repository_id }: IssueKey,
  profile: IssueProfile | null,
): Promise<IssueKey[]> {
  const twins = profile ? await sqlIssueIndex(store.db, repository_id).newerTwins(profile) : [];
  return twins.map((number) => ({ repository_id, number }));
}
