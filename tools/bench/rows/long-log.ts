import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { filled, routineLine } from '../data/logs.js';
import { Writer } from '../data/words.js';
import type { BenchOptions, Figure } from '../figure.js';
import { runForPeak } from '../peak-memory.js';

const MEGABYTES = 400;
const ERROR = 'RuntimeError: CUDA error: misaligned address';

export async function* longLog({ scratch }: BenchOptions): AsyncGenerator<Figure> {
  const log = join(scratch, 'long.log');
  const writer = new Writer(3);
  for (let written = 0; written < MEGABYTES; written++) {
    const routine = filled(1e6, () => `${routineLine(writer)}\n`);
    appendFileSync(log, `${routine}\n${written === MEGABYTES / 2 ? `${ERROR}\n` : ''}`);
  }

  const { output, megabytes, seconds } = runForPeak(scratch, 'analyze', log, '--json');
  rmSync(log);
  const { failures } = JSON.parse(output) as { failures: { message: string }[] };
  if (failures[0]?.message !== ERROR) throw new Error('the error in the middle of the log was not found');
  yield {
    measured: {
      name: `Peak memory of analyze on a ${MEGABYTES} MB log, read in ${seconds} s`,
      value: megabytes,
      unit: 'MB',
    },
    target: { atMost: 250 },
  };
}
