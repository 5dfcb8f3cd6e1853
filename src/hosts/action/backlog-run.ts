import { labelBacklog, planBacklog, type BacklogIssue } from '../../live/label-backlog.js';
import { putSharedValue, readSharedValue } from '../../store/shared-values.js';
import type { Run } from './run.js';

const UNFINISHED_KEY = 'labelling the backlog';
/** As many issues as can be labelled before pacing starts. Planning more would use up calls needed for labelling. */
const ISSUES_PER_RUN = 40;

export interface BacklogOutcome {
  /** The issues that got labels, or that would in a dry run. */
  issues: BacklogIssue[];
  examined: number;
  isDryRun: boolean;
  isFinished: boolean;
}

export async function isBacklogUnfinished({ store }: Run): Promise<boolean> {
  return (await readSharedValue(store.db, UNFINISHED_KEY)) === 1;
}

/** Labels one batch of open issues. Scheduled runs continue until none is left. */
export function runBacklog(run: Run): Promise<BacklogOutcome> {
  const { context, store, mayWait } = run;
  return run.step(async (host) => {
    const options = { mayWait, writeIntervalMs: context.config.writeIntervalMs };
    // Planning gets only half of the calls, so that enough are left to carry out even a partial plan.
    const planning = context.budget.left / (context.isDryRun ? 1 : 2);
    const plan = await context.budget.capped(planning, () =>
      planBacklog(host, { ...options, ...(!context.isDryRun && { limit: ISSUES_PER_RUN }) }),
    );
    const { examined } = plan;
    const isWholePlan = plan.resumeAt === null && (context.isDryRun || plan.issues.length < ISSUES_PER_RUN);
    if (context.isDryRun || plan.isDryRun)
      return { issues: plan.issues, examined, isDryRun: true, isFinished: isWholePlan };

    const { labelled, left } = await labelBacklog(host, plan, options);
    const isFinished = isWholePlan && left === 0;
    await putSharedValue(store.db, UNFINISHED_KEY, Number(!isFinished));
    return { issues: labelled, examined, isDryRun: false, isFinished };
  });
}
