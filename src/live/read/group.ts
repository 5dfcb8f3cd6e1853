import { findMembers } from '../../duplicates/group.js';
import type { IssueProfile } from '../../duplicates/profile.js';
import { closingCommandIds } from '../../store/follow-ups.js';
import { storedChildren } from '../../store/group-members.js';
import { sqlIssueIndex } from '../../store/issue-index.js';
import { readIssue, type StoredIssue } from '../../store/issues.js';
import { rememberedIn } from '../../store/remembered.js';
import { issuesShowing } from '../../store/shown-issues.js';
import { readStoredThread } from '../../store/threads.js';
import { belongsTo } from '../../triage/closing.js';
import type { OpenReports } from '../../triage/commands/look-up.js';
import { isSummaryAlone } from '../../triage/comment/summary.js';
import { isSkipped } from '../../triage/decide.js';
import { overridesOf } from '../../triage/overrides.js';
import { snapshotOf, type Snapshot } from '../../triage/snapshot.js';
import type { Host } from '../host.js';

/** Adds what matters if the issue is an original: its running `close-duplicates` commands, and whether it is live. */
export async function withGroup({ store }: Host, row: StoredIssue, snapshot: Snapshot): Promise<Snapshot> {
  const {
    remembered,
    ownComments: [comment],
  } = snapshot;
  // Our comment normally shows that an issue is live. A summary does not, since an original of any age can get one.
  const isOnlySummarised =
    comment !== undefined &&
    row.is_live === 0 &&
    (isSummaryAlone(comment.body) || (snapshot.summary !== null && row.record !== null));
  return {
    ...snapshot,
    remembered: { ...remembered, isLive: remembered.isLive && !isOnlySummarised },
    closingCommandIds: remembered.rulings.length > 0 ? await closingCommandIds(store.db, row) : [],
  };
}

export async function readMembers({ store, repository }: Host, number: number): Promise<IssueProfile[]> {
  const original = await sqlIssueIndex(store.db, repository.id).get(number);
  return original ? findMembers(original, storedChildren(store.db, repository.id)) : [];
}

/** The group's open reports from before `at`. Only those on which we posted the link may be closed. */
export async function readOpenReports(
  host: Host,
  { thread: original, settings }: Snapshot,
  at: number,
): Promise<OpenReports> {
  const { store, repository } = host;
  const members = await readMembers(host, original.number);
  const open = members.filter(({ state, openedAt }) => state === 'open' && openedAt <= at);
  const shownBy = await issuesShowing(store.db, { repository_id: repository.id, number: original.number });
  const showing = new Set(shownBy.map(({ number }) => number));
  const closable: number[] = [];
  for (const { number } of open) {
    const key = { repository_id: repository.id, number };
    const thread = (await readStoredThread(store.db, key))?.thread;
    if (!thread || isSkipped(thread, settings)) continue;
    const row = await readIssue(store.db, key);
    const remembered = rememberedIn(row, thread);
    const overrides = overridesOf(snapshotOf(thread, settings, { remembered }));
    const wasPosted = remembered.commentPosted && settings.features.duplicates;
    // If another run of the Action triaged the report, our comment is the only evidence of the link.
    const isLinked =
      row.record === null
        ? showing.has(number) && settings.features.duplicates
        : wasPosted && belongsTo(original.number, remembered.last?.matches ?? [], overrides);
    if (isLinked) closable.push(number);
  }
  return { closable, spared: open.length - closable.length };
}
