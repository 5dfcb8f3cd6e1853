import { analyseThread } from '../../analysis/analyse.js';
import { unquote } from '../../duplicates/known-text.js';
import { RetryLater } from '../../github/errors.js';
import { fetchCommentDeletionTime } from '../../github/read-deletions.js';
import type { GitHubComment, GitHubIssue } from '../../github/shapes.js';
import type { StoredIssue } from '../../store/issues.js';
import { removeKnownText } from '../../store/known-texts.js';
import { readCommands } from '../../triage/commands/parse.js';
import {
  hadUnrememberedComment,
  recallOtherRuns,
  unrememberedAdditions,
  wasTriagedLive,
  withoutOthersLabels,
} from '../../triage/recall.js';
import type { Ruling } from '../../triage/remembered.js';
import type { Snapshot } from '../../triage/snapshot.js';
import { issuesShowing } from '../../store/shown-issues.js';
import type { Configuration } from '../configuration.js';
import type { Host } from '../host.js';
import { isOurComment } from '../ours.js';
import { queueRematches } from '../stale.js';

/** No run starts, posts and has its comment deleted this soon after an issue is opened. */
const TOO_SOON_MS = 5000;

interface Seen {
  row: StoredIssue;
  issue: GitHubIssue;
}

/** Adds what GitHub shows of our runs that the store does not remember, and discounts other workflows' labels. */
export async function withOtherRuns(
  host: Host,
  configuration: Configuration,
  read: Snapshot,
  seen: Seen,
): Promise<Snapshot> {
  const addedAt = host.workflow?.addedAt ?? 0;
  const rememberedAt = seen.row.matched_at;
  const sorted = { ...read, events: withoutOthersLabels(read, addedAt) };
  const isReopened = read.events.some(({ type, at }) => type === 'reopened' && at > host.repository.added_at);
  const isLive = read.remembered.isLive || isReopened || wasTriagedLive(sorted, addedAt);
  const snapshot = await withoutRetractedTexts(host, seen.row, {
    ...sorted,
    remembered: { ...read.remembered, isLive },
  });

  // Accept a sign that our comment was deleted whatever its date, since a mistake here only makes us quieter.
  const undated = { ...snapshot, events: withoutOthersLabels(read, 0) };
  const wasDeleted =
    hadUnrememberedComment(undated, rememberedAt) ||
    (await commentDeletedAt(host, snapshot, seen)) > rememberedAt;
  return {
    ...snapshot,
    remembered: recallOtherRuns(snapshot, rememberedAt, wasDeleted),
    mayHaveCommented: mayHaveCommented(configuration, undated, rememberedAt),
  };
}

/**
 * Whether an edited bot comment could be our summary. If a person overwrote the marker, it looks like another
 * workflow's.
 */
export function mayHideSummary(host: Host, listed: GitHubComment[]): boolean {
  const { workflow, botLogin } = host;
  if (!workflow || listed.some((comment) => isOurComment(host, comment))) return false;
  return listed.some(
    ({ user, created_at, updated_at }) =>
      user?.login === botLogin &&
      Date.parse(created_at) >= workflow.addedAt &&
      Date.parse(updated_at ?? '') > Date.parse(created_at),
  );
}

async function commentDeletedAt(
  host: Host,
  { ownComments, remembered, openedAt }: Snapshot,
  { issue }: Seen,
): Promise<number> {
  const isUntouched = Date.parse(issue.updated_at) - openedAt < TOO_SOON_MS;
  if (ownComments.length > 0 || remembered.commentPosted || isUntouched || issue.state !== 'open') return 0;
  try {
    return await fetchCommentDeletionTime(host.github, issue.number, host.botLogin);
  } catch (error) {
    if (error instanceof RetryLater) throw error;
    host.log.warn({ err: error }, 'could not read whether a comment of ours was deleted');
    return 0;
  }
}

/** Whether a run that the store does not remember may have posted a comment that a person has since deleted. */
function mayHaveCommented({ catalogue }: Configuration, snapshot: Snapshot, rememberedAt: number): boolean {
  const { thread, ownComments } = snapshot;
  const labelledAt = unrememberedAdditions(snapshot, rememberedAt).at(-1)?.at;
  if (labelledAt === undefined || ownComments.length > 0) return false;
  // If a later reply made a diagnosis possible, that triage cannot have posted it, so we may still comment.
  const comments = thread.comments.filter(({ createdAt }) => Date.parse(createdAt ?? '') <= labelledAt);
  const isDiagnosed = (asOf: typeof comments): boolean =>
    analyseThread({ ...thread, comments: asOf }, catalogue).diagnosis !== null;
  return comments.length === thread.comments.length || !isDiagnosed(thread.comments) || isDiagnosed(comments);
}

/** Removes `known` texts that were deleted or edited out, because strangers can read the cache. */
async function withoutRetractedTexts(host: Host, row: StoredIssue, snapshot: Snapshot): Promise<Snapshot> {
  const { thread, remembered, knownCommentIds } = snapshot;
  const isRetracted = ({ source, orders }: Ruling): boolean => {
    const given = readCommands(thread.comments.find(({ id }) => id === source)?.body ?? '');
    return orders.some(
      (order) =>
        order.name === 'known' &&
        !given.some(
          ({ argument, workaround }) =>
            unquote(argument) === order.text &&
            (order.workaround === undefined || order.workaround === workaround),
        ),
    );
  };
  const retracted = remembered.rulings.filter(isRetracted).flatMap(({ source }) => source ?? []);
  if (retracted.length === 0) return snapshot;

  for (const commentId of retracted) await removeKnownText(host.store.db, row.repository_id, commentId);
  await queueRematches(host, await issuesShowing(host.store.db, row));
  // An edited command bears our thumbs-up, so it is read again as it stands.
  const rulings = remembered.rulings.filter(({ source }) => source === null || !retracted.includes(source));
  return {
    ...snapshot,
    remembered: { ...remembered, rulings },
    knownCommentIds: knownCommentIds.filter((id) => !retracted.includes(id)),
  };
}
