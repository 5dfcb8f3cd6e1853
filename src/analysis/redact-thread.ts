import { LONGEST_SECRET } from './logs/masked-lines.js';
import { redact } from './logs/redact.js';
import type { Thread, ThreadComment } from './thread.js';

/** GitHub's own limit on a body or a comment. */
const LONGEST_TEXT = 256 * 1024;
const LONGEST_TITLE = 1024;
const MOST_COMMENTS = 500;
const MOST_COMMENT_TEXT = 2 * 1024 * 1024;
/**
 * The longest command comment that is kept regardless of the limits above. Anyone can write one, so it must be small. A
 * maintainer's may be longer, to hold a workaround.
 */
const LONGEST_COMMAND = { maintainer: 20_000, other: 1000 };

/** Whether a comment looks like a command. Those are kept however long the thread has grown. */
function mayHoldCommand({ body, byMaintainer }: ThreadComment): boolean {
  return (
    body.length <= LONGEST_COMMAND[byMaintainer ? 'maintainer' : 'other'] && /^[ \t]*\/faultline/im.test(body)
  );
}

/** The thread as we may store, log and echo it: secrets masked, and within the limits on size. */
export function redactThread(thread: Thread): { thread: Thread; wasCut: boolean } {
  let omittedCharacters = 0;
  const clean = (text: string, limit: number): string => {
    if (text.length <= limit) return redact(text);
    omittedCharacters += text.length - limit;
    // Mask before cutting, since a secret that is cut in two would not be recognised.
    return limit === 0
      ? ''
      : redact(text.slice(0, limit + LONGEST_SECRET))
          .slice(0, limit)
          .toWellFormed();
  };

  let room = MOST_COMMENT_TEXT;
  const comments = thread.comments.flatMap((comment, place) => {
    if (mayHoldCommand(comment)) return { ...comment, body: redact(comment.body) };
    const isKept = place < MOST_COMMENTS;
    const body = clean(comment.body, isKept ? Math.min(room, LONGEST_TEXT) : 0);
    room = Math.max(0, room - comment.body.length);
    return isKept ? { ...comment, body } : [];
  });
  const redacted: Thread = {
    ...thread,
    title: clean(thread.title, LONGEST_TITLE),
    body: clean(thread.body, LONGEST_TEXT),
    comments,
    attachments: thread.attachments.map((attachment) => ({
      ...attachment,
      text: attachment.text === null ? null : redact(attachment.text),
    })),
  };
  if (omittedCharacters === 0) return { thread: redacted, wasCut: false };
  return { thread: { ...redacted, cut: { omittedCharacters, omittedErrors: 0 } }, wasCut: true };
}
