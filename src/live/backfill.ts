import { listComments, listIssues } from '../github/read-repository.js';
import { toComment, toThread } from '../github/normalise.js';
import type { GitHubComment, GitHubIssue } from '../github/shapes.js';
import { updateRepository } from '../store/repositories.js';
import { addPartialThreads, extendPartialThread, readStoredThread } from '../store/threads.js';
import { redactThread } from '../analysis/redact-thread.js';
import type { ThreadComment } from '../analysis/thread.js';
import { giveWay } from './give-way.js';
import type { Host } from './host.js';
import { isOurComment, isOurIssue } from './ours.js';
import { noteEarlierRuns } from './workflow/earlier-runs.js';

const ISSUES_BETWEEN_YIELDS = 10;

/**
 * Stores one page of a repository's history: first its issues, then their comments. The position is saved
 * after each page, so a crash repeats at most one. Indexing follows as a job of its own.
 */
export async function backfillSlice(host: Host): Promise<{ isDone: boolean; read: number }> {
  const { github, repository, store } = host;
  const { backfill_phase: phase, backfill_page: position } = repository;
  if (phase === 'done') return { isDone: true, read: 0 };

  // The saved address holds the repository's name, which may have changed since.
  const address = position?.replace(/\/repos\/[^/]+\/[^/]+\//, `/repos/${repository.full_name}/`) ?? null;
  let page: { items: unknown[]; next: string | null };
  if (phase === 'issues') {
    const issues = (page = await listIssues(github, address));
    await storeIssues(host, issues.items);
  } else {
    const comments = (page = await listComments(github, address));
    await storeComments(host, comments.items);
  }

  const following = phase === 'issues' ? 'comments' : 'done';
  const backfill_phase = page.next ? phase : following;
  await updateRepository(store.db, repository.id, { backfill_phase, backfill_page: page.next });
  return { isDone: backfill_phase === 'done', read: page.items.length };
}

export async function storeIssues(host: Host, listed: GitHubIssue[]): Promise<void> {
  const { store, repository } = host;
  const issues = listed.filter((issue) => !issue.pull_request && !isOurIssue(host, issue));
  while (issues.length > 0) {
    const threads = issues
      .splice(0, ISSUES_BETWEEN_YIELDS)
      .map((issue) => redactThread(toThread(issue, [])).thread);
    await addPartialThreads(store.db, repository.id, threads);
    await giveWay();
  }
}

/** The comments of a listing by the number of their issue, each issue's oldest first. */
export function byIssue(listed: GitHubComment[]): Map<number, GitHubComment[]> {
  const grouped = new Map<number, GitHubComment[]>();
  for (const comment of listed.toSorted((a, b) => a.id - b.id)) {
    const number = Number(comment.issue_url?.split('/').at(-1));
    if (number && !grouped.get(number)?.push(comment)) grouped.set(number, [comment]);
  }
  return grouped;
}

/** Merges listed comments into a thread's known ones. The listed version wins, and our own comments are left out. */
export function mergeListedComments(
  host: Host,
  known: ThreadComment[],
  listed: GitHubComment[],
): ThreadComment[] {
  const comments = new Map(known.map((comment) => [comment.id, comment]));
  for (const comment of listed.filter((one) => !isOurComment(host, one)).map(toComment)) {
    // A listing shows an organisation's private member as an outsider, so keep a role that we already verified.
    const byMaintainer = comment.byMaintainer || comments.get(comment.id)?.byMaintainer === true;
    comments.set(comment.id, { ...comment, byMaintainer });
  }
  return [...comments.values()].sort((a, b) => a.id - b.id);
}

async function storeComments(host: Host, listed: GitHubComment[]): Promise<void> {
  const { store, repository } = host;
  for (const [number, comments] of byIssue(listed)) {
    const stored = await readStoredThread(store.db, { repository_id: repository.id, number });
    if (!stored?.is_partial) continue;
    await noteEarlierRuns(host, number, comments);
    const { thread } = redactThread({
      ...stored.thread,
      comments: mergeListedComments(host, stored.thread.comments, comments),
    });
    await extendPartialThread(store.db, repository.id, thread);
    await giveWay();
  }
}
