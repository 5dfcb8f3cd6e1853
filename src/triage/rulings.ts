import { includesName } from '../analysis/thread.js';
import { judgeCommands, type Reading } from './commands/judge.js';
import { linkLabels } from './labels/labels.js';
import { overridesOf } from './overrides.js';
import { withStaleDecision, type Remembered, type Ruling } from './remembered.js';
import type { Snapshot } from './snapshot.js';

/** The snapshot with a ruling for each reopening, command and removed link label that had none. */
export function withNewRulings(read: Snapshot, reading: Reading): Snapshot {
  let snapshot = withoutFailedClosing(read);
  for (const { id, type, at } of read.events) {
    if (type === 'reopened' && !read.remembered.rulings.some(({ source }) => source === id))
      snapshot = withRuling(snapshot, { source: id, at, orders: [{ name: 'reopen' }], answer: null });
  }
  for (const comment of read.newCommands) {
    snapshot = withRuling(snapshot, judgeCommands(comment, snapshot, reading));
  }
  if (!isLinkLabelRemoved(snapshot)) return snapshot;
  // It counts from the last ruling on, as it did when the removal was first seen.
  const at = snapshot.remembered.rulings.at(-1)?.at ?? 0;
  const orders = [{ name: 'withdraw-links', isByMaintainer: false } as const];
  return withRuling(snapshot, { source: null, at, orders, answer: null });
}

/**
 * Drops a `close-with-group` ruling if the issue is not closed as a duplicate, so that a failed close is judged again.
 */
function withoutFailedClosing(snapshot: Snapshot): Snapshot {
  const { thread, remembered } = snapshot;
  if (thread.state === 'duplicate') return snapshot;
  const rulings = remembered.rulings.filter(
    ({ orders }) => !orders.some(({ name }) => name === 'close-with-group'),
  );
  return { ...snapshot, remembered: { ...remembered, rulings } };
}

/** Taking the label off an open issue says that it is no duplicate. On closing one as such, it is mere tidying. */
function isLinkLabelRemoved(snapshot: Snapshot): boolean {
  const { labels, linksWithdrawn } = overridesOf(snapshot);
  const isRemoved = linkLabels(snapshot.settings.labels).some((label) => includesName(labels.removed, label));
  return isRemoved && !linksWithdrawn && snapshot.thread.state === 'open';
}

/** GitHub's times are whole seconds. Within one, the ruling that we saw first counts first. */
export function withRuling(snapshot: Snapshot, ruling: Ruling): Snapshot {
  const rulings = [...snapshot.remembered.rulings, ruling].sort((a, b) => a.at - b.at);
  return { ...snapshot, remembered: { ...afterStartingOver(snapshot, ruling), rulings } };
}

/** `ask` and `retriage` make an issue live, and clear the remembered state that would keep us from writing. */
function afterStartingOver(
  { remembered, thread, settings }: Snapshot,
  { orders, answer }: Ruling,
): Remembered {
  const asks = orders.some(({ name }) => name === 'ask');
  const retriages = orders.some(({ name }) => name === 'retriage');
  if (!asks && !retriages) return remembered;
  if (!answer) return { ...remembered, isLive: true };
  const isLifted = (label: string): boolean =>
    (asks && includesName([settings.labels.needs_info || ''], label)) ||
    (retriages && !includesName(thread.labels, label));
  return withStaleDecision({
    ...remembered,
    isLive: true,
    askAgain: asks || remembered.askAgain,
    mayOverwrite: true,
    requestSettled: false,
    addedLabels: remembered.addedLabels.filter((label) => !isLifted(label)),
  });
}
