import { setImmediate } from 'node:timers/promises';
import type { Replayed } from '../../triage/triaged.js';
import { replay, type History } from '../replay/replay.js';
import type { Settings } from '../../settings/settings.js';
import type { Catalogue } from '../../analysis/signatures/catalogue.js';
import { startProgress } from './progress.js';

const ENTRIES_PER_TURN = 64;

export async function* replayWithProgress(
  history: History,
  catalogue: Catalogue,
  settings: Settings,
  showsBar: boolean,
): AsyncGenerator<Replayed> {
  const progress = showsBar
    ? startProgress(history.isAsOpened ? 'Replaying as opened' : 'Replaying', history.threads.length)
    : null;
  let done = 0;
  // What the caller prints leaves in one write for each turn, since every write wakes the reader of a pipe.
  process.stdout.cork();
  try {
    for await (const entry of replay(history, catalogue, settings)) {
      yield entry;
      progress?.advance();
      // A turn of the event loop drains the output, redraws the bar and notices a closed pipe.
      if (++done % ENTRIES_PER_TURN !== 0) continue;
      process.stdout.uncork();
      await setImmediate();
      process.stdout.cork();
    }
  } finally {
    process.stdout.uncork();
    progress?.stop();
  }
}
