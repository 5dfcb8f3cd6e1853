import { includesName } from '../../analysis/thread.js';
import { fetchEvents } from '../../github/read-issue.js';
import type { GitHubIssue } from '../../github/shapes.js';
import { readIssue, type StoredIssue } from '../../store/issues.js';
import { commentLabels, labelFamilies } from '../../triage/labels/labels.js';
import type { Snapshot } from '../../triage/snapshot.js';
import { EMPTY_TRACKER } from '../../triage/tracker.js';
import { triage } from '../../triage/triage.js';
import type { Configuration } from '../configuration.js';
import type { Host } from '../host.js';
import { readNewCommands } from './commands.js';
import { readSnapshot } from './snapshot.js';

export interface BacklogLabels {
  labels: string[];
  /** False where a file that the issue links to may be readable later. */
  isComplete: boolean;
}

/**
 * The labels that `triage` would add if the issue were live, except those that need a comment. No decision is stored.
 */
export async function readBacklogLabels(
  host: Host,
  configuration: Configuration,
  issue: GitHubIssue,
): Promise<BacklogLabels> {
  const row = await readIssue(host.store.db, { repository_id: host.repository.id, number: issue.number });
  const isOpen = issue.state === 'open' && !issue.locked && !issue.pull_request && !row.is_gone;
  const read = isOpen ? await readSnapshot(host, configuration, row, issue) : null;
  if (!read) return { labels: [], isComplete: true };

  const remembered = { ...read.snapshot.remembered, isLive: true };
  const snapshot = await withAllCommands(host, row, { ...read.snapshot, remembered, mayWrite: true });
  let labels = await labelsToAdd(snapshot, configuration);
  // Events cost a call and can only take labels away, so they are read last.
  if (labels.length > 0 && snapshot.events.length === 0) {
    const events = await fetchEvents(host.github, issue.number, host.botLogin);
    labels = await labelsToAdd({ ...snapshot, events }, configuration);
  }
  return { labels, isComplete: !read.awaitsArtifact };
}

/** Counts every command, however old or edited, because another host may have obeyed a `/faultline ignore`. */
async function withAllCommands(host: Host, row: StoredIssue, snapshot: Snapshot): Promise<Snapshot> {
  const seen = { row: { ...row, commands_from: 0 }, listed: [], previous: undefined };
  const accepted = snapshot.newCommands.filter(({ wasAccepted }) => wasAccepted);
  const all = await readNewCommands(host, snapshot, seen);
  return { ...snapshot, newCommands: all.map((one) => accepted.find(({ id }) => id === one.id) ?? one) };
}

async function labelsToAdd(snapshot: Snapshot, { catalogue, settings }: Configuration): Promise<string[]> {
  // The backlog links nothing, so it needs no index and leaves the index as it is.
  const { writes } = await triage(snapshot, { catalogue, tracker: EMPTY_TRACKER });
  // The backlog removes no labels, so skip any label that was meant to replace an existing one.
  const staying = writes.flatMap((write) => (write.type === 'remove-label' ? write.name : []));
  const taken = labelFamilies(settings.labels).filter((family) =>
    family.some((label) => includesName(staying, label)),
  );
  const withheld = [...commentLabels(settings.labels), ...taken.flat()];
  return writes
    .flatMap((write) => (write.type === 'add-labels' ? write.names : []))
    .filter((label) => !includesName(withheld, label));
}
