import { fetchIssue } from '../github/read-issue.js';
import { readIssue, updateIssue } from '../store/issues.js';
import { readSummary } from '../store/summaries.js';
import type { GroupClosing } from '../triage/closing.js';
import { triage } from '../triage/triage.js';
import { apply } from './apply.js';
import { loadConfiguration } from './configuration.js';
import type { Host } from './host.js';
import { forgetIssue } from './indexing.js';
import { withGroup } from './read/group.js';
import { readSnapshot } from './read/snapshot.js';
import { storedTracker } from './stored-tracker.js';
import { noteSummaryWritten } from './summaries.js';

/** `missing`: GitHub does not show the issue. `incomplete`: it is triaged, but a file that it links to may be readable later. */
export type TriageOutcome = 'done' | 'missing' | 'incomplete';

/** Reads an issue as it stands now, decides what it should carry, and writes the difference. */
export async function triageIssue(
  host: Host,
  number: number,
  closing: GroupClosing | null = null,
): Promise<TriageOutcome> {
  const startedAt = host.clock();
  const row = await readIssue(host.store.db, { repository_id: host.repository.id, number });
  if (row.is_gone) return forgetIssue(host, row).then(() => 'done');
  const issue = await fetchIssue(host.github, number);
  if (!issue) return 'missing';
  const configuration = await loadConfiguration(host);

  const read = await readSnapshot(host, configuration, row, issue);
  let mayBeStale = false;
  if (read) {
    const tracker = storedTracker(host, configuration);
    const summary = await readSummary(host.store.db, row);
    const snapshot = await withGroup(host, row, {
      ...read.snapshot,
      closing,
      summary: read.mayGetSummary ? (summary?.text ?? null) : null,
    });
    const plan = await triage(snapshot, { catalogue: configuration.catalogue, tracker });
    if (plan.result.analysis.documents.some(({ cut }) => cut)) {
      host.log.warn('kept only an excerpt of a text with too many lines');
      host.onCutThread();
    }
    await apply(host, row, snapshot, plan);
    // GitHub's events and its list of comments can both lag behind the issue.
    const isLabelGone = plan.remembered.rejectedLabels.length > snapshot.remembered.rejectedLabels.length;
    mayBeStale = isLabelGone || read.mayBeStale;
    if (summary) await noteSummaryWritten(host, summary, snapshot, plan);
    await host.workflow?.onTriaged(snapshot, plan);
  }

  // Storing a time just before the last change makes the next catch-up look at the issue once more.
  const updatedAt = Date.parse(issue.updated_at);
  const looksAgain = mayBeStale && row.seen_at !== updatedAt - 1;
  await updateIssue(host.store.db, row, {
    // GitHub's times are whole seconds, so a change in the last second may be followed by another with the same time.
    seen_at: Math.min(updatedAt - Number(looksAgain), startedAt - 1000),
    is_held: Number(!configuration.isValid),
    awaits_artifact: Number(read?.awaitsArtifact ?? false),
  });
  if (!configuration.isValid) await host.enqueue({ type: 'settings', repository: host.repository.id });
  return read?.awaitsArtifact ? 'incomplete' : 'done';
}
