import type { MarkedOriginal, Thread } from '../../analysis/thread.js';
import { RetryLater } from '../../github/errors.js';
import { fetchMarkedOriginal } from '../../github/read-closing.js';
import type { Host } from '../host.js';

/** Adds the original that was chosen on GitHub, and what we looked up earlier if the issue has stayed closed since. */
export async function withClosing(host: Host, thread: Thread, previous: Thread | undefined): Promise<Thread> {
  if (thread.state === 'open' || thread.isPullRequest) return thread;
  const known =
    previous?.state === thread.state && previous.closedAt === thread.closedAt ? previous : undefined;
  const markedOriginal = thread.state === 'duplicate' ? await readMarkedOriginal(host, thread, known) : null;
  return {
    ...thread,
    ...(markedOriginal && { markedOriginal }),
    ...(known?.closing && { closing: known.closing }),
  };
}

/** Fetched every time, because the original can be changed, moved or deleted without a new closing time. */
async function readMarkedOriginal(
  host: Host,
  { number }: Thread,
  known?: Thread,
): Promise<MarkedOriginal | null> {
  try {
    return await fetchMarkedOriginal(host.github, number);
  } catch (error) {
    if (error instanceof RetryLater) throw error;
    host.log.warn({ err: error }, 'could not read which issue this one duplicates');
    return known?.markedOriginal ?? null;
  }
}
