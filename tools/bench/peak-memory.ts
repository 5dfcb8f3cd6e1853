import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FAULTLINE, runNode } from './timing.js';

/** Has the process print its own peak of resident memory, in KiB, as its last line. */
const PRINT_PEAK =
  "process.on('exit', () => require('node:fs').writeSync(1, `${process.resourceUsage().maxRSS}\\n`));";

/** Runs the command as a whole process, and gives the most memory that it took. */
export function runForPeak(
  scratch: string,
  ...args: string[]
): { output: string; megabytes: number; seconds: number } {
  const hook = join(scratch, 'print-peak.cjs');
  writeFileSync(hook, PRINT_PEAK);
  const start = performance.now();
  const lines = String(runNode('--require', hook, FAULTLINE, ...args))
    .trimEnd()
    .split('\n');
  return {
    megabytes: (Number(lines.pop()) * 1024) / 1e6,
    output: lines.join('\n'),
    seconds: Math.round((performance.now() - start) / 1000),
  };
}
