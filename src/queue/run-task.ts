import { backfillSlice } from '../live/backfill.js';
import { followUpSlice } from '../live/follow-ups.js';
import { catchUp } from '../live/catch-up.js';
import type { Host } from '../live/host.js';
import { indexSlice } from '../live/indexing.js';
import { rematchSlice } from '../live/rematch.js';
import { refreshSummaries } from '../live/summaries.js';
import type { Task } from '../store/queue/job.js';

/** The steps that the App and the Action implement differently. */
export interface HostSteps {
  triage(number: number): Promise<void>;
  reviewSettings(): Promise<void>;
  /** Throws RetryLater where it is too soon for the next follow-up. */
  takeFollowUpTurn(): Promise<void>;
}

/** Does one task of the host's repository. */
export async function runTask(host: Host, task: Task, own: HostSteps): Promise<void> {
  switch (task.type) {
    case 'triage':
      return own.triage(task.number);
    case 'settings':
      return own.reviewSettings();
    case 'catch-up':
      return catchUp(host);
    case 'summaries':
      return refreshSummaries(host);
    case 'follow-ups':
      return followUpSlice(host, own.takeFollowUpTurn);
    case 'backfill': {
      const { isDone } = await backfillSlice(host);
      return host.enqueue({ type: isDone ? 'index' : 'backfill', repository: task.repository });
    }
    case 'rematch':
      if ((await rematchSlice(host)) > 0) await host.enqueue(task);
      return;
    case 'index':
      if ((await indexSlice(host)) > 0) await host.enqueue(task);
  }
}
