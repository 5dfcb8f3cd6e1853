import { z } from 'zod';
import type { LabelDefinition } from '../triage/labels/labels.js';
import type { RepositoryClient } from './client.js';
import { nullOnStatus } from './errors.js';

export async function postComment(
  { client, at }: RepositoryClient,
  number: number,
  body: string,
): Promise<number> {
  const { data } = await client.issues.createComment({ ...at, issue_number: number, body });
  return z.object({ id: z.number() }).parse(data).id;
}

export async function editComment({ client, at }: RepositoryClient, id: number, body: string): Promise<void> {
  await client.issues.updateComment({ ...at, comment_id: id, body });
}

export async function deleteComment({ client, at }: RepositoryClient, id: number): Promise<void> {
  await nullOnStatus([404], client.issues.deleteComment({ ...at, comment_id: id }));
}

/** GitHub keeps one reaction of a kind for each account, so this can be repeated. */
export async function react(
  { client, at }: RepositoryClient,
  commentId: number,
  content: '+1' | 'confused',
): Promise<void> {
  await nullOnStatus(
    [404],
    client.reactions.createForIssueComment({ ...at, comment_id: commentId, content }),
  );
}

export async function addLabels(
  { client, at }: RepositoryClient,
  number: number,
  labels: string[],
): Promise<void> {
  await client.issues.addLabels({ ...at, issue_number: number, labels });
}

export async function removeLabel(
  { client, at }: RepositoryClient,
  number: number,
  name: string,
): Promise<void> {
  await nullOnStatus([404], client.issues.removeLabel({ ...at, issue_number: number, name }));
}

/** 422 says that it exists already. */
export async function createLabel({ client, at }: RepositoryClient, label: LabelDefinition): Promise<void> {
  await nullOnStatus([422], client.issues.createLabel({ ...at, ...label }));
}

/** `originalId` is the original's id, not its number. */
export async function closeAsDuplicate(
  { client, at }: RepositoryClient,
  number: number,
  originalId: number,
): Promise<void> {
  const reason = { state: 'closed', state_reason: 'duplicate', duplicate_issue_id: originalId } as const;
  await client.issues.update({ ...at, issue_number: number, ...reason });
}

export async function openIssue(
  { client, at }: RepositoryClient,
  title: string,
  body: string,
): Promise<number> {
  const { data } = await client.issues.create({ ...at, title, body });
  return z.object({ number: z.number() }).parse(data).number;
}

export async function editIssue(
  { client, at }: RepositoryClient,
  number: number,
  body: string,
): Promise<void> {
  await client.issues.update({ ...at, issue_number: number, body });
}

export async function closeAsCompleted({ client, at }: RepositoryClient, number: number): Promise<void> {
  await client.issues.update({ ...at, issue_number: number, state: 'closed', state_reason: 'completed' });
}
