import { setTimeout } from 'node:timers/promises';
import type { Clock } from '../clock.js';
import { NonApiResponse, RetryLater, statusOf } from './errors.js';

const MOST_TRIES = 4;

function isTransient(error: unknown): boolean {
  return error instanceof NonApiResponse || (statusOf(error) ?? 0) >= 500;
}

/**
 * Retries a step that is safe to repeat after a server or proxy error, so that a long run need not start again.
 * `mayWait` decides whether to wait for a rate limit to end.
 */
export async function withRetries<Result>(
  step: () => Promise<Result>,
  clock: Clock,
  mayWait: (until: number, cause: RetryLater) => boolean,
): Promise<Result> {
  for (let failures = 0; ;) {
    try {
      return await step();
    } catch (error) {
      if (error instanceof RetryLater && mayWait(error.until, error)) await setTimeout(error.until - clock());
      else if (isTransient(error) && ++failures < MOST_TRIES) await setTimeout(250 * 2 ** failures);
      else throw error;
    }
  }
}
