import type { Match } from '../duplicates/match.js';
import { isSkipped } from './decide.js';
import { overridesOf, threadAfterCommands, type Overrides } from './overrides.js';
import { withRuling } from './rulings.js';
import type { Subject } from './tracker.js';

/** A maintainer's `/faultline close-duplicates` on the issue `number`, as it reaches one of its reports. */
export interface GroupClosing {
  number: number;
  /** GitHub's id of the original. */
  originalId: number;
  commandId: number;
  at: number;
}

/** Whether these matches link the report to that original, and nobody has said otherwise. A possible regression stays open. */
export function belongsTo(original: number, matches: Match[], overrides: Overrides): boolean {
  const isOverruled = overrides.isIgnored || overrides.linksWithdrawn || overrides.reopenedAt > 0;
  return (
    !isOverruled &&
    matches.some(
      ({ verdict, repository, number, state }) =>
        verdict === 'duplicate' && repository === null && number === original && state !== 'duplicate',
    )
  );
}

/**
 * The report as it will be once closed with its group, or null if it should stay open. This uses its matches when its
 * turn comes, which may be hours after the command.
 */
export function closedWithGroup(subject: Subject, matches: Match[]): Subject | null {
  const { snapshot, thread, overrides } = subject;
  const { closing, settings } = snapshot;
  if (!closing || !snapshot.mayWrite || thread.state !== 'open' || isSkipped(thread, settings)) return null;
  // Whoever deleted or edited our comment did not agree with it.
  if (!overrides.mayComment || !belongsTo(closing.number, matches, overrides)) return null;

  const orders = [{ name: 'close-with-group', number: closing.number } as const];
  const ruled = withRuling(snapshot, { source: closing.commandId, at: closing.at, orders, answer: null });
  const closed = { ...overridesOf(ruled), closeAsDuplicateOf: closing.originalId };
  return { ...subject, snapshot: ruled, overrides: closed, thread: threadAfterCommands(ruled, closed) };
}
