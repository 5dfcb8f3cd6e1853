import { analyseThread, rememberAnalysis } from '../../analysis/analyse.js';
import type { Analysis } from '../../analysis/analysis.js';
import { redactThread } from '../../analysis/redact-thread.js';
import type { Catalogue } from '../../analysis/signatures/catalogue.js';
import type { Thread } from '../../analysis/thread.js';

/**
 * Reading several threads in a row keeps the analysis's code and tables in the processor's cache. With more text than
 * this, it lives long enough to be moved to the part of the heap that is seldom cleaned.
 */
const BATCH_CHARACTERS = 8 * 1024;

export interface Analysed {
  /** With its secrets masked. */
  thread: Thread;
  analysis: Analysis;
}

function* batchesOf(threads: Iterable<Thread>): Generator<Thread[]> {
  let batch: Thread[] = [];
  let characters = 0;
  for (const thread of threads) {
    batch.push(thread);
    characters += thread.comments.reduce(
      (sum, { body }) => sum + body.length,
      thread.title.length + thread.body.length,
    );
    if (characters < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

export function analyseBatch(batch: Thread[], catalogue: Catalogue): Analysed[] {
  return batch.map((exported) => {
    const { thread } = redactThread(exported);
    return { thread, analysis: analyseThread(thread, catalogue) };
  });
}

/** Does what `analyseBatch` does, somewhere else. It answers in the order of the batches. */
export type BatchAnalyser = (batches: Iterable<Thread[]>) => AsyncIterable<Analysed[]>;

/** Gives each thread, masked and with its place in the list, once its batch has been analysed. */
export async function* analysedAhead(
  threads: Iterable<Thread>,
  catalogue: Catalogue,
  analyser?: BatchAnalyser,
): AsyncGenerator<[number, Thread]> {
  function* analysedHere(): Generator<Analysed[]> {
    for (const batch of batchesOf(threads)) yield analyseBatch(batch, catalogue);
  }
  let place = 0;
  for await (const batch of analyser?.(batchesOf(threads)) ?? analysedHere()) {
    for (const { thread, analysis } of batch) {
      rememberAnalysis(thread, catalogue, analysis);
      yield [place++, thread];
    }
  }
}
