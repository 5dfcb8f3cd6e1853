import { redactThread } from '../../analysis/redact-thread.js';
import { openedAt, type Thread } from '../../analysis/thread.js';
import { NO_LINKS } from '../../duplicates/issue-facts.js';
import { toComment, toThread } from '../../github/normalise.js';
import { fetchComments, fetchEvents } from '../../github/read-issue.js';
import type { GitHubIssue } from '../../github/shapes.js';
import type { StoredIssue } from '../../store/issues.js';
import { knownTextsOf } from '../../store/known-texts.js';
import { rememberedIn } from '../../store/remembered.js';
import { readStoredThread } from '../../store/threads.js';
import { isReply } from '../../triage/comment/marker.js';
import { recallDeletedComment } from '../../triage/recall.js';
import { snapshotOf, type Snapshot } from '../../triage/snapshot.js';
import type { Configuration } from '../configuration.js';
import type { Host } from '../host.js';
import { refreshIndex } from '../indexing.js';
import { isOurComment, isOurIssue } from '../ours.js';
import { mayHideSummary, withOtherRuns } from '../workflow/other-runs.js';
import { readArtifacts } from './artifacts.js';
import { withClosing } from './closing.js';
import { readNewCommands } from './commands.js';
import { withVerifiedRoles } from './roles.js';

/** Reads all that triage needs, from GitHub and the store. Null for what we never triage. */
export async function readSnapshot(
  host: Host,
  configuration: Configuration,
  row: StoredIssue,
  issue: GitHubIssue,
): Promise<{
  snapshot: Snapshot;
  awaitsArtifact: boolean;
  mayBeStale: boolean;
  mayGetSummary: boolean;
} | null> {
  const { github, botLogin, store, repository, workflow } = host;
  const { settings, settingsText, isValid } = configuration;
  if (isOurIssue(host, issue) || (issue.pull_request && !settings.features.pull_requests)) return null;
  // Reindex first, so that the effect of an upgrade is not mistaken for a change to the issue.
  if (row.seen_at > 0) await refreshIndex(host, configuration, issue.number);

  const readAt = host.clock();
  const listed = await fetchComments(github, issue.number);
  const ours = listed.filter((comment) => isOurComment(host, comment)).map(toComment);
  const theirs = listed.filter((comment) => !isOurComment(host, comment)).map(toComment);
  const ownComments = ours.filter(({ body }) => !isReply(body));

  const previous = await readStoredThread(store.db, row);
  const bare = await withClosing(host, toThread(issue, theirs), previous?.thread);
  const earlier = previous && { thread: previous.thread, wasTriaged: row.seen_at > 0 };
  const artifacts = await readArtifacts(host, configuration, bare, earlier);
  const attachments = artifacts.map(({ attachment }) => attachment);
  const thread = await withVerifiedRoles(host, configuration, masked(host, { ...bare, attachments }));

  // An issue with our comment is live too, such as a transferred one, because we must keep that comment up to date.
  const isNew = repository.live_from !== null && openedAt(thread) > repository.live_from;
  const isLive = row.is_live === 1 || isNew || ownComments.length > 0;
  const needsEvents =
    isLive ||
    workflow !== undefined ||
    row.commands_from !== null ||
    theirs.some(({ body }) => /\/faultline/i.test(body));
  const remembered = { ...rememberedIn(row, thread), isLive };
  const knownTexts = remembered.rulings.length > 0 ? await knownTextsOf(store.db, repository.id) : [];
  const asRemembered = snapshotOf(thread, settings, {
    events: needsEvents ? await fetchEvents(github, issue.number, botLogin) : [],
    ownComments,
    ownReplies: ours.filter(({ body }) => isReply(body)),
    remembered,
    links: previous?.links ?? NO_LINKS,
    knownCommentIds: knownTexts
      .filter(({ number }) => number === issue.number)
      .map((known) => known.comment_id),
    openedAt: openedAt(thread),
    readAt,
    settingsText,
    repositoryUrl: `${host.webUrl}/${repository.full_name}`,
    mayWrite: isValid && !settings.dry_run && !issue.locked && !workflow?.isDryRun,
  });
  const snapshot = workflow
    ? await withOtherRuns(host, configuration, asRemembered, { row, issue })
    : asRemembered;

  // Under broken settings, commands wait until the file is mended.
  const newCommands = isValid
    ? await readNewCommands(host, snapshot, { row, listed, previous: previous?.thread })
    : [];
  return {
    snapshot: { ...snapshot, newCommands, remembered: recallDeletedComment(snapshot) },
    awaitsArtifact: artifacts.some(({ state }) => state === 'try-again'),
    mayGetSummary: !mayHideSummary(host, listed),
    mayBeStale: listed.length !== (issue.comments ?? listed.length),
  };
}

function masked(host: Host, whole: Thread): Thread {
  const { thread, wasCut } = redactThread(whole);
  if (wasCut) {
    host.log.warn('left out part of this thread: it is past the limits on size');
    host.onCutThread();
  }
  return thread;
}
