import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const FAULTLINE = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

const PROCESS_TIMEOUT_MS = 300_000;
const LARGEST_OUTPUT = 2 ** 30;

export function percentile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** The median milliseconds of each task. They take turns, so that a busy moment slows all alike. */
export async function timeInTurns<Name extends string>(
  tasks: Record<Name, () => unknown>,
  { warmUps, repeats }: { warmUps: number; repeats: number },
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => unknown>(tasks).map(([name, task]) => ({
    name,
    task,
    times: [] as number[],
  }));
  for (let round = -warmUps; round < repeats; round++) {
    for (const { task, times } of runs) {
      const start = performance.now();
      await task();
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** Runs plain Node, without this process's TypeScript loader, and gives its output. */
export function runNode(...args: string[]): Buffer {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, {
    // A variable such as NODE_EXTRA_CA_CERTS would add the same time to both sides, and so flatter the ratio.
    env: { SystemRoot: process.env.SystemRoot },
    timeout: PROCESS_TIMEOUT_MS,
    maxBuffer: LARGEST_OUTPUT,
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${error?.message ?? String(stderr)}`);
  return stdout;
}
