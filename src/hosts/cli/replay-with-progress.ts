import { setImmediate } from 'node:timers/promises';
import type { Replayed } from '../../triage/triaged.js';
import type { BatchAnalyser } from '../replay/batches.js';
import { replay, type History } from '../replay/replay.js';
import type { Settings } from '../../settings/settings.js';
import type { Catalogue } from '../../analysis/signatures/catalogue.js';
import { startProgress } from './progress.js';

const ENTRIES_PER_TURN = 64;

export async function* replayWithProgress(
  history: History,
  catalogue: Catalogue,
  settings: Settings,
  { showsBar, analyser }: { showsBar: boolean; analyser?: BatchAnalyser },
): AsyncGenerator<Replayed> {
  const progress = showsBar
    ? startProgress(history.isAsOpened ? 'Replaying as opened' : 'Replaying', history.threads.length)
    : null;
  let done = 0;
  try {
    for await (const entry of replay(history, catalogue, settings, analyser)) {
      yield entry;
      progress?.advance();
      // A turn of the event loop drains the output, redraws the bar and notices a closed pipe.
      if (++done % ENTRIES_PER_TURN === 0) await setImmediate();
    }
  } finally {
    progress?.stop();
  }
}
