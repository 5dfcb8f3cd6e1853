import { accessSync, closeSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadCatalogue, withOwnSignatures } from '../../analysis/signatures/catalogue.js';
import { fileError } from '../../files/file-error.js';
import type { Replayed } from '../../triage/triaged.js';
import type { History } from '../replay/replay.js';
import { renderReport } from '../../report/render-report.js';
import { surveyTracker, type Survey } from '../../report/survey.js';
import type { Settings } from '../../settings/settings.js';
import { printNote } from './output.js';
import { replayWithProgress } from './replay-with-progress.js';

interface PageOptions {
  path: string;
  title: string;
  /**
   * Called for each issue. The report replays the tracker twice, and this sees the replay that `history.isAsOpened`
   * selects.
   */
  onEntry?: (entry: Replayed) => void;
  showsBar?: boolean;
}

/** Replays a tracker, its threads oldest first, and writes the page. */
export async function writeReport(
  history: History,
  settings: Settings,
  { path, title, onEntry, showsBar = true }: PageOptions,
): Promise<Survey> {
  const catalogue = await loadCatalogue();
  async function* replay(isAsOpened: boolean): AsyncGenerator<Replayed> {
    // Nobody had decided anything about an issue when it was opened.
    const stored = isAsOpened ? undefined : history.stored;
    // On one core, since a second would add some 100 MB to the memory that a report takes.
    const entries = replayWithProgress({ ...history, isAsOpened, stored }, catalogue, settings, { showsBar });
    for await (const entry of entries) {
      if (isAsOpened === Boolean(history.isAsOpened)) onEntry?.(entry);
      yield entry;
    }
  }
  // A mistyped folder should fail before the replay, not after it.
  namingFile(path, () => accessSync(dirname(path)));
  const survey = await surveyTracker({
    threads: history.threads,
    originals: history.originals,
    isInstalled: history.stored !== undefined,
    catalogue: await withOwnSignatures(catalogue, settings.signatures),
    asTheyStand: () => replay(false),
    asOpened: () => replay(true),
  });
  const page = renderReport(survey, { title, repositoryUrl: history.repositoryUrl ?? undefined });
  namingFile(path, () => writeChunks(path, page.chunks()));
  printNote(`Wrote ${path}`);
  return survey;
}

function writeChunks(path: string, chunks: Iterable<string>): void {
  const file = openSync(path, 'w');
  try {
    for (const chunk of chunks) writeFileSync(file, chunk);
  } finally {
    closeSync(file);
  }
}

function namingFile(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw fileError(path, error);
  }
}
