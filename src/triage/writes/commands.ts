import { replyMarker } from '../comment/marker.js';
import type { Snapshot } from '../snapshot.js';
import type { Subject } from '../tracker.js';
import type { Write } from './write.js';

export function closeWrites({ snapshot, overrides: { closeAsDuplicateOf } }: Subject): Write[] {
  if (closeAsDuplicateOf === null || snapshot.thread.state !== 'open') return [];
  return [{ type: 'close-as-duplicate', originalId: closeAsDuplicateOf }];
}

/** The writes to the store for `known` and `close-duplicates`. Each lasts only while its command's comment exists. */
export function storeWrites(snapshot: Snapshot): Write[] {
  const stands = (commentId: number): boolean => snapshot.thread.comments.some(({ id }) => id === commentId);
  return [...knownTextWrites(snapshot, stands), ...groupWrites(snapshot, stands)];
}

function groupWrites(
  { thread, remembered, closingCommandIds, mayWrite }: Snapshot,
  stands: (commentId: number) => boolean,
): Write[] {
  const writes = closingCommandIds
    .filter((commentId) => !stands(commentId))
    .map((commentId): Write => ({ type: 'stop-closing', commentId }));
  for (const { source, at, orders, answer } of remembered.rulings) {
    const order = orders.find((one) => one.name === 'close-duplicates');
    // A command that has been answered has already given each of its reports a follow-up, so skip it.
    if (!order || source === null || !answer || !mayWrite || !stands(source)) continue;
    const closing = { number: thread.number, originalId: order.originalId, commandId: source, at };
    writes.push({ type: 'start-closing', closing, reports: order.reports });
  }
  return writes;
}

function knownTextWrites(
  { remembered, knownCommentIds }: Snapshot,
  stands: (commentId: number) => boolean,
): Write[] {
  const hadWorkaround = (commentId: number): boolean =>
    remembered.rulings.some(
      ({ source, orders }) => source === commentId && orders.some((order) => 'workaround' in order),
    );
  const writes = knownCommentIds
    .filter((commentId) => !stands(commentId))
    .map((commentId): Write => ({
      type: 'remove-known-text',
      commentId,
      hadWorkaround: hadWorkaround(commentId),
    }));
  for (const { source, at, orders, answer } of remembered.rulings) {
    const known = orders.find((order) => order.name === 'known');
    // Repeat this until the command is answered, in case a crash came before the later reports were queued.
    if (known && source !== null && stands(source) && (answer || !knownCommentIds.includes(source)))
      writes.push({
        type: 'add-known-text',
        commentId: source,
        text: known.text,
        since: at,
        later: known.later,
        workaround: known.workaround ?? null,
      });
  }
  return writes;
}

/** The replies and reactions for commands. The reaction comes last, because it marks the command as done. */
export function answerWrites({ remembered, ownReplies }: Snapshot): Write[] {
  return remembered.rulings.flatMap(({ source: to, answer }): Write[] => {
    if (to === null || !answer) return [];
    const marker = replyMarker(to);
    const reaction: Write = { type: 'react', to, content: answer.accepted ? '+1' : 'confused' };
    if (!answer.reply || ownReplies.some(({ body }) => body.trimEnd().endsWith(marker))) return [reaction];
    return [{ type: 'reply', to, body: `${answer.reply}\n\n${marker}` }, reaction];
  });
}
