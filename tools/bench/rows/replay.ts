import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { trackerFile } from '../data/tracker.js';
import { milliseconds, type Figure, type BenchOptions } from '../figure.js';
import { FAULTLINE, runNode, timeInTurns } from '../timing.js';

const BM25 = fileURLToPath(new URL('../processes/bm25.js', import.meta.url));

/** The baseline reads no comments, so neither side is given any. */
function openingPostsIn(file: string): string[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.stringify({ ...(JSON.parse(line) as object), comments: undefined }));
}

export async function* replay(options: BenchOptions): AsyncGenerator<Figure> {
  const posts = openingPostsIn(trackerFile(options));
  const file = join(options.scratch, 'opening-posts.jsonl');
  writeFileSync(file, `${posts.join('\n')}\n`);
  const isReal = options.tracker !== undefined;
  const issues = `${posts.length.toLocaleString('en')} ${isReal ? 'real opening posts' : 'generated issues'}`;
  // Each run is a new process, so there is nothing to warm but the file, which was just written.
  const times = await timeInTurns(
    { replay: () => runNode(FAULTLINE, 'replay', file, '--json'), bm25: () => runNode(BM25, file) },
    { warmUps: 0, repeats: 3 },
  );
  yield {
    measured: milliseconds(`faultline replay --json on ${issues}`, times.replay),
    baseline: milliseconds('Plain BM25 over the same file', times.bm25),
    target: { atMost: isReal ? 1.5 : 3 },
  };
}
