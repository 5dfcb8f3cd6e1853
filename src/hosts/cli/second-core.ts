// A long replay analyses its issues in a Node worker, while the main thread matches and decides the ones before.
import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { loadCatalogue, withOwnSignatures } from '../../analysis/signatures/catalogue.js';
import type { Signature } from '../../analysis/signatures/schema.js';
import type { Thread } from '../../analysis/thread.js';
import { analyseBatch, type Analysed, type BatchAnalyser } from '../replay/batches.js';

/** With fewer issues, starting the worker takes longer than it saves. */
export const FEWEST_ISSUES_FOR_TWO_CORES = 1000;
/** Enough that neither side waits for the other, and few enough that little text is held. */
const BATCHES_AHEAD = 16;

/** Undefined where one core does as well. The worker uses the shipped catalogue and the repository's `ownSignatures`. */
export function secondCoreFor(issueCount: number, ownSignatures: Signature[]): BatchAnalyser | undefined {
  if (issueCount < FEWEST_ISSUES_FOR_TWO_CORES || availableParallelism() < 2) return undefined;
  return (batches) => analyseInWorker(batches, ownSignatures);
}

async function* analyseInWorker(
  batches: Iterable<Thread[]>,
  ownSignatures: Signature[],
): AsyncGenerator<Analysed[]> {
  // This file is part of the command's bundle, whose `main` calls `answerBatches` when it finds itself in a worker.
  const worker = new Worker(new URL(import.meta.url), { workerData: ownSignatures });
  // An error in the worker is thrown from here.
  const messages = on(worker, 'message');
  const nextAnswer = async (): Promise<Analysed[]> => ((await messages.next()).value as [Analysed[]])[0];
  try {
    let unanswered = 0;
    for (const batch of batches) {
      worker.postMessage(batch);
      if (unanswered < BATCHES_AHEAD) unanswered++;
      else yield await nextAnswer();
    }
    for (; unanswered > 0; unanswered--) yield await nextAnswer();
  } finally {
    await worker.terminate();
  }
}

/** The worker's side. */
export async function answerBatches(): Promise<void> {
  const catalogue = await withOwnSignatures(await loadCatalogue(), workerData as Signature[]);
  parentPort?.on('message', (batch: Thread[]) => parentPort?.postMessage(analyseBatch(batch, catalogue)));
}
