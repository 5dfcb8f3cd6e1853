import { findMatches } from '../duplicates/find-matches.js';
import type { Match } from '../duplicates/match.js';
import { profileIssue } from '../duplicates/profile.js';
import { forRepository } from '../github/client.js';
import { fetchRepository } from '../github/read-repository.js';
import { sqlIssueIndex } from '../store/issue-index.js';
import { readIssue, updateIssue, type IssueKey } from '../store/issues.js';
import { knownTextsOf } from '../store/known-texts.js';
import { findRepository, updateRepository, type Repository } from '../store/repositories.js';
import { openedAt, readStoredThread, saveThread } from '../store/threads.js';
import { isSameBug } from '../triage/decide.js';
import { issueFacts, type Links } from '../triage/issue-facts.js';
import { containsText, knownMatch, reportText } from '../triage/known-text.js';
import { isByReporter } from '../triage/thread.js';
import { hashOf } from './hash.js';
import { refreshIndex } from './indexing.js';
import type { Visit } from './visit.js';

export interface Matching {
  /** Those that may be shown. */
  matches: Match[];
  /** Of the inputs, and no other: while they stay the same, so do the matches, through any upgrade. */
  hash: string;
  revision: number;
  keyOf(match: Match): IssueKey;
}

/**
 * Indexes the issue, then looks for older twins. In that order, of two twins handled at once, either the newer
 * finds the older, or the older finds the newer and has it triaged again.
 */
export async function indexAndMatch(visit: Visit): Promise<Matching> {
  const { thread, analysis, rules, stored, store, key } = visit;
  const { duplicateOf, notDuplicateOf, linksWithdrawn, last } = stored.record;
  const links: Links = { duplicateOf, notDuplicateOf, linkedTo: visit.linkedTo };
  await index(visit, links);

  // Read again: the revision must be no newer than the index that we are about to search, and no older than our own entry.
  const { revision } = await readIssue(store.db, key);
  const sisters = await findSisters(visit);
  const report = [
    thread.title,
    thread.body,
    thread.comments.filter((comment) => isByReporter(comment, thread)),
    thread.attachments,
  ];
  const hash = hashOf(
    report,
    analysis.documents.length,
    analysis.witnesses.length,
    revision,
    rules.settingsText,
    linksWithdrawn,
  );

  let matches = last?.matchesHash === hash ? last.matches : null;
  if (!matches) {
    await updateIssue(store.db, key, { decided_with: rules.method });
    matches = linksWithdrawn ? [] : await findShownMatches(visit, links, sisters);
  }

  const linkedTo = matches.find((match) => isSameBug(match) && match.repository === null)?.number ?? null;
  if (linkedTo !== links.linkedTo) await index(visit, { ...links, linkedTo });
  visit.linkedTo = linkedTo;
  const keyOf = ({ repository, number }: Match): IssueKey => ({
    repository_id: sisters.find((sister) => sister.full_name === repository)?.id ?? key.repository_id,
    number,
  });
  return { matches, hash, revision, keyOf };
}

async function index(visit: Visit, links: Links): Promise<void> {
  const { thread, analysis, rules, store, repository } = visit;
  if (thread.isPullRequest) return;
  await saveThread(store.db, repository.id, thread, links);
  await refreshIndex(visit, rules, thread.number, analysis);
}

async function findSisters({ rules, store, repository }: Visit): Promise<Repository[]> {
  const sisters: Repository[] = [];
  for (const name of rules.settings.sister_repositories) {
    const sister = await findRepository(store.db, name, repository.installation_id);
    if (sister && !sister.is_private && ![repository, ...sisters].some(({ id }) => id === sister.id))
      sisters.push(sister);
  }
  return sisters;
}

async function findShownMatches(visit: Visit, links: Links, sisters: Repository[]): Promise<Match[]> {
  const { thread, analysis, store, repository } = visit;
  const profile = profileIssue(issueFacts(thread, analysis, openedAt(thread), links));
  const sisterIndexes = sisters.map(({ id, full_name }) => ({
    repository: full_name,
    index: sqlIssueIndex(store.db, id),
  }));
  const ranked = await findMatches(profile, sqlIssueIndex(store.db, repository.id), sisterIndexes);
  const shown = ranked.filter((match) => match.verdict !== 'similar');

  // The delivery that says a sister went private may still be on its way, so ask before quoting from one.
  for (const sister of sisters.filter(({ full_name }) =>
    shown.some((match) => match.repository === full_name),
  )) {
    const current = await fetchRepository(forRepository(visit.client, sister.full_name));
    if (current?.id === sister.github_id && !current.private) continue;
    await updateRepository(store.db, sister.id, { is_private: 1 });
    return findShownMatches(
      visit,
      links,
      sisters.filter((other) => other !== sister),
    );
  }

  const home = await findKnownHome(visit);
  return home ? [home] : shown;
}

/** A maintainer's `/faultline known` outranks whatever we would find. */
async function findKnownHome({ thread, store, repository }: Visit): Promise<Match | null> {
  const known = (await knownTextsOf(store.db, repository.id)).filter(
    ({ number, since }) => number !== thread.number && since <= openedAt(thread),
  );
  const report = known.length > 0 ? reportText(thread) : '';
  for (const { text, number } of known.filter((candidate) => containsText(report, candidate.text))) {
    const home = await readStoredThread(store.db, { repository_id: repository.id, number });
    if (home && (home.opened_at - openedAt(thread) || number - thread.number) < 0)
      return knownMatch(home.thread, thread, text);
  }
  return null;
}
