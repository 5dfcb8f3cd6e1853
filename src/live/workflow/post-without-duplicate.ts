import { InputError } from '../../files/input-error.js';
import { fetchComments } from '../../github/read-issue.js';
import { deleteComment, postComment } from '../../github/write-issue.js';
import { isReply } from '../../triage/comment/marker.js';
import type { Host } from '../host.js';
import { isOurComment } from '../ours.js';

/**
 * Posts a comment, and deletes it again if another run has just posted one. Runs cannot share a lock, but whichever
 * posts second is sure to see the first. Returns the id of the comment that stays.
 */
export async function postWithoutDuplicate(host: Host, number: number, body: string): Promise<number> {
  const { github, botLogin } = host;
  const id = await postComment(github, number, body);
  const listed = await fetchComments(github, number);

  const author = listed.find((comment) => comment.id === id)?.user?.login ?? botLogin;
  if (author !== botLogin) {
    // Later runs would not recognise this comment as ours, and each would post another.
    await deleteComment(github, id);
    throw new InputError(
      `The token writes as ${author}, not as ${botLogin}. Set the input "login" to ${author}.`,
    );
  }

  const lastLine = (text: string): string | undefined => text.trimEnd().split('\n').at(-1);
  const isSame = (other: string): boolean =>
    isReply(body) ? lastLine(other) === lastLine(body) : !isReply(other);
  const first = listed.find(
    (comment) => comment.id < id && isOurComment(host, comment) && isSame(comment.body ?? ''),
  );
  if (first) await deleteComment(github, id);
  return first?.id ?? id;
}
