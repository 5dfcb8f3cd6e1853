import { isDeepStrictEqual } from 'node:util';
import type { Match } from '../duplicates/match.js';
import { closeWithOriginal } from '../github/close-issue.js';
import * as write from '../github/write-issue.js';
import { addFollowUps, stopClosing } from '../store/follow-ups.js';
import type { IssueKey, StoredIssue } from '../store/issues.js';
import { addKnownText, removeKnownText } from '../store/known-texts.js';
import { saveRemembered } from '../store/remembered.js';
import { issuesShowing, setShownIssues } from '../store/shown-issues.js';
import type { Plan } from '../triage/plan.js';
import type { Remembered } from '../triage/remembered.js';
import type { Snapshot } from '../triage/snapshot.js';
import { afterWrite, type Write } from '../triage/writes/write.js';
import type { Host } from './host.js';
import { keysOf } from './issue-keys.js';
import { createMissingLabels } from './labels.js';
import { postOnce } from './post-once.js';
import { queueRematches, triageAfresh } from './stale.js';
import { postWithoutDuplicate } from './workflow/post-without-duplicate.js';

/** Carries out a plan. `Remembered` is saved after each write, so that a crash loses no progress. */
export async function apply(host: Host, row: StoredIssue, snapshot: Snapshot, plan: Plan): Promise<void> {
  let { remembered } = plan;
  const remember = async (next: Remembered): Promise<void> => {
    if (!isDeepStrictEqual(next, remembered))
      await saveRemembered(host.store.db, { ...row, comment_deleted: 0 }, next);
    remembered = next;
  };
  logDecision(host, snapshot, plan);
  await noteShownIssues(host, row, snapshot.remembered.last?.matches ?? [], remembered.last?.matches ?? []);
  await saveRemembered(host.store.db, row, remembered);

  for (const step of plan.writes) {
    const send = (): Promise<number | undefined> => perform(host, row, snapshot, step);
    const post = step.type === 'post-comment' ? 'comment' : step.type === 'reply' ? step.to : null;
    if (post === null) {
      await remember(afterWrite(remembered, step, await send()));
      continue;
    }
    const { [post]: triedAt = null, ...otherPosts } = remembered.unconfirmedPosts;
    const saveTriedAt = (time: number | null): Promise<void> =>
      remember({ ...remembered, unconfirmedPosts: { ...otherPosts, [post]: time } });
    const id = await postOnce(host, triedAt, saveTriedAt, send, snapshot.readAt);
    await remember(afterWrite({ ...remembered, unconfirmedPosts: otherPosts }, step, id));
  }
}

/** Makes one write. Returns the comment's id if it posted one. */
async function perform(
  host: Host,
  key: IssueKey,
  { settings }: Snapshot,
  step: Write,
): Promise<number | undefined> {
  const { github, store } = host;
  const { repository_id, number } = key;
  switch (step.type) {
    case 'post-comment':
    case 'reply':
      return host.workflow
        ? postWithoutDuplicate(host, number, step.body)
        : write.postComment(github, number, step.body);
    case 'edit-comment':
      await write.editComment(github, step.id, step.body);
      break;
    case 'delete-comment':
      await write.deleteComment(github, step.id);
      break;
    case 'add-labels':
      await createMissingLabels(host, step.names, settings);
      await write.addLabels(github, number, step.names);
      break;
    case 'remove-label':
      await write.removeLabel(github, number, step.name);
      break;
    case 'close-as-duplicate':
      await closeWithOriginal(github, number, step.originalId);
      break;
    case 'react':
      await write.react(github, step.to, step.content);
      break;
    case 'add-known-text': {
      const { commentId, text, since, later, workaround } = step;
      await addKnownText(store.db, { repository_id, number, comment_id: commentId, text, since, workaround });
      await triageAfresh(
        host,
        later.map((other) => ({ repository_id, number: other })),
      );
      if (workaround !== null) await queueRematches(host, await issuesShowing(store.db, key));
      break;
    }
    case 'remove-known-text':
      await removeKnownText(store.db, repository_id, step.commentId);
      // Remove the withdrawn workaround from the comments that quote it.
      if (step.hadWorkaround) await queueRematches(host, await issuesShowing(store.db, key));
      break;
    case 'start-closing':
      await addFollowUps(
        store.db,
        step.reports.map((report) => ({ repository_id, number: report })),
        step.closing,
      );
      await host.enqueue({ type: 'follow-ups', repository: repository_id });
      break;
    case 'stop-closing':
      await stopClosing(store.db, key, step.commentId);
  }
  return undefined;
}

function logDecision({ log }: Host, { mayWrite, newCommands }: Snapshot, { remembered }: Plan): void {
  for (const { id, commands } of newCommands)
    log.info({ comment: id, allowed: commands.length }, 'read commands');
  if (!remembered.last) return;
  const { labels, missing, comment } = remembered.last.decision;
  if (mayWrite) log.info({ labels, missing }, 'decided');
  else log.info({ labels, missing, comment }, 'decided, without writing');
}

/** Records which issues our comment mentions, so that it can be updated when one of them changes. */
async function noteShownIssues(host: Host, key: IssueKey, before: Match[], now: Match[]): Promise<void> {
  if (before === now || before.length + now.length === 0) return;
  await setShownIssues(host.store.db, key, await keysOf(host, now));
}
