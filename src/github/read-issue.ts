import { z } from 'zod';
import type { IssueEvent } from '../triage/snapshot.js';
import { readAll, type RepositoryClient } from './client.js';
import { nullOnStatus } from './errors.js';
import { commentShape, issueShape, time, user, type GitHubComment, type GitHubIssue } from './shapes.js';

/** GitHub closes a thread to comments at 2,500. */
const MOST_PAGES = 30;

const eventShape = z.object({
  id: z.number(),
  event: z.string(),
  actor: user,
  created_at: time,
  label: z.object({ name: z.string().nullable() }).nullish(),
  commit_id: z.string().nullish(),
  commit_url: z.string().nullish(),
});

/** Null where the issue was deleted or transferred, or its repository renamed or taken from us. */
export async function fetchIssue(
  { client, at }: RepositoryClient,
  number: number,
): Promise<GitHubIssue | null> {
  const response = await nullOnStatus([301, 404, 410], client.issues.get({ ...at, issue_number: number }));
  return response && issueShape.parse(response.data);
}

export function fetchComments(
  { client, fullName }: RepositoryClient,
  number: number,
): Promise<GitHubComment[]> {
  const route = `/repos/${fullName}/issues/${number}/comments?per_page=100`;
  return readAll(client, route, z.array(commentShape), MOST_PAGES);
}

/** Oldest first. */
export async function fetchRawEvents(
  { client, fullName }: RepositoryClient,
  number: number,
): Promise<z.output<typeof eventShape>[]> {
  const route = `/repos/${fullName}/issues/${number}/events?per_page=100`;
  return (await nullOnStatus([404], readAll(client, route, z.array(eventShape), MOST_PAGES))) ?? [];
}

export async function fetchEvents(
  github: RepositoryClient,
  number: number,
  botLogin: string,
): Promise<IssueEvent[]> {
  return (await fetchRawEvents(github, number)).map(({ id, event, actor, created_at, label }) => ({
    id,
    type: event,
    label: label?.name ?? null,
    isOurs: actor?.login === botLogin,
    at: Date.parse(created_at),
  }));
}

/** When an account gave a comment each of its reactions. */
export async function fetchReactionTimes(
  { client, fullName }: RepositoryClient,
  commentId: number,
  login: string,
): Promise<Map<string, number>> {
  const route = `/repos/${fullName}/issues/comments/${commentId}/reactions?per_page=100`;
  const shape = z.array(z.object({ content: z.string(), user, created_at: time }));
  const reactions = (await nullOnStatus([404], readAll(client, route, shape, MOST_PAGES))) ?? [];
  const given = reactions.filter((reaction) => reaction.user?.login === login);
  return new Map(given.map(({ content, created_at }) => [content, Date.parse(created_at)]));
}
