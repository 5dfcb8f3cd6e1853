import { z } from 'zod';
import { readPage, type Page, type RepositoryClient } from './client.js';
import { nullOnStatus, nullIfDenied } from './errors.js';
import { time } from './shapes.js';

export interface Release {
  tag: string;
  publishedAt: number;
}

const releaseShape = z.object({
  tag_name: z.string(),
  draft: z.boolean().optional(),
  published_at: time.nullish(),
});
const comparisonShape = z.object({ status: z.enum(['ahead', 'identical', 'behind', 'diverged']) });
const RELATIONS = { ahead: 'holds', identical: 'holds', behind: 'precedes', diverged: 'diverged' } as const;

/** One page of the published releases, about newest first. Empty where we may not read them. */
export async function listReleases(
  { client, fullName }: RepositoryClient,
  address: string | null,
): Promise<Page<Release>> {
  const route = address ?? `/repos/${fullName}/releases?per_page=100`;
  const page = await nullIfDenied(readPage(client, route, z.array(releaseShape)));
  const items = (page?.items ?? []).flatMap(({ tag_name, draft, published_at }) =>
    published_at && !draft ? { tag: tag_name, publishedAt: Date.parse(published_at) } : [],
  );
  return { items, next: page?.next ?? null };
}

/** Whether a tag contains a commit, precedes it or has diverged from it. Null if GitHub cannot compare the two. */
export async function compareWithTag(
  { client, at }: RepositoryClient,
  commit: string,
  tag: string,
): Promise<(typeof RELATIONS)[keyof typeof RELATIONS] | null> {
  const call = client.repos.compareCommitsWithBasehead({
    ...at,
    basehead: `${commit}...${tag}`,
    per_page: 1,
  });
  const response = await nullIfDenied(nullOnStatus([422], call));
  return response && RELATIONS[comparisonShape.parse(response.data).status];
}
