import type { Match } from '../../duplicates/match.js';
import { RetryLater } from '../../github/errors.js';
import { fetchVanished } from '../../github/read-deletions.js';
import type { Host } from '../host.js';
import { forgetIssue } from '../indexing.js';

/** Removes matches that were deleted on GitHub but are still in the cache. Returns true if there were any. */
export async function forgetVanished(host: Host, matches: Match[]): Promise<boolean> {
  const { workflow, github, repository, log } = host;
  const doubtful = matches.filter(
    (match) => match.repository === null && workflow?.present.has(match.number) === false,
  );
  if (!workflow || doubtful.length === 0) return false;

  const numbers = doubtful.map(({ number }) => number);
  const vanished = await fetchVanished(github, numbers).catch((error: unknown) => {
    if (error instanceof RetryLater) throw error;
    log.info({ err: error }, 'could not check that the matches still exist');
    return [];
  });
  for (const number of numbers) workflow.present.add(number);
  for (const number of vanished) await forgetIssue(host, { repository_id: repository.id, number });
  return vanished.length > 0;
}
