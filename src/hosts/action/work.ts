import { RetryLater } from '../../github/errors.js';
import { countThreads } from '../../store/threads.js';
import { counted } from '../cli/output.js';
import { isBacklogUnfinished, runBacklog } from './backlog-run.js';
import { BudgetSpent } from './budget.js';
import type { IssueWork, Work } from './event.js';
import { closestTo, runIssue } from './issue-run.js';
import { outputsOf } from './outputs.js';
import type { Run } from './run.js';
import { readSettings } from './start.js';
import { summariseBacklog, summariseIssue, summariseOthers } from './summary.js';
import { hasWholeHistory } from './tasks.js';
import { runUpkeep, UPKEEP_CALLS } from './upkeep-run.js';

/** A run's summary and outputs. They are filled in along the way, so that a failure does not lose them. */
export interface Findings {
  summary: string[];
  outputs: Record<string, string>;
}

export async function doWork(run: Run, work: Work, findings: Findings): Promise<void> {
  const brokenSettings = await readSettings(run, { skipsFallback: work.kind === 'issue' });
  if (work.kind === 'issue') await workOnIssue(run, work, findings);
  else await run.context.budget.capped(UPKEEP_CALLS, () => workOnRepository(run, work.kind, findings));
  if (brokenSettings) throw brokenSettings;
}

function repositoryUrl({ context: { config } }: Run): string {
  return `${config.webUrl}/${config.repository}`;
}

async function workOnIssue(run: Run, work: IssueWork, { summary, outputs }: Findings): Promise<void> {
  const { number } = work.news;
  const outcome = await runIssue(run, work);
  if (outcome) {
    // The issue is already triaged, so a rate limit on this extra lookup should not fail the run.
    const closest = await closestTo(run, outcome).catch((error: unknown) => {
      if (error instanceof RetryLater) return [];
      throw error;
    });
    summary.push(...summariseIssue(outcome, closest, run.context.isDryRun));
    Object.assign(outputs, outputsOf(outcome.plan.result, closest));
  } else summary.push(`Number ${number} is gone, or is nothing that Faultline triages.`);
  summary.push(
    ...summariseOthers(
      [...run.written].filter((other) => other !== number),
      repositoryUrl(run),
    ),
  );
}

async function workOnRepository(run: Run, kind: 'upkeep' | 'backlog', { summary }: Findings): Promise<void> {
  const { store, repositoryId, context } = run;
  try {
    if (kind === 'upkeep') await runUpkeep(run);
    if (kind === 'backlog' || (await isBacklogUnfinished(run)))
      summary.push(...summariseBacklog(await runBacklog(run), repositoryUrl(run)));
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
    context.notify(
      "This run has used its share of the token's calls or of its time. The next will go on from here.",
    );
  }
  if (kind === 'backlog') return;
  const history = (await hasWholeHistory(run)) ? 'which is all of them' : 'and more are still to be read';
  summary.unshift(
    '## The index',
    `It holds ${counted(await countThreads(store.db, repositoryId), 'issue')}, ${history}.`,
    ...summariseOthers([...run.written], repositoryUrl(run)),
  );
}
