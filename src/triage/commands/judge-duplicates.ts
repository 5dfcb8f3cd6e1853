import { maintainersOriginal } from '../../duplicates/issue-facts.js';
import { overridesOf, threadAfterCommands } from '../overrides.js';
import type { Order } from '../remembered.js';
import type { Snapshot } from '../snapshot.js';
import { accept, refuse, type Judgement } from './judgement.js';
import type { LookedUpCommand } from './look-up.js';
import { nameOf } from './reference.js';

const NAME_IT = 'Name the original by its number, as in `/faultline duplicate #12`.';

export function judgeDuplicate(
  { argument, named, original }: LookedUpCommand,
  { thread }: Snapshot,
): Judgement {
  if (!named) return refuse(argument ? NAME_IT : `I have suggested no original for this issue. ${NAME_IT}`);
  const { repository, number } = named;
  const name = `\`${nameOf(named)}\``;
  const isOpen = thread.state === 'open';
  if (repository !== null) {
    // Give the same answer for every cause, so that it does not reveal which private repositories and issues exist.
    if (!original)
      return refuse(
        `${name} is not an issue of a public repository that \`sister_repositories\` lists and that I am installed on.`,
      );
    return isOpen || thread.state === 'duplicate'
      ? accept({ name: 'duplicate', repository, number, originalId: isOpen ? original.id : null })
      : refuse('GitHub keeps the reason of an issue that is closed already. Reopen it first.');
  }
  if (number === thread.number) return refuse('An issue cannot duplicate itself.');
  if (!original) return refuse(`${name} is not an issue of this repository.`);
  if (original.duplicateOf === thread.number)
    return refuse(`${name} is itself closed as a copy of this issue.`);
  const order: Order = { name: 'duplicate', number, originalId: isOpen ? original.id : null };
  return isOpen || thread.state === 'duplicate'
    ? accept(order)
    : accept(order, `Grouped with #${number}. GitHub keeps the reason of an issue that is closed already.`);
}

export function isClosedAsDuplicate(snapshot: Snapshot): boolean {
  const overrides = overridesOf(snapshot);
  const { duplicateOf, reopenedAt } = overrides;
  const thread = threadAfterCommands(snapshot, overrides);
  const original = maintainersOriginal(thread, { ...snapshot.links, duplicateOf, reopenedAt });
  return thread.state === 'duplicate' || original !== null;
}

export function judgeCloseDuplicates(
  { argument, original, reports }: LookedUpCommand,
  snapshot: Snapshot,
): Judgement {
  // Refuse an argument: someone who writes `close-duplicates #12` may not expect the whole group to close.
  if (argument) return refuse('Write `/faultline close-duplicates` with nothing after it, on the original.');
  if (isClosedAsDuplicate(snapshot))
    return refuse('This issue is itself closed as a duplicate. Give the command on its original.');
  const { closable = [], spared = 0 } = reports ?? {};
  const others =
    spared === 0
      ? ''
      : ` ${spared} ${spared === 1 ? 'report stays' : 'reports stay'} open: a person overruled the link, or I never posted it.`;
  if (!original || closable.length === 0)
    return refuse(`No open report that I can close is linked to this issue.${others}`);
  const count =
    closable.length === 1 ? 'the 1 open report that is' : `the ${closable.length} open reports that are`;
  return accept(
    { name: 'close-duplicates', originalId: original.id, reports: closable },
    `I am closing ${count} linked to this issue, one at a time, sparing any that a person overrules or has overruled.${others} Delete the command to stop.`,
  );
}
