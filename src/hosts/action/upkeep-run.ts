import { refreshLabelNames } from '../../live/labels.js';
import { resumeSummaries } from '../../live/summaries.js';
import { auditSlice } from '../../live/workflow/audit.js';
import { NO_INSTALLATION } from '../../store/installations.js';
import { heldIssues } from '../../store/issues.js';
import { EmbeddedQueue } from '../../store/queue/embedded-queue.js';
import { LANES, type Task } from '../../store/queue/job.js';
import type { Claim } from '../../store/queue/queue.js';
import { repositoriesOf } from '../../store/repositories.js';
import { BudgetSpent } from './budget.js';
import type { Run } from './run.js';
import { readListings } from './start.js';
import { hasWholeHistory, tryTask } from './tasks.js';

/** Half of a workflow token's hourly calls. */
export const UPKEEP_CALLS = 500;
const CHANGES_CALLS = 200;
const AUDIT_PAGES = 20;
/** Well within the job's timeout, since a job that is stopped saves no cache. */
const LONGEST_RUN_MS = 20 * 60_000;
const MOST_FAILURES_IN_A_ROW = 5;
const MOST_TRIES = 24;

/** Catches up, reads more history and tidies the store for the cache. Throws RetryLater if work remains. */
export async function runUpkeep(run: Run): Promise<void> {
  const { store, repositoryId: repository, context } = run;
  const deadline = context.clock() + LONGEST_RUN_MS;
  await new EmbeddedQueue(store.db, context.clock).recover();
  await readListings(run, CHANGES_CALLS);
  await run.step(refreshLabelNames);
  for (const { id, backfill_phase } of await repositoriesOf(store.db, NO_INSTALLATION)) {
    await run.step((host) => auditSlice(host, AUDIT_PAGES), id);
    await run.enqueue({ type: backfill_phase === 'done' ? 'index' : 'backfill', repository: id });
  }
  await run.enqueue({ type: 'catch-up', repository }, { type: 'rematch', repository });
  // A summary counts the reports in its group, so it must wait until all history and commands have been read.
  await drain(run, deadline, ({ type }) => type !== 'summaries');
  if (!(await hasWholeHistory(run))) return;

  const held = await heldIssues(store.db, repository);
  await run.enqueue(...held.map((number): Task => ({ type: 'triage', repository, number })));
  await run.step(resumeSummaries);
  await drain(run, deadline, () => true);
}

/** Runs queued tasks until none is left, the live lane first. Tasks that `isWanted` rejects are dropped. */
async function drain(run: Run, deadline: number, isWanted: (task: Task) => boolean): Promise<void> {
  const { queue } = run.store;
  let failuresInARow = 0;
  for (let claim = await claimNext(run); claim; claim = await claimNext(run)) {
    const { job } = claim;
    try {
      if (run.context.clock() > deadline) throw new BudgetSpent();
      const failure = isWanted(job.task) ? await tryTask(run, job.task) : null;
      failuresInARow = failure ? failuresInARow + 1 : 0;
      if (failuresInARow >= MOST_FAILURES_IN_A_ROW) throw failure;
      if (failure)
        run.context.notify(
          `A task (${job.task.type}) failed, and is left to the next run. The step's log says why.`,
        );
      if (failure && job.failures + 1 < MOST_TRIES)
        await queue.add([{ ...job, failures: job.failures + 1 }], LONGEST_RUN_MS);
    } catch (error) {
      await queue.add([job]);
      throw error;
    } finally {
      await claim.finish();
    }
  }
}

async function claimNext({ store }: Run): Promise<Claim | null> {
  for (const lane of LANES) {
    const claim = await store.queue.claim(lane, []);
    if (claim) return claim;
  }
  return null;
}
