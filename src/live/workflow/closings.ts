import { addFollowUps } from '../../store/follow-ups.js';
import type { Plan } from '../../triage/plan.js';
import type { Snapshot } from '../../triage/snapshot.js';
import type { Host } from '../host.js';

const RESUME_FOR_MS = 24 * 3600_000;

/**
 * Resumes a `/faultline close-duplicates` that another run accepted, because that run could not save its follow-ups.
 */
export async function resumeClosings(
  host: Host,
  { thread, newCommands, mayWrite }: Snapshot,
  { remembered }: Plan,
): Promise<void> {
  const { store, repository } = host;
  for (const { id, at, wasAccepted } of mayWrite ? newCommands : []) {
    const orders = remembered.rulings.find(({ source }) => source === id)?.orders ?? [];
    const order = orders.find((one) => one.name === 'close-duplicates');
    if (!order || !wasAccepted || host.clock() - at > RESUME_FOR_MS) continue;
    await addFollowUps(
      store.db,
      order.reports.map((number) => ({ repository_id: repository.id, number })),
      { number: thread.number, originalId: order.originalId, commandId: id, at },
    );
    await host.enqueue({ type: 'follow-ups', repository: repository.id });
  }
}
