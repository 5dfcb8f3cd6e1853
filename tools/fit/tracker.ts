import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { profileIssue, type IssueProfile } from '../../src/duplicates/profile.js';
import { parseExport } from '../parse-export.js';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { analyseThread } from '../../src/analysis/analyse.js';
import { issueFacts, NO_LINKS } from '../../src/duplicates/issue-facts.js';
import { redactThread } from '../../src/analysis/redact-thread.js';

const recordSchema = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string().nullish(),
  created_at: z.string().nullish(),
  author: z.unknown().optional(),
  duplicate_of: z.int().nullish(),
});

export interface Tracker {
  /** Oldest first, from titles, bodies and authors alone: comments and states would give the answer away. */
  profiles: IssueProfile[];
  /** One number for all the issues that maintainers joined by duplicate links. */
  groupOf(number: number): number;
}

/** Reads JSON Lines of issues, gzipped or not, in which a marked duplicate has `duplicate_of`. */
export async function readTracker(path: string): Promise<Tracker> {
  const bytes = readFileSync(path);
  const lines = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n').filter(Boolean);
  const records = lines.map((line) => recordSchema.parse(JSON.parse(line)));

  const parents = new Map<number, number>();
  const groupOf = (number: number): number => {
    const parent = parents.get(number);
    return parent === undefined ? number : groupOf(parent);
  };
  for (const { number, duplicate_of: original } of records) {
    if (original && groupOf(number) !== groupOf(original)) parents.set(groupOf(number), groupOf(original));
  }

  const catalogue = await loadCatalogue();
  let openedAt = 0;
  const profiles = parseExport(JSON.stringify(records), path).threads.map((exported) => {
    const { thread } = redactThread(exported);
    openedAt = Math.max(openedAt + 1, Date.parse(thread.createdAt ?? '') || 0);
    return profileIssue(issueFacts(thread, analyseThread(thread, catalogue), openedAt, NO_LINKS));
  });
  return { profiles, groupOf };
}
