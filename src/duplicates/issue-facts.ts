import type { Fix } from './fix.js';
import type { IssueFacts } from './profile.js';
import type { Analysis } from '../analysis/analysis.js';
import { claimedFixIn } from '../analysis/environment/fix-claims.js';
import type { IssueRef, MarkedOriginal, Thread, ThreadComment } from '../analysis/thread.js';

const DUPLICATE_OF =
  /^(?:closing as (?:an? )?|closed as (?:an? )?|this is (?:an? )?)?dup(?:licate|e)? of #(\d{1,9})\b/im;

/** An issue's links to other issues, as people and Faultline decided them. */
export interface Links {
  /** From `/faultline duplicate`. */
  duplicateOf: number | null;
  /** Our own verdict. */
  linkedTo: number | null;
  notDuplicateOf: number[];
  /** When it was last reopened, which takes back whatever closed it before. */
  reopenedAt?: number;
}

export const NO_LINKS: Links = { duplicateOf: null, linkedTo: null, notDuplicateOf: [] };

/** The issue that a comment calls the original. */
export function namedOriginal(comment: ThreadComment): number | null {
  const number = DUPLICATE_OF.exec(comment.body)?.[1];
  return number ? Number(number) : null;
}

/** The maintainers' comments on a closed issue, less those that a reopening took back. */
function standingComments(thread: Thread, links: Links): ThreadComment[] {
  const isTakenBack = ({ createdAt }: ThreadComment): boolean => {
    const sinceReopening = Date.parse(createdAt ?? '') - (links.reopenedAt ?? 0);
    // Times are whole seconds. Within one, a last close as completed shows that the comment came first.
    return sinceReopening < 0 || (sinceReopening === 0 && thread.state === 'completed');
  };
  return thread.comments.filter((comment) => comment.byMaintainer && !isTakenBack(comment));
}

/**
 * The original that people gave a closed issue: by a command, in GitHub's "Close as duplicate", or in a comment.
 * Our own link is never taken for it, since whoever closed the issue may have had another in mind.
 */
function chosenOriginal(thread: Thread, links: Links): MarkedOriginal | null {
  if (thread.state === 'open') return null;
  if (links.duplicateOf !== null) return { number: links.duplicateOf, repository: null };
  const { markedOriginal, closedAt } = thread;
  // Only a comment after the closing can be meant to correct it.
  const isOverruled = ({ createdAt }: ThreadComment): boolean =>
    markedOriginal !== undefined && !(Date.parse(createdAt ?? '') > Date.parse(closedAt ?? ''));
  const number = standingComments(thread, links)
    .flatMap((comment) => (isOverruled(comment) ? [] : (namedOriginal(comment) ?? [])))
    .at(-1);
  return number === undefined ? (markedOriginal ?? null) : { number, repository: null };
}

/** The number of the original that people chose, if it is another issue of the same repository. */
export function maintainersOriginal(thread: Thread, links: Links): number | null {
  const original = chosenOriginal(thread, links);
  if (original === null || isElsewhere(original)) return null;
  return original.number === thread.number ? null : original.number;
}

function isElsewhere(original: MarkedOriginal): original is 'private' | (IssueRef & { repository: string }) {
  return original === 'private' || original.repository !== null;
}

/** The fix of a completed issue: from a maintainer's comment that names a version, or else from the closing commit. */
export function knownFix(thread: Thread, links: Links): Fix | null {
  if (thread.state !== 'completed') return null;
  const claimed = claimedFixIn(standingComments(thread, links).map(({ body }) => body));
  if (claimed) return { ...claimed, isFirst: true, commit: null, lackedBy: null };
  if (!thread.closing?.commit?.sha) return null;
  const { sha, heldBy, isFirst, lackedBy } = thread.closing.commit;
  return { product: null, versions: heldBy === null ? [] : [heldBy], isFirst, commit: sha, lackedBy };
}

/** What the duplicate index is told about a thread. */
export function issueFacts(thread: Thread, analysis: Analysis, openedAt: number, links: Links): IssueFacts {
  const { documents, failures, environment, witnesses } = analysis;
  const duplicateOf = maintainersOriginal(thread, links);
  const original = chosenOriginal(thread, links);
  const duplicateElsewhere = original && isElsewhere(original) ? original : undefined;
  const state = duplicateOf === null && !duplicateElsewhere ? thread.state : 'duplicate';
  return {
    number: thread.number,
    title: thread.title,
    authorLogin: thread.author.login,
    openedAt,
    state,
    // Only the time of a fix bears on other issues.
    closedAt: thread.state === 'completed' && thread.closedAt !== null ? Date.parse(thread.closedAt) : null,
    fix: (state === 'completed' && knownFix(thread, links)) || undefined,
    duplicateOf,
    duplicateElsewhere,
    linkedTo: links.linkedTo,
    notDuplicateOf: links.notDuplicateOf,
    documents,
    failures,
    environment,
    witnesses,
  };
}
