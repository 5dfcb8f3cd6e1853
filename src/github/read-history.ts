import { z } from 'zod';
import { readPage, type Page, type RepositoryClient } from './client.js';
import { listIssues } from './read-repository.js';
import { commentShape, type GitHubComment, type GitHubIssue } from './shapes.js';

export function listNewestIssues(github: RepositoryClient, page: string | null): Promise<Page<GitHubIssue>> {
  return listIssues(
    github,
    page ?? `/repos/${github.fullName}/issues?state=all&sort=created&direction=desc&per_page=100`,
  );
}

export function listNewestComments(
  { client, fullName }: RepositoryClient,
  page: string | null,
): Promise<Page<GitHubComment>> {
  const first = `/repos/${fullName}/issues/comments?sort=created&direction=desc&per_page=100`;
  return readPage(client, page ?? first, z.array(commentShape));
}

export interface Pages<Item> {
  items: Item[];
  calls: number;
  /** False if reading stopped at the `mostCalls` limit. */
  isWhole: boolean;
}

/** Reads a listing to its end, or to the first page whose last item is `enough`. */
export async function readPages<Item>(
  read: (next: string | null) => Promise<Page<Item>>,
  mostCalls: number,
  enough: (last: Item) => boolean = () => false,
): Promise<Pages<Item>> {
  const items: Item[] = [];
  let next: string | null = null;
  for (let calls = 1; calls <= mostCalls; calls++) {
    const page: Page<Item> = await read(next);
    items.push(...page.items);
    next = page.next;
    const last = items.at(-1);
    if (next === null || (last !== undefined && enough(last))) return { items, calls, isWhole: true };
  }
  return { items, calls: Math.max(0, mostCalls), isWhole: false };
}
