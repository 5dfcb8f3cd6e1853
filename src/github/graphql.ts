import { z } from 'zod';
import type { RepositoryClient } from './client.js';
import { isDenied } from './errors.js';

/** GitHub answers 200 to a query that fails. Octokit then throws this. */
const failedQuery = z.object({
  errors: z.array(z.object({ type: z.string().optional() })),
});

/**
 * Asks GraphQL for some fields of an issue. Returns null if the server has no GraphQL, lacks a field or denies access.
 * A temporary failure, such as a rate limit, is thrown.
 */
export async function queryIssue<Fields>(
  { client, at }: RepositoryClient,
  number: number,
  fields: string,
  shape: z.ZodType<Fields>,
): Promise<Fields | null> {
  const query = `query($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { issue(number: $number) { ${fields} } }
  }`;
  try {
    const reply = await client.graphql(query, { ...at, number });
    return (
      z.object({ repository: z.object({ issue: shape }) }).safeParse(reply).data?.repository.issue ?? null
    );
  } catch (error) {
    const errors = failedQuery.safeParse(error).data?.errors;
    if (errors ? errors.some(({ type }) => type?.startsWith('RATE_LIMIT')) : !isDenied(error)) throw error;
    return null;
  }
}
