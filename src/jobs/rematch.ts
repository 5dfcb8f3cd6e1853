import { setImmediate } from 'node:timers/promises';
import type { Match } from '../duplicates/match.js';
import type { Age } from '../duplicates/profile.js';
import { sqlIssueIndex } from '../store/issue-index.js';
import { matchedSince, readIssue } from '../store/issues.js';
import { readStoredThread } from '../store/threads.js';
import type { RepositoryContext } from './context.js';
import { hashOf } from './hash.js';
import { reviseIssues } from './revise.js';
import { storedRules } from './rules.js';
import { findShownMatches, findSisters } from './shown-matches.js';

// Any older issue can tip a `related` verdict, if only by making a word less rare. So for a while after an
// issue is matched, every change to an older one has it matched again, and the order of work stops mattering.
// After that, only its twins and the issues that its comment names can change it.

const SETTLING_MS = 15 * 60_000;
const MOST_ISSUES = 300;

/** Queues the check where an issue newer than the one that changed is still settling. */
export async function rematchAfter(context: RepositoryContext, method: string, changed: Age): Promise<void> {
  const { store, repository } = context;
  const newer = await matchedSince(store.db, repository.id, {
    method,
    since: Date.now() - SETTLING_MS,
    newerThan: changed,
    limit: 1,
  });
  if (newer.length > 0) await context.enqueue({ type: 'rematch', repository: repository.id });
}

/** Matches the settling issues again from the store, and triages only those whose comment would change. */
export async function rematchRecent(context: RepositoryContext): Promise<void> {
  const { store, repository } = context;
  const rules = await storedRules(context);
  const sisters = await findSisters(context, rules);
  const recent = { method: rules.method, since: Date.now() - SETTLING_MS, limit: MOST_ISSUES };

  for (const number of await matchedSince(store.db, repository.id, recent)) {
    const key = { repository_id: repository.id, number };
    const stored = await readStoredThread(store.db, key);
    const profile = await sqlIssueIndex(store.db, repository.id).get(number);
    const { record } = await readIssue(store.db, key);
    if (!stored || !profile || record.linksWithdrawn) continue;
    const matches = await findShownMatches(context, stored.thread, profile, sisters);
    if (asShown(matches) !== asShown(record.last?.matches ?? [])) await reviseIssues(context, [key]);
    await setImmediate();
  }
}

function asShown(matches: Match[]): string {
  return hashOf(matches.map((match) => ({ ...match, score: null })));
}
