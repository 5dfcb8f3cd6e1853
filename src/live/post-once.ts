import { RetryLater } from '../github/errors.js';
import type { Host } from './host.js';

/**
 * Makes a POST that must not happen twice. At `lookedAt`, the caller found no earlier one on GitHub. But a try whose
 * reply was lost may still have been in progress, so this throws RetryLater unless that try had timed out by then.
 */
export async function postOnce<Result>(
  { timeoutMs, clock }: Host,
  triedAt: number | null,
  saveTriedAt: (time: number | null) => Promise<void>,
  post: () => Promise<Result>,
  lookedAt: number,
): Promise<Result> {
  // A try in the future means that the clock was set back, so restart its wait from now.
  const isAhead = triedAt !== null && triedAt > clock() + timeoutMs;
  if (isAhead) await saveTriedAt(clock());
  const settledAt = (isAhead ? clock() : (triedAt ?? 0)) + timeoutMs;
  if (lookedAt < settledAt) throw new RetryLater('an earlier post may still arrive', settledAt);
  await saveTriedAt(clock());
  try {
    return await post();
  } catch (error) {
    // After a rate limit, nothing was posted. Otherwise restart the wait, since pacing may have delayed the call.
    await saveTriedAt(error instanceof RetryLater ? null : clock());
    throw error;
  }
}
