import type { Page, RepositoryClient } from '../client.js';
import { nullOnStatus } from '../errors.js';
import { fetchComments } from '../read-issue.js';
import { commentsSince, listComments, listUpdatedIssues } from '../read-repository.js';
import type { GitHubComment } from '../shapes.js';
import type { History, Update } from './history.js';

// Each generator resumes from the history's position. The caller must add each update before it asks for the next.

/** Makes one call, with whatever waiting and retrying that takes. */
export type Retrying = <Result>(call: () => Promise<Result>) => Promise<Result>;

/** One second earlier, because GitHub's times are whole seconds and `since` may exclude the second that it names. */
const justBefore = (time: number | null): number | null => (time === null ? null : time - 1000);

function newestChange(items: GitHubComment[], before: number | null): number | null {
  const times = items.map(({ updated_at, created_at }) => Date.parse(updated_at ?? created_at));
  return times.length === 0 ? before : Math.max(before ?? 0, ...times);
}

/** The issues that are new or changed. Pull requests are left out. */
export async function* issueUpdates(
  github: RepositoryClient,
  history: History,
  retrying: Retrying,
): AsyncGenerator<Update> {
  const saved = history.position.listing;
  if (saved) {
    // A cursor from long ago may be refused. The listing then starts again.
    const resumed = await retrying(() => nullOnStatus([400, 422], nextIssues(github, history)));
    yield resumed ?? { position: { ...history.position, listing: null } };
  }
  const pages = yield* toEndOfListing(github, history, retrying);
  // An issue that changes during a listing moves to a page that was read already.
  if (saved || pages > 1) yield* toEndOfListing(github, history, retrying);
}

/** Reads the rest of the listing, and returns the number of pages read. */
async function* toEndOfListing(
  github: RepositoryClient,
  history: History,
  retrying: Retrying,
): AsyncGenerator<Update, number> {
  for (let pages = 1; ; pages++) {
    yield await retrying(() => nextIssues(github, history));
    if (!history.position.listing) return pages;
  }
}

async function nextIssues(github: RepositoryClient, { position }: History): Promise<Update> {
  const { issuesSince, listing } = position;
  const page = await listUpdatedIssues(github, justBefore(issuesSince), listing?.next ?? null);
  const startedAt = listing ? listing.startedAt : newestChange(page.items, issuesSince);
  return {
    issues: page.items.filter((issue) => !issue.pull_request),
    position: page.next
      ? { ...position, listing: { next: page.next, startedAt } }
      : { ...position, listing: null, issuesSince: startedAt },
  };
}

/** The comments that are new or changed, then all those of any issue whose count shows that some were deleted. */
export async function* commentUpdates(
  github: RepositoryClient,
  history: History,
  retrying: Retrying,
): AsyncGenerator<Update> {
  let next: string | null = commentsSince(github, justBefore(history.position.commentsSince));
  while (next) {
    const page: Page<GitHubComment> = await retrying(() => listComments(github, next));
    const { position } = history;
    yield {
      comments: page.items
        .map(({ issue_url, ...comment }) => numbered(Number(issue_url?.split('/').at(-1)), comment))
        .filter(([number]) => history.has(number)),
      position: { ...position, commentsSince: newestChange(page.items, position.commentsSince) },
    };
    next = page.next;
  }

  for (const { number, updated_at: at } of history.miscounted()) {
    const comments = await retrying(() => nullOnStatus([301, 404, 410], fetchComments(github, number)));
    yield comments
      ? { recounted: { number, at }, comments: comments.map((comment) => numbered(number, comment)) }
      : { gone: number };
  }
}

function numbered(number: number, comment: GitHubComment): [number, GitHubComment] {
  return [number, comment];
}
