import { isRefusal } from '../github/errors.js';
import {
  closingOf,
  finishFollowUp,
  markQueued,
  nextFollowUps,
  followUpUnderWay,
  readQueuedFollowUp,
} from '../store/follow-ups.js';
import { markStale, type IssueKey } from '../store/issues.js';
import type { GroupClosing } from '../triage/closing.js';
import { storedConfiguration } from './configuration.js';
import { giveWay } from './give-way.js';
import type { Host } from './host.js';
import { mayDecisionChange } from './rematch.js';

// A follow-up is a triage that another issue's change made necessary. They are queued one at a time, and each queues
// the next when it ends. A large group thus uses at most one worker, and no issue is triaged twice at once.

const ENTRIES_PER_SLICE = 20;
/** A follow-up that takes longer than this is probably failing, so the next one may start. */
const LONGEST_TURN_MS = 60_000;

/** Queues the triage of the next issue that needs one. `takeTurn` throws where that is too soon. */
export async function followUpSlice(host: Host, takeTurn: () => Promise<void>): Promise<void> {
  const { store, repository, clock } = host;
  const triage = ({ number }: IssueKey): Promise<void> =>
    host.enqueue({ type: 'triage', repository: repository.id, number, canWait: true });
  const underWay = await followUpUnderWay(store.db, repository.id, clock() - LONGEST_TURN_MS);
  // Queue it again, in case the process crashed between marking it and queueing it.
  if (underWay) return triage(underWay);

  const configuration = await storedConfiguration(host);
  const entries = await nextFollowUps(store.db, repository.id, ENTRIES_PER_SLICE);
  for (const entry of entries) {
    if (closingOf(entry) || (await mayDecisionChange(host, configuration, entry))) {
      await takeTurn();
      await markStale(store.db, entry);
      await markQueued(store.db, entry, clock());
      return triage(entry);
    }
    await finishFollowUp(store.db, entry);
    await giveWay();
  }
  if (entries.length > 0) await host.enqueue({ type: 'follow-ups', repository: repository.id });
}

/** Runs an issue's triage. If this is its queued follow-up, it marks that as done and starts the next one. */
export async function withFollowUp<Outcome>(
  host: Host,
  number: number,
  triage: (closing: GroupClosing | null) => Promise<Outcome>,
): Promise<Outcome> {
  const { store, repository } = host;
  const entry = await readQueuedFollowUp(store.db, { repository_id: repository.id, number });
  if (!entry) return triage(null);
  const moveOn = async (): Promise<void> => {
    await finishFollowUp(store.db, entry);
    await host.enqueue({ type: 'follow-ups', repository: repository.id });
  };
  try {
    const outcome = await triage(closingOf(entry));
    await moveOn();
    return outcome;
  } catch (error) {
    if (isRefusal(error)) await moveOn();
    throw error;
  }
}
