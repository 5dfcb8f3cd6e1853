import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const SHORTEST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 500;

/** Polls until a condition holds. `what` names it in the error if it never does. */
export async function until(what: string, holds: () => unknown, timeoutMs = 45_000): Promise<void> {
  const start = Date.now();
  while (!(await holds())) {
    const waited = Date.now() - start;
    if (waited > timeoutMs) throw new Error(`Waited ${timeoutMs} ms in vain for ${what}`);
    // A long wait asks less often, since each question takes time from the server that it waits for.
    await sleep(Math.min(Math.max(waited / 40, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS));
  }
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
