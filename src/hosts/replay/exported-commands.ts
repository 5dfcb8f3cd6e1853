import { analyseThread } from '../../analysis/analyse.js';
import { includesName, type Thread } from '../../analysis/thread.js';
import type { Catalogue } from '../../analysis/signatures/catalogue.js';
import { isSameBug } from '../../duplicates/match.js';
import { lookUpCommands, type CommandComment } from '../../triage/commands/look-up.js';
import type { Snapshot } from '../../triage/snapshot.js';
import { triage } from '../../triage/triage.js';
import type { MemoryTracker } from './memory-tracker.js';
import type { NumberedThreads } from './numbered-threads.js';

/** The commands in an exported thread. Nothing is written, so the role that the export shows will do. */
export async function exportedCommands(
  snapshot: Snapshot,
  threads: NumberedThreads,
  context: { catalogue: Catalogue; tracker: MemoryTracker },
): Promise<CommandComment[]> {
  const { thread, settings, repositoryUrl } = snapshot;
  const comments = await lookUpCommands(thread, thread.comments, {
    repositoryUrl,
    standingOf: () => Promise.resolve('new'),
    canTriage: ({ byMaintainer }) => Promise.resolve(byMaintainer),
    async findOriginal({ repository, number }) {
      if (repository !== null)
        return includesName(settings.sister_repositories, repository)
          ? { id: number, duplicateOf: null }
          : null;
      return threads.get(number)?.isPullRequest === false
        ? { id: number, duplicateOf: await context.tracker.originalOf(number) }
        : null;
    },
    async suggestion() {
      const { matches } = (await triage(snapshot, context)).result;
      return (settings.features.duplicates && matches.find(isSameBug)) || null;
    },
    // Its reports come later, so the replay has linked none yet. Their fingerprints tell which it will.
    groupTest() {
      const rootOf = (report: Thread) => analyseThread(report, context.catalogue).failures[0]?.fingerprint;
      const root = rootOf(thread);
      return Promise.resolve((other) => root?.specific === true && rootOf(other)?.id === root.id);
    },
    openReports: () => Promise.resolve({ closable: [], spared: 0 }),
    allThreads: () => threads.values(),
  });
  // An export has no events, but an issue that `duplicate` closed and that ended otherwise was reopened.
  const wasReopenedAfter = (at: number): boolean =>
    thread.state !== 'duplicate' && !(Date.parse(thread.closedAt ?? '') < at);
  return comments.map((comment) => ({
    ...comment,
    commands: comment.commands.filter(({ name }) => name !== 'duplicate' || !wasReopenedAfter(comment.at)),
  }));
}
