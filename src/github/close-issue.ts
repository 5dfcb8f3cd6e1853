import type { RepositoryClient } from './client.js';
import { statusOf } from './errors.js';
import { closeAsDuplicate } from './write-issue.js';

/**
 * Closes an issue as a duplicate. GitHub may reject an original in another repository, and the issue is then closed
 * without naming one.
 */
export async function closeWithOriginal(
  github: RepositoryClient,
  number: number,
  originalId: number,
): Promise<void> {
  try {
    await closeAsDuplicate(github, number, originalId);
  } catch (error) {
    if (statusOf(error) !== 422) throw error;
    const reason = { state: 'closed', state_reason: 'duplicate' } as const;
    await github.client.issues.update({ ...github.at, issue_number: number, ...reason });
  }
}
