import { z } from 'zod';
import type { Thread } from '../../analysis/thread.js';
import { toComment, toThread } from '../normalise.js';
import { commentShape, issueShape, type GitHubComment, type GitHubIssue } from '../shapes.js';

const position = z.object({
  /** Every change before these times, by GitHub's clock, has been read. */
  issuesSince: z.number().nullable(),
  commentsSince: z.number().nullable(),
  /** A listing of issues that is under way: its next page, and the newest change at its start. */
  listing: z.object({ next: z.string(), startedAt: z.number().nullable() }).nullable(),
});

export const updateShape = z.object({
  issues: z.array(issueShape).optional(),
  /** Each comment with its issue's number. */
  comments: z.array(z.tuple([z.number(), commentShape])).optional(),
  /** Says that `comments` replaces all the comments of this issue. `at` is the issue's `updated_at`. */
  recounted: z.object({ number: z.number(), at: z.string() }).optional(),
  /** The number of an issue that was deleted or transferred. */
  gone: z.number().optional(),
  position: position.optional(),
});

/** What one call to GitHub adds. */
export type Update = z.output<typeof updateShape>;

interface Entry {
  issue: GitHubIssue;
  comments: Map<number, GitHubComment>;
  recountedAt?: string;
}

/** A repository's issues and their comments, as far as they have been read. It is the sum of its updates. */
export class History {
  position: z.output<typeof position> = { issuesSince: null, commentsSince: null, listing: null };
  private readonly entries = new Map<number, Entry>();

  add({ issues = [], comments = [], recounted, gone, position }: Update): void {
    for (const issue of issues)
      this.entries.set(issue.number, { comments: new Map(), ...this.entries.get(issue.number), issue });
    const entry = recounted && this.entries.get(recounted.number);
    if (entry) Object.assign(entry, { comments: new Map(), recountedAt: recounted.at });
    for (const [number, comment] of comments) this.entries.get(number)?.comments.set(comment.id, comment);
    if (gone !== undefined) this.entries.delete(gone);
    this.position = position ?? this.position;
  }

  has(number: number): boolean {
    return this.entries.has(number);
  }

  get counts(): { issues: number; comments: number } {
    const comments = [...this.entries.values()].reduce((sum, entry) => sum + entry.comments.size, 0);
    return { issues: this.entries.size, comments };
  }

  /**
   * The issues whose comment count differs from GitHub's. GitHub may count hidden comments, so each is rechecked only
   * once per change.
   */
  miscounted(): GitHubIssue[] {
    return [...this.entries.values()]
      .filter(({ issue, comments }) => (issue.comments ?? comments.size) !== comments.size)
      .filter(({ issue, recountedAt }) => recountedAt !== issue.updated_at)
      .map(({ issue }) => issue);
  }

  /** Updates that rebuild this history, without the data that later updates replaced. */
  *condensed(): Generator<Update> {
    for (const [number, { issue, comments, recountedAt: at }] of this.entries) {
      yield {
        issues: [issue],
        comments: [...comments.values()].map((comment) => [number, comment]),
        ...(at && { recounted: { number, at } }),
      };
    }
    yield { position: this.position };
  }

  /** Oldest first. */
  threads(): Thread[] {
    const byAge = (one: GitHubComment, other: GitHubComment): number =>
      Date.parse(one.created_at) - Date.parse(other.created_at) || one.id - other.id;
    return [...this.entries.values()]
      .sort((one, other) => byAge(one.issue, other.issue))
      .map(({ issue, comments }) => toThread(issue, [...comments.values()].sort(byAge).map(toComment)));
  }
}
