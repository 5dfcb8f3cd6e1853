import { z } from 'zod';
import type { RepositoryClient } from './client.js';
import { queryIssue } from './graphql.js';
import { time } from './shapes.js';

// No listing shows what was deleted, so GraphQL is asked.

const account = z.object({ login: z.string() }).nullish();
const deletion = z.object({ createdAt: time.optional(), actor: account, deletedCommentAuthor: account });

/** When someone else last deleted a comment that a bot wrote on an issue; 0 for never, or where the server cannot tell. */
export async function fetchCommentDeletionTime(
  github: RepositoryClient,
  number: number,
  botLogin: string,
): Promise<number> {
  const fields = `timelineItems(last: 100, itemTypes: [COMMENT_DELETED_EVENT]) {
    nodes { ... on CommentDeletedEvent { createdAt actor { login } deletedCommentAuthor { login } } }
  }`;
  const shape = z.object({ timelineItems: z.object({ nodes: z.array(deletion.nullable()) }) });
  const nodes = (await queryIssue(github, number, fields, shape))?.timelineItems.nodes ?? [];
  // GraphQL leaves the suffix off a bot's name.
  const isBot = (user: z.output<typeof account>): boolean => user?.login === botLogin.replace(/\[bot\]$/, '');
  const times = nodes.flatMap((node) =>
    node?.createdAt && isBot(node.deletedCommentAuthor) && !isBot(node.actor)
      ? Date.parse(node.createdAt)
      : [],
  );
  return Math.max(0, ...times);
}

const failedQuery = z.object({
  errors: z.array(z.object({ type: z.string().optional(), path: z.array(z.unknown()).optional() })),
});

/** Finds, in one call, which of these issues were deleted or transferred. */
export async function fetchVanished({ client, at }: RepositoryClient, numbers: number[]): Promise<number[]> {
  const fields = numbers.map((number) => `issue${number}: issue(number: ${number}) { number }`).join(' ');
  const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
  try {
    await client.graphql(query, at);
    return [];
  } catch (error) {
    const errors = failedQuery.safeParse(error).data?.errors;
    if (!errors) throw error;
    return numbers.filter((number) =>
      errors.some(({ type, path }) => type === 'NOT_FOUND' && path?.[1] === `issue${number}`),
    );
  }
}
