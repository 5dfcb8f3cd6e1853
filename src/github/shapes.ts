import { z } from 'zod';

// The parts of GitHub's replies and deliveries that we read.

export const time = z.string().refine((text) => !Number.isNaN(Date.parse(text)), 'not a time');

export const user = z.object({ login: z.string(), type: z.string().optional() }).nullish();

const fullName = z.string().regex(/^[\w.-]+\/[\w.-]+$/);

export const repositoryRef = z.object({
  id: z.number(),
  full_name: fullName,
  private: z.boolean().default(true),
});

const writing = {
  id: z.number(),
  body: z.string().nullish(),
  user,
  author_association: z.string().nullish(),
  created_at: time,
};

export const issueShape = z.object({
  ...writing,
  number: z.number(),
  title: z.string(),
  state: z.string(),
  state_reason: z.string().nullish(),
  closed_at: time.nullish(),
  updated_at: time,
  /** The number of comments. */
  comments: z.number().optional(),
  locked: z.boolean().default(false),
  labels: z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])),
  pull_request: z.unknown().optional(),
});
export type GitHubIssue = z.output<typeof issueShape>;

/** GraphQL's `Issue.duplicateOf`. */
export const duplicateOfShape = z.object({
  number: z.int().positive(),
  repository: z.object({ nameWithOwner: fullName, isPrivate: z.boolean().optional() }).nullish(),
});
export type GitHubDuplicateOf = z.output<typeof duplicateOfShape>;

export const commentShape = z.object({
  ...writing,
  updated_at: time.optional(),
  issue_url: z.string().optional(),
  reactions: z.object({ '+1': z.number(), confused: z.number().optional() }).optional(),
});
export type GitHubComment = z.output<typeof commentShape>;
