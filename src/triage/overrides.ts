import type { Thread } from '../analysis/thread.js';
import { readMarker } from './comment/marker.js';
import { readLabelHistory, type LabelHistory } from './labels/history.js';
import type { Order, Ruling } from './remembered.js';
import type { Snapshot } from './snapshot.js';

/** What the commands and events so far add up to. */
interface Standing {
  isIgnored: boolean;
  linksWithdrawn: boolean;
  /** A maintainer's `/faultline duplicate`. */
  duplicateOf: number | null;
  /** Whether that command named an issue of a sister repository. */
  isSistersDuplicate: boolean;
  /** GitHub's id of that original, while the issue is still to be closed. */
  closeAsDuplicateOf: number | null;
  /**
   * The time of the last `ask`, `retriage` and reopening, or 0. A label that a person removed may come back after a
   * `retriage`, and `needs-info` after an `ask` too.
   */
  askedAt: number;
  retriagedAt: number;
  reopenedAt: number;
}

/** All that people have decided about an issue. It outranks whatever we find. */
export interface Overrides extends Standing {
  labels: LabelHistory;
  /** False once a person has deleted or edited our comment. */
  mayComment: boolean;
}

const UNTOUCHED: Standing = {
  isIgnored: false,
  linksWithdrawn: false,
  duplicateOf: null,
  isSistersDuplicate: false,
  closeAsDuplicateOf: null,
  askedAt: 0,
  retriagedAt: 0,
  reopenedAt: 0,
};
const UNGROUPED = { duplicateOf: null, isSistersDuplicate: false, closeAsDuplicateOf: null };

function effectOf(order: Order, { at, answer }: Ruling): Partial<Standing> {
  switch (order.name) {
    case 'duplicate':
      return {
        duplicateOf: order.repository ? null : order.number,
        isSistersDuplicate: order.repository !== undefined,
        // A command is answered last, so one that has its answer has closed the issue already.
        closeAsDuplicateOf: answer ? order.originalId : null,
      };
    case 'close-with-group':
      return { ...UNGROUPED, duplicateOf: order.number };
    case 'withdraw-links':
      return { linksWithdrawn: true, ...(order.isByMaintainer && UNGROUPED) };
    case 'reopen':
      return { reopenedAt: at, ...UNGROUPED };
    case 'ask':
      return { askedAt: at, isIgnored: false };
    case 'ignore':
      return { isIgnored: true };
    case 'retriage':
      return { retriagedAt: at, isIgnored: false, linksWithdrawn: false };
    case 'known':
    case 'similar':
    case 'close-duplicates':
      return {};
  }
}

export function overridesOf(snapshot: Snapshot): Overrides {
  const { remembered, ownComments } = snapshot;
  const standing = remembered.rulings
    .flatMap((ruling) => ruling.orders.map((order) => effectOf(order, ruling)))
    .reduce<Standing>((sum, effect) => ({ ...sum, ...effect }), UNTOUCHED);
  const [comment] = ownComments;
  const isUntouched = comment ? !readMarker(comment.body).edited : !remembered.commentPosted;
  return {
    labels: readLabelHistory(snapshot, standing),
    mayComment: isUntouched || remembered.mayOverwrite,
    ...standing,
  };
}

/** The thread as it will stand once a pending `/faultline duplicate` has closed it. */
export function threadAfterCommands({ thread, readAt }: Snapshot, overrides: Overrides): Thread {
  if (overrides.closeAsDuplicateOf === null || thread.state !== 'open') return thread;
  return { ...thread, state: 'duplicate', closedAt: new Date(readAt).toISOString() };
}
