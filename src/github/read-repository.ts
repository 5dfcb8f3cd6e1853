import { z } from 'zod';
import { readAll, readPage, type Client, type Page, type RepositoryClient } from './client.js';
import { Moved, nullOnStatus } from './errors.js';
import { commentShape, issueShape, repositoryRef, type GitHubComment, type GitHubIssue } from './shapes.js';

export const SETTINGS_PATH = '.github/faultline.yml';

const FULL_PAGE = 100;
const SECOND_MS = 1000;

const file = z.object({ content: z.string(), encoding: z.literal('base64') });

/** Null where there is no file; `unreadable` for a folder, or a file too large for GitHub to send inline. */
export async function fetchSettingsFile({
  client,
  at,
}: RepositoryClient): Promise<Uint8Array | 'unreadable' | null> {
  const response = await nullOnStatus([404], client.repos.getContent({ ...at, path: SETTINGS_PATH }));
  if (!response) return null;
  const { data } = file.safeParse(response.data);
  if (data) return Buffer.from(data.content, 'base64');
  // Octokit hands over an empty string when the connection breaks in the middle of a reply.
  if (typeof response.data !== 'object') throw new Error('GitHub sent no settings file');
  return 'unreadable';
}

export async function fetchLabelNames({ client, fullName }: RepositoryClient): Promise<string[]> {
  const labels = await readAll(
    client,
    `/repos/${fullName}/labels?per_page=100`,
    z.array(z.object({ name: z.string() })),
  );
  return labels.map((label) => label.name);
}

const permission = z.object({
  permission: z.string(),
  role_name: z.string().optional(),
  user: z.object({ permissions: z.object({ triage: z.boolean().optional() }).optional() }).nullish(),
});

/** Whether a user has triage permission or more. GitHub reports triage as `read`, so the role is checked too. */
export async function canTriage({ client, at }: RepositoryClient, username: string): Promise<boolean> {
  const response = await nullOnStatus(
    [404],
    client.repos.getCollaboratorPermissionLevel({ ...at, username }),
  );
  if (!response) return false;
  const granted = permission.parse(response.data);
  return (
    ['admin', 'write'].includes(granted.permission) ||
    granted.role_name === 'triage' ||
    granted.user?.permissions?.triage === true
  );
}

export async function fetchRepository({
  client,
  at,
}: RepositoryClient): Promise<z.output<typeof repositoryRef> | null> {
  const response = await nullOnStatus([301, 404], client.repos.get(at));
  return response && repositoryRef.parse(response.data);
}

/** Fetches a repository, following a rename. Throws if GitHub does not show it. */
export async function followRepository({
  client,
  at,
}: RepositoryClient): Promise<z.output<typeof repositoryRef>> {
  const response = await client.repos.get(at).catch((error: unknown) => {
    if (error instanceof Moved && error.location)
      return client.request({ method: 'GET', url: error.location });
    throw error;
  });
  return repositoryRef.parse(response.data);
}

/** A repository with its issues switched off answers 410. */
async function listing<Item>(client: Client, route: string, item: z.ZodType<Item>): Promise<Page<Item>> {
  return (await nullOnStatus([410], readPage(client, route, z.array(item)))) ?? { items: [], next: null };
}

export function listIssues(
  { client, fullName }: RepositoryClient,
  page: string | null,
): Promise<Page<GitHubIssue>> {
  return listing(
    client,
    page ?? `/repos/${fullName}/issues?state=all&sort=created&direction=asc&per_page=100`,
    issueShape,
  );
}

/** Newest first. */
export function listOpenIssues(
  { client, fullName }: RepositoryClient,
  page: string | null,
): Promise<Page<GitHubIssue>> {
  const first = `/repos/${fullName}/issues?state=open&sort=created&direction=desc&per_page=100`;
  return listing(client, page ?? first, issueShape);
}

function sinceParameter(since: number | null): string {
  return since === null ? '' : `&since=${new Date(since).toISOString().replace(/\.\d+Z$/, 'Z')}`;
}

/** Where `listComments` starts, for those that changed at or after a time. */
export function commentsSince({ fullName }: RepositoryClient, since: number | null): string {
  return `/repos/${fullName}/issues/comments?sort=updated&direction=asc&per_page=${FULL_PAGE}${sinceParameter(since)}`;
}

/**
 * A page of all the repository's comments, by their last change. Pages overlap.
 *
 * GitHub's listing ends, or answers 422, at a depth of some 30,000, and a comment that is edited meanwhile shifts its
 * numbered pages. So each page starts the listing again, from the time at which the last one ended.
 */
export async function listComments(
  github: RepositoryClient,
  position: string | null,
): Promise<Page<GitHubComment>> {
  const saved = new URLSearchParams(position?.split('?')[1]);
  // An earlier release saved positions in the order of creation.
  if (position === null || saved.get('sort') !== 'updated')
    return listComments(github, commentsSince(github, null));
  const since = saved.has('since') ? Date.parse(saved.get('since') ?? '') : -Infinity;
  const tooDeep = Number(saved.get('page')) > 1 ? [422] : [];
  const page = await nullOnStatus(tooDeep, listing(github.client, position, commentShape));
  const items = page?.items ?? [];
  const last = items.at(-1);
  if (page && page.next === null && items.length < FULL_PAGE) return page;

  // A second early, since GitHub describes `since` as "after".
  const reached = last ? Date.parse(last.updated_at ?? last.created_at) - SECOND_MS : since;
  if (reached > since) return { items, next: commentsSince(github, reached) };
  // Every comment on this page has the same time, as after an import. Follow the page links, then skip that second.
  return { items, next: page?.next ?? commentsSince(github, since + SECOND_MS) };
}

/** Lists newest first, so that an issue that changes during paging causes a repeat and never hides another issue. */
export function listUpdatedIssues(
  { client, fullName }: RepositoryClient,
  since: number | null,
  page: string | null,
): Promise<Page<GitHubIssue>> {
  const first = `/repos/${fullName}/issues?state=all&sort=updated&direction=desc&per_page=100`;
  return listing(client, page ?? first + sinceParameter(since), issueShape);
}

export async function listOpenIssuesBy(
  { client, fullName }: RepositoryClient,
  login: string,
): Promise<GitHubIssue[]> {
  const route = `/repos/${fullName}/issues?state=open&per_page=100&creator=${encodeURIComponent(login)}`;
  return (await listing(client, route, issueShape)).items.filter((issue) => issue.user?.login === login);
}
