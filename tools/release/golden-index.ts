import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { profileIssue } from '../../src/duplicates/profile.js';
import { parseExport } from '../parse-export.js';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { analyseThread } from '../../src/analysis/analyse.js';
import { issueFacts, NO_LINKS } from '../../src/duplicates/issue-facts.js';
import { redactThread } from '../../src/analysis/redact-thread.js';

const FOLDER = 'test/fixtures/golden';

export const goldenPath = (methodVersion: number): string => `${FOLDER}/method-${methodVersion}.json`;

/** A digest of all that the index would hold of each issue of the golden corpus, by its number. */
export async function indexDigests(): Promise<Record<string, string>> {
  const catalogue = await loadCatalogue(`${FOLDER}/signatures`);
  const { threads } = parseExport(readFileSync(`${FOLDER}/issues.jsonl`, 'utf8'), 'the golden corpus');
  return Object.fromEntries(
    threads.map((exported) => {
      const { thread } = redactThread(exported);
      const profile = profileIssue(issueFacts(thread, analyseThread(thread, catalogue), 0, NO_LINKS));
      return [thread.number, createHash('sha256').update(JSON.stringify(profile)).digest('hex').slice(0, 12)];
    }),
  );
}
