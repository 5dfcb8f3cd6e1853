import { FEWEST_FOR_A_SUMMARY, findMembers, summariseGroup } from '../duplicates/group.js';
import { parentOf } from '../duplicates/keys.js';
import type { IssueProfile } from '../duplicates/profile.js';
import { storedChildren } from '../store/group-members.js';
import { sqlIssueIndex } from '../store/issue-index.js';
import { readIssue } from '../store/issues.js';
import type { Task } from '../store/queue/job.js';
import {
  markGroupChanged,
  markSummaryWritten,
  saveSummaryText,
  outdatedSummaries,
  type StoredSummary,
} from '../store/summaries.js';
import { summaryIn, wordSummary } from '../triage/comment/summary.js';
import type { Plan } from '../triage/plan.js';
import type { Snapshot } from '../triage/snapshot.js';
import { storedConfiguration } from './configuration.js';
import { giveWay } from './give-way.js';
import type { Host } from './host.js';

const EDIT_INTERVAL_MS = 3600_000;
const LONGEST_CHAIN = 10;

/** An issue's profile as it was and as it is to be; null where there is none. */
interface Change {
  before: IssueProfile | null;
  after: IssueProfile | null;
  /** True if the change comes from a backfill. */
  isHistory: boolean;
}

/** Runs `write` on the index, and flags the groups that the change affects so that their summaries are refreshed. */
export async function writeAndFlagGroups(
  host: Host,
  change: Change,
  write: () => Promise<void>,
): Promise<void> {
  const { store, repository } = host;
  const { before, after } = change;
  if (!before && (!after || parentOf(after) === null)) return write();
  const [left, joined] = [await chainFrom(host, before), await chainFrom(host, after)];
  const starting = await originalsToStart(host, change, joined);
  const mark = async (): Promise<boolean> => {
    let isMarked = false;
    for (const number of new Set([...left, ...joined])) {
      const key = { repository_id: repository.id, number };
      isMarked = (await markGroupChanged(store.db, key, starting.includes(number))) || isMarked;
    }
    return isMarked;
  };
  // Flag before the write, to survive a crash. Flag again after it, in case a summary was prepared in between.
  await mark();
  await write();
  if (await mark()) await host.enqueue({ type: 'summaries', repository: repository.id });
}

/** The issue's own number, its parent's, and so on. */
async function chainFrom({ store, repository }: Host, profile: IssueProfile | null): Promise<number[]> {
  const chain: number[] = [];
  for (let link = profile; link && chain.length < LONGEST_CHAIN && !chain.includes(link.number);) {
    chain.push(link.number);
    const parent = parentOf(link);
    link = parent === null ? null : await sqlIssueIndex(store.db, repository.id).get(parent);
  }
  return chain;
}

/**
 * The originals that may now start a summary. Only a new report or a reopening does that, never an install or upgrade.
 */
async function originalsToStart(
  { store, repository }: Host,
  { before, after, isHistory }: Change,
  chain: number[],
): Promise<number[]> {
  if (!after || isHistory) return [];
  const joins = parentOf(after) !== (before && parentOf(before));
  const reopens = before !== null && before.state !== 'open' && after.state === 'open';
  if (!joins && !reopens) return [];
  const isNews =
    after.duplicateOf !== null ||
    after.openedAt > (repository.live_from ?? Infinity) ||
    (await readIssue(store.db, { repository_id: repository.id, number: after.number })).is_live === 1;
  return isNews ? chain.slice(reopens ? 0 : 1) : [];
}

/** Prepares the text of each outdated summary that is due, and queues a triage of its original to write it. */
export async function refreshSummaries(host: Host): Promise<void> {
  const { store, repository } = host;
  for (const summary of await outdatedSummaries(store.db, repository.id)) {
    // Leave a text alone while it is being written, or two edits would come in a row.
    const text = summary.is_pending ? undefined : await nextText(host, summary);
    if (text === undefined) continue;
    await saveSummaryText(store.db, summary, text);
    if (text !== summary.text) await host.enqueue(triageTaskFor(summary));
    await giveWay();
  }
}

/** Resumes summaries that were waiting for their hourly edit, or whose write was interrupted by a crash. */
export async function resumeSummaries({ store, repository, enqueue }: Host): Promise<void> {
  const unsettled = await outdatedSummaries(store.db, repository.id);
  const pending = unsettled.filter((summary) => summary.is_pending);
  if (unsettled.length > 0)
    await enqueue(...pending.map(triageTaskFor), { type: 'summaries', repository: repository.id });
}

function triageTaskFor({ repository_id, number }: StoredSummary): Task {
  return { type: 'triage', repository: repository_id, number, canWait: true };
}

/** The summary's next text, or undefined if it is too soon to edit. One that no longer applies is removed at once. */
async function nextText(
  host: Host,
  { number, text, written_at }: StoredSummary,
): Promise<string | null | undefined> {
  const { store, repository } = host;
  const index = sqlIssueIndex(store.db, repository.id);
  const original = await index.get(number);
  // A closed original gets no new summary, but an existing one is kept up to date.
  if (!original || (original.state !== 'open' && !text)) return text;

  const { settings } = await storedConfiguration(host);
  const parent = parentOf(original);
  const isItselfDuplicate = parent !== null && (await index.get(parent))?.state === 'open';
  const isDue = host.clock() >= written_at + EDIT_INTERVAL_MS;
  // Until an edit is due, read only enough members to see that the group is still large. That keeps a new report cheap.
  const few = await findMembers(original, storedChildren(store.db, repository.id, FEWEST_FOR_A_SUMMARY));
  const isLarge = (members: IssueProfile[]): boolean => members.length + 1 >= FEWEST_FOR_A_SUMMARY;
  const members =
    isDue || !isLarge(few) ? await findMembers(original, storedChildren(store.db, repository.id)) : few;
  if (isItselfDuplicate || !settings.features.duplicates || !isLarge(members)) return text && '';
  return isDue
    ? wordSummary(summariseGroup(original, members), settings, `${host.webUrl}/${repository.full_name}`)
    : undefined;
}

/** Restarts the hour between edits once a triage has written the summary, or has found that it must not. */
export async function noteSummaryWritten(
  { store, repository, clock, enqueue }: Host,
  summary: StoredSummary,
  { ownComments }: Snapshot,
  { writes }: Plan,
): Promise<void> {
  const before = summaryIn(ownComments[0]?.body ?? '');
  const isWritten = writes.some(
    (write) =>
      (write.type === 'post-comment' || write.type === 'edit-comment') && summaryIn(write.body) !== before,
  );
  if (summary.is_pending || isWritten) await markSummaryWritten(store.db, summary, clock());
  if (summary.is_pending) await enqueue({ type: 'summaries', repository: repository.id });
}
