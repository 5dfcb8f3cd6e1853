import { withOwnSignatures, type Catalogue } from '../../analysis/signatures/catalogue.js';
import type { ThreadList } from '../../analysis/thread.js';
import { systemClock } from '../../clock.js';
import type { KnownText } from '../../duplicates/known-text.js';
import type { Settings } from '../../settings/settings.js';
import { snapshotOf, type Snapshot } from '../../triage/snapshot.js';
import { triage } from '../../triage/triage.js';
import type { Replayed } from '../../triage/triaged.js';
import { asOpened } from './as-opened.js';
import { analysedAhead, type BatchAnalyser } from './batches.js';
import { exportedCommands } from './exported-commands.js';
import { MemoryTracker } from './memory-tracker.js';
import { NumberedThreads } from './numbered-threads.js';

/** A repository's issues, from an export or from the store. */
export interface History {
  /** Oldest first. */
  threads: ThreadList;
  repositoryUrl?: string | null;
  /** The originals that an export names outside its threads. Only scoring reads them. */
  originals?: ReadonlyMap<number, number>;
  /** Judge each issue as it was filed, not as its thread stands. */
  isAsOpened?: boolean;
  /** What the App has stored of people's decisions. Without it, the commands in the threads are read. */
  stored?: { issues: Map<number, Pick<Snapshot, 'remembered' | 'links'>>; knownTexts: KnownText[] };
}

/** Triages threads in the order given, each as a live issue that sees only the earlier ones. Nothing is written. */
export async function* replay(
  { threads: exported, repositoryUrl = null, isAsOpened, stored }: History,
  baseCatalogue: Catalogue,
  settings: Settings,
  analyser?: BatchAnalyser,
): AsyncGenerator<Replayed> {
  const catalogue = await withOwnSignatures(baseCatalogue, settings.signatures);
  const threads = isAsOpened ? asOpened(exported) : exported;
  const byNumber = new NumberedThreads(threads);
  const project = {
    repository: repositoryUrl?.split('/').slice(-2).join('/') ?? null,
    fields: settings.ask.fields,
  };
  const tracker = new MemoryTracker(
    byNumber,
    [...(stored?.knownTexts ?? [])],
    settings.show_related,
    project,
  );
  const now = systemClock();
  const openings = new Map<number, number>();
  let latest = 0;
  for await (const [place, thread] of analysedAhead(threads, catalogue, analyser)) {
    // Strictly rising, so that the order given settles ties. An undated issue counts as opened now.
    const isNew = !openings.has(thread.number);
    if (isNew) latest = Math.max(latest + 1, thread.createdAt === null ? now : Date.parse(thread.createdAt));
    const openedAt = openings.get(thread.number) ?? latest;
    openings.set(thread.number, openedAt);
    byNumber.moveTo(thread.number, place);
    const readsCommands = !stored && settings.features.commands;
    const snapshot = snapshotOf(thread, settings, {
      openedAt,
      repositoryUrl,
      judgesAsOpen: true,
      mayWrite: false,
      keepsDecision: false,
      ...stored?.issues.get(thread.number),
    });
    const newCommands = readsCommands
      ? await exportedCommands(snapshot, byNumber, { catalogue, tracker })
      : [];
    const { result, writes } = await triage({ ...snapshot, newCommands }, { catalogue, tracker });
    for (const write of stored ? [] : writes) {
      if (write.type === 'add-known-text')
        tracker.addKnownText({
          number: thread.number,
          text: write.text,
          since: write.since,
          workaround: write.workaround,
        });
    }
    if (isNew) yield { ...result, closest: () => tracker.closestToNewest() };
  }
}
