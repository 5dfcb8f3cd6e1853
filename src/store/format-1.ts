import type { Thread } from '../analysis/thread.js';
import type { Answer, LastDecision, Order, Remembered, Ruling } from '../triage/remembered.js';

/** An issue's record in stored format 1. It holds the combined effect of all commands, not each one's own. */
export interface Format1Record extends Pick<
  Remembered,
  'addedLabels' | 'commentPosted' | 'request' | 'requestSettled' | 'askAgain' | 'mayOverwrite'
> {
  commentTriedAt: number | null;
  ignored: boolean;
  linksWithdrawn: boolean;
  duplicateOf: number | null;
  retriagedAt: number;
  askedAt: number;
  /** By comment id; true where it was answered, or was not carried out. */
  commands: Record<string, true | (Answer & { replyTriedAt: number | null })>;
  last: Pick<LastDecision, 'hash' | 'matches' | 'decision'> | null;
}

/**
 * Converts a format 1 record to rulings with the same effect. Commands already read get empty ones, so none runs again.
 */
export function fromFormat1(record: Format1Record, revision: number, thread: Thread): Partial<Remembered> {
  const { ignored, linksWithdrawn, duplicateOf, retriagedAt, askedAt, commands, last } = record;
  const read = Object.entries(commands).map(([id, outcome]) => {
    const comment = thread.comments.find((one) => one.id === Number(id));
    return { id, outcome, at: Date.parse(comment?.createdAt ?? '') || 0, body: comment?.body ?? '' };
  });
  // The time matters, because a later reopening undoes `duplicate`. If its comment is gone, use the closing time.
  const groupedAt =
    read.findLast(({ body }) => /\/faultline\s+duplicate/i.test(body))?.at ??
    (Date.parse(thread.closedAt ?? '') || 0);
  const latest = Math.max(retriagedAt, askedAt);
  const sums: [boolean, number, Order][] = [
    [retriagedAt > 0, retriagedAt, { name: 'retriage' }],
    [askedAt > 0, askedAt, { name: 'ask' }],
    [linksWithdrawn, latest, { name: 'withdraw-links', isByMaintainer: false }],
    [ignored, latest, { name: 'ignore' }],
    [duplicateOf !== null, groupedAt, { name: 'duplicate', number: duplicateOf ?? 0, originalId: null }],
  ];
  const rulings: Ruling[] = [
    ...sums.flatMap(([holds, at, order]) =>
      holds ? { source: null, at, orders: [order], answer: null } : [],
    ),
    ...read.map(({ id, at, outcome }) => ({
      source: Number(id),
      at,
      orders: [],
      answer: outcome === true ? null : { accepted: outcome.accepted, reply: outcome.reply },
    })),
  ];

  const { addedLabels, commentPosted, request, requestSettled, askAgain, mayOverwrite } = record;
  const replies = read.flatMap(({ id, outcome }) =>
    outcome === true ? [] : [[id, outcome.replyTriedAt] as const],
  );
  return {
    rulings: rulings.sort((a, b) => a.at - b.at),
    addedLabels,
    commentPosted,
    request,
    requestSettled,
    askAgain,
    mayOverwrite,
    unconfirmedPosts: { comment: record.commentTriedAt, ...Object.fromEntries(replies) },
    last: last && {
      hash: last.hash,
      format1Revision: revision,
      matches: last.matches,
      decision: last.decision,
    },
  };
}
