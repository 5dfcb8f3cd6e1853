import { join } from 'node:path';
import { trackerFile } from '../data/tracker.js';
import type { BenchOptions, Figure } from '../figure.js';
import { runForPeak } from '../peak-memory.js';

export async function* report(options: BenchOptions): AsyncGenerator<Figure> {
  const { scratch, tracker = trackerFile(options) } = options;
  const { output, megabytes, seconds } = runForPeak(
    scratch,
    'replay',
    tracker,
    '--html',
    join(scratch, 'report.html'),
  );
  yield {
    measured: {
      name: `Peak memory of replay --html on ${output.split(':')[0]}, made in ${seconds} s`,
      value: megabytes,
      unit: 'MB',
    },
    target: { atMost: 350 },
  };
}
