import { setTimeout } from 'node:timers/promises';
import type { Match } from '../../duplicates/match.js';
import { InputError } from '../../files/input-error.js';
import { storedConfiguration } from '../../live/configuration.js';
import { queueRematches } from '../../live/stale.js';
import { searchToShow } from '../../live/stored-tracker.js';
import { NO_INSTALLATION } from '../../store/installations.js';
import { sqlIssueIndex } from '../../store/issue-index.js';
import { heldIssues, markStale, noteIssues } from '../../store/issues.js';
import { keyOf, newJob, type Task } from '../../store/queue/job.js';
import { issuesShowing } from '../../store/shown-issues.js';
import { readStoredThread } from '../../store/threads.js';
import { readCommands } from '../../triage/commands/parse.js';
import type { IssueWork } from './event.js';
import type { Outcome, Run } from './run.js';
import { readListings } from './start.js';
import { forget, triage, tryTask } from './tasks.js';

/** Enough calls to list about a thousand issues that changed since the cache was saved, and their comments. */
const CHANGES_CALLS = 20;
const KNOWN_TEXTS_CALLS = 20;
/** The calls allowed for other issues that an event affects, such as the reports that a command closes. */
const FOLLOW_UP_CALLS = 100;
/** GitHub cancels a waiting run when another starts for the same issue, so each run covers events this far back. */
const CANCELLED_RUNS_WINDOW_MS = 10 * 60_000;
/** A new issue can be missing from GitHub's replicas for a moment. */
const PAUSES_FOR_NEW_ISSUE_MS = [500, 2000];
/** One quick retry of an unreadable log often works, and saves waiting an hour for the schedule. */
const PAUSE_FOR_LOG_MS = 1000;

/**
 * Triages one issue, then the others that it affects. This run cannot save the cache, so upkeep is left to the
 * schedule.
 */
export async function runIssue(run: Run, work: IssueWork): Promise<Outcome | undefined> {
  const { store, context } = run;
  const { number } = work.news;
  const key = { repository_id: run.repositoryId, number };
  await noteIssues(store.db, [{ ...key, ...work.news }]);
  // Keep this issue out of the listing, so that its triage notices what changed. The exception is an older issue that
  // the store lacks: it must be indexed now, or newer issues in the listing could not link to it.
  const isLeftToTriage = work.cause === 'opened' || (await readStoredThread(store.db, key)) !== undefined;
  const hadHistory = await readListings(run, CHANGES_CALLS, isLeftToTriage ? number : undefined);
  if (!hadHistory && run.addedAt === 0) await coverCancelledRuns(run, work);
  await context.budget.tryCapped(KNOWN_TEXTS_CALLS, () => readKnownCommands(run, number));

  // A new report changes nothing on older issues but their summaries, which only the schedule writes.
  const followUps = new Map<string, Task>();
  if (work.cause !== 'opened') run.enqueue = (...tasks) => collectFollowUps(run, tasks, followUps);
  try {
    if (work.cause === 'manual') await markStale(store.db, key);
    await triageEventIssue(run, work);
    const outcome = run.lastOutcome?.snapshot.thread.number === number ? run.lastOutcome : undefined;
    // The listing has indexed the change, so the triage saw none. Recheck the comments that mention this issue.
    if (!isLeftToTriage)
      await run.step(async (host) => queueRematches(host, await issuesShowing(store.db, key)));
    const isDone = await context.budget.tryCapped(FOLLOW_UP_CALLS, async () => {
      for (const [name, task] of context.isDryRun ? [] : followUps) {
        followUps.delete(name);
        await tryTask(run, task).catch(async (error: unknown) => {
          await run.postpone([task]);
          throw error;
        });
      }
    });
    if (!isDone)
      context.notify('More issues are affected than one run may write to. The schedule will do the rest.');
    return outcome;
  } finally {
    await run.postpone([...followUps.values()]);
  }
}

function collectFollowUps(run: Run, tasks: Task[], followUps: Map<string, Task>): Promise<void> {
  const isFollowUp = ({ type }: Task): boolean =>
    type === 'triage' || type === 'rematch' || type === 'follow-ups';
  for (const task of tasks.filter(isFollowUp)) followUps.set(keyOf(newJob(NO_INSTALLATION, task, 0)), task);
  return run.postpone(tasks.filter((task) => !isFollowUp(task)));
}

/** With no cache and no date for the workflow, treats an issue or command from just before this event as new. */
async function coverCancelledRuns({ store, repositoryId }: Run, { news, times }: IssueWork): Promise<void> {
  if (!times) return;
  const from = times.eventAt - CANCELLED_RUNS_WINDOW_MS;
  await noteIssues(store.db, [
    { ...news, repository_id: repositoryId, is_live: Number(times.openedAt > from), commands_from: from },
  ]);
}

/** Triages the issues whose `/faultline known` command the store has not recorded yet, newest first. */
async function readKnownCommands(run: Run, except: number): Promise<void> {
  const { store, repositoryId: repository } = run;
  for (const number of (await heldIssues(store.db, repository)).sort((a, b) => b - a)) {
    const comments =
      (await readStoredThread(store.db, { repository_id: repository, number }))?.thread.comments ?? [];
    const hasKnownCommand = comments.some(({ body }) =>
      readCommands(body).some(({ name }) => name === 'known'),
    );
    if (hasKnownCommand && number !== except) await tryTask(run, { type: 'triage', repository, number });
  }
}

async function triageEventIssue(run: Run, { cause, news: { number } }: IssueWork): Promise<void> {
  let outcome = await triage(run, number);
  for (const pauseMs of cause === 'opened' ? PAUSES_FOR_NEW_ISSUE_MS : []) {
    if (outcome !== 'missing') break;
    await setTimeout(pauseMs);
    outcome = await triage(run, number);
  }
  if (outcome === 'incomplete') outcome = await setTimeout(PAUSE_FOR_LOG_MS).then(() => triage(run, number));
  if (outcome === 'incomplete')
    run.context.notify('A file that the issue links to cannot be read yet. The schedule will try again.');
  if (outcome !== 'missing') return;
  if (cause === 'manual')
    throw new InputError(`${run.context.config.repository} has no issue ${number}. Check the input "issue".`);
  await forget(run, number);
}

/** The closest older issues with their evidence, whatever the settings would show. */
export function closestTo(
  run: Run,
  {
    plan: {
      result: { thread },
    },
  }: Outcome,
): Promise<Match[]> {
  return run.step(async (host) => {
    const profile = await sqlIssueIndex(run.store.db, run.repositoryId).get(thread.number);
    const { settings } = await storedConfiguration(host);
    return profile ? searchToShow(host, settings, { thread, profile }, 'closest') : [];
  });
}
