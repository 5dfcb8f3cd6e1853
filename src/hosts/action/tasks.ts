import { isRefusal, RetryLater, nullOnStatus } from '../../github/errors.js';
import { fetchComments } from '../../github/read-issue.js';
import { withFollowUp } from '../../live/follow-ups.js';
import { forgetIssue } from '../../live/indexing.js';
import { triageCommentIn } from '../../live/ours.js';
import { triageIssue, type TriageOutcome } from '../../live/triage-issue.js';
import { readOneIssue } from '../../live/workflow/listings.js';
import { shownIn } from '../../live/workflow/earlier-runs.js';
import { runTask } from '../../queue/run-task.js';
import { NO_INSTALLATION } from '../../store/installations.js';
import type { Task } from '../../store/queue/job.js';
import { readRepository, repositoriesOf } from '../../store/repositories.js';
import { readStoredThread } from '../../store/threads.js';
import { isStoreFault, isTokenFault } from './failure.js';
import type { Run } from './run.js';

export async function hasWholeHistory({ store }: Run): Promise<boolean> {
  return (await repositoriesOf(store.db, NO_INSTALLATION)).every(
    ({ backfill_phase }) => backfill_phase === 'done',
  );
}

/**
 * Indexes the issues that our comment mentions. If the backfill had not reached one, triage would withdraw the link.
 */
async function readShownIssues(run: Run, number: number): Promise<void> {
  const shown = await run.step(async (host) => {
    const comments = (await nullOnStatus([301, 404, 410], fetchComments(host.github, number))) ?? [];
    return shownIn(host, triageCommentIn(host, comments) ?? '');
  });
  for (const key of shown) {
    if (!(await readStoredThread(run.store.db, key)))
      await run.step((host) => readOneIssue(host, key.number), key.repository_id);
  }
}

export async function triage(run: Run, number: number): Promise<TriageOutcome> {
  if (!(await hasWholeHistory(run))) await readShownIssues(run, number);
  return run.step((host) => withFollowUp(host, number, (closing) => triageIssue(host, number, closing)));
}

export function forget(run: Run, number: number): Promise<void> {
  return run.step((host) => forgetIssue(host, { repository_id: run.repositoryId, number }));
}

/** Runs a background task. Returns the error if only this task failed, and throws if other tasks would fail too. */
export async function tryTask(run: Run, task: Task): Promise<unknown> {
  if (!('repository' in task) || !(await readRepository(run.store.db, task.repository))) return null;
  const own = {
    async triage(number: number): Promise<void> {
      if ((await triage(run, number)) === 'missing') await forget(run, number);
    },
    // Nothing to do for these two: each run reads the settings first, and its budget paces the follow-ups.
    reviewSettings: () => Promise.resolve(),
    takeFollowUpTurn: () => Promise.resolve(),
  };
  try {
    await (task.type === 'triage'
      ? own.triage(task.number)
      : run.step((host) => runTask(host, task, own), task.repository));
    return null;
  } catch (error) {
    if (error instanceof RetryLater || isTokenFault(error) || isStoreFault(error)) throw error;
    run.context.log.warn({ err: error, task }, 'a task failed');
    return isRefusal(error) ? null : error;
  }
}
