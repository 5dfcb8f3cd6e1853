import { isByReporter, type Thread, type ThreadComment } from '../../analysis/thread.js';
import { forRepository } from '../../github/client.js';
import { fetchIssue, fetchReactionTimes } from '../../github/read-issue.js';
import { canTriage } from '../../github/read-repository.js';
import type { GitHubComment } from '../../github/shapes.js';
import { sqlIssueIndex } from '../../store/issue-index.js';
import type { StoredIssue } from '../../store/issues.js';
import { allThreads } from '../../store/threads.js';
import {
  lookUpCommands,
  type CommandComment,
  type CommandStanding,
  type Original,
} from '../../triage/commands/look-up.js';
import { readCommands } from '../../triage/commands/parse.js';
import type { IssueReference } from '../../triage/commands/reference.js';
import { postedSuggestion } from '../../triage/commands/suggestion.js';
import { originalShownIn } from '../../triage/comment/links.js';
import type { Snapshot } from '../../triage/snapshot.js';
import type { Host } from '../host.js';
import { findSisters, isStillPublic } from '../stored-tracker.js';
import { readMembers, readOpenReports } from './group.js';

interface Seen {
  row: StoredIssue;
  /** The comments as GitHub lists them. */
  listed: GitHubComment[];
  /** The thread as we last stored it. */
  previous: Thread | undefined;
}

/** Reads the commands that we have not handled yet, with their authors' rights and the issues that they name. */
export function readNewCommands(host: Host, snapshot: Snapshot, seen: Seen): Promise<CommandComment[]> {
  const { github, store, repository } = host;
  const { thread, remembered } = snapshot;
  const unread = thread.comments.filter(({ id }) => !remembered.rulings.some(({ source }) => source === id));
  return lookUpCommands(thread, unread, {
    repositoryUrl: snapshot.repositoryUrl,
    standingOf: (comment) => standingOf(host, snapshot, seen, comment),
    canTriage: async ({ author: { login } }) => login !== null && canTriage(github, login),
    findOriginal: (named) => findOriginal(host, snapshot, named),
    // The Action may not remember the run that suggested the original, so it reads it from our comment.
    suggestion: () =>
      Promise.resolve(
        host.workflow ? originalShownIn(snapshot.ownComments[0]?.body ?? '') : postedSuggestion(snapshot),
      ),
    async groupTest() {
      const members = new Set((await readMembers(host, thread.number)).map(({ number }) => number));
      return ({ number }) => members.has(number);
    },
    openReports: (at) => readOpenReports(host, snapshot, at),
    allThreads: () => allThreads(store.db, repository.id),
  });
}

async function findOriginal(
  host: Host,
  { settings }: Snapshot,
  { repository, number }: IssueReference,
): Promise<Original | null> {
  const sisters = repository === null ? [] : await findSisters(host, settings);
  const sister = sisters.find(({ full_name }) => full_name.toLowerCase() === repository?.toLowerCase());
  if (repository !== null && !(sister && (await isStillPublic(host, sister)))) return null;
  const issue = await fetchIssue(
    sister ? forRepository(host.github.client, sister.full_name) : host.github,
    number,
  );
  if (!issue || issue.pull_request) return null;
  const profile = await sqlIssueIndex(host.store.db, (sister ?? host.repository).id).get(number);
  return { id: issue.id, duplicateOf: profile?.duplicateOf ?? null };
}

/** Whether a command comment is new, was already carried out, or must be ignored. */
async function standingOf(
  { github, repository, botLogin, workflow }: Host,
  { thread, events, settings, mayWrite }: Snapshot,
  { row, listed, previous }: Seen,
  given: ThreadComment,
): Promise<CommandStanding> {
  const { id, createdAt, author } = given;
  const writtenAt = Date.parse(createdAt ?? '');
  const { updated_at, reactions } = listed.find((comment) => comment.id === id) ?? {};
  const editedAt = Date.parse(updated_at ?? '') || writtenAt;
  // A command from before a transfer was meant for another repository.
  if (writtenAt < (events.findLast(({ type }) => type === 'transferred')?.at ?? 0)) return 'void';

  // If the store has no record, our own thumbs-up shows that the command was carried out.
  const mayBeAnswered = workflow
    ? reactions?.['+1'] || reactions?.confused
    : row.record === null && reactions?.['+1'];
  const answers = mayBeAnswered ? await fetchReactionTimes(github, id, botLogin) : null;
  const acceptedAt = answers?.get('+1');
  if (acceptedAt !== undefined) {
    if (!workflow) return editedAt <= acceptedAt ? 'accepted' : 'void';
    // Another workflow could have added the thumbs-up, so check the author's rights. That also makes an edit harmless.
    const isEntitled =
      isByReporter(given, thread) || (author.login !== null && (await canTriage(github, author.login)));
    return isEntitled ? 'accepted' : 'void';
  }
  // Another run refused it, or found the issue locked.
  if (
    workflow &&
    (answers?.has('confused') || events.some(({ type, at }) => type === 'unlocked' && at >= writtenAt))
  )
    return 'void';

  const before = previous?.comments.find((comment) => comment.id === id);
  const isEditedIn = editedAt > writtenAt || (before !== undefined && readCommands(before.body).length === 0);
  // It seems to predate the installation, but GitHub's clock may differ from ours. Its delivery may still show that it
  // is new.
  if (writtenAt < Math.min(repository.added_at, row.commands_from ?? Infinity)) return 'undecided';
  return mayWrite && settings.features.commands && !isEditedIn ? 'new' : 'void';
}
