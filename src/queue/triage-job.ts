import type { AppHost } from '../live/app/app-host.js';
import { syncInstallation } from '../live/app/sync.js';
import { withFollowUp } from '../live/follow-ups.js';
import type { Host } from '../live/host.js';
import { forgetIssue } from '../live/indexing.js';
import { triageIssue } from '../live/triage-issue.js';
import { readIssue } from '../store/issues.js';
import { readRepository } from '../store/repositories.js';

/** A new issue can be missing from GitHub's replicas for a moment. */
const RETRIES_FOR_NEW_ISSUE = 2;
/** The quick retries for an unreadable log. After these, each catch-up tries again, for a day. */
const RETRIES_FOR_ARTIFACT = 3;

/** Triages an issue, and throws where the worker is to try again. `failures` counts the tries so far. */
export async function runTriageJob(
  appHost: AppHost,
  host: Host,
  number: number,
  failures: number,
): Promise<void> {
  const outcome = await withFollowUp(host, number, (closing) => triageIssue(host, number, closing));
  if (outcome === 'incomplete' && failures < RETRIES_FOR_ARTIFACT)
    throw new Error('an attachment cannot be read yet');
  if (outcome !== 'missing') return;

  // GitHub gives the same answer for a deleted issue as for a renamed or removed repository, so find out which it is.
  await syncInstallation(appHost);
  const { db } = host.store;
  const repository = await readRepository(db, host.repository.id);
  if (repository?.missing_since !== null) return;
  if (repository.full_name !== host.repository.full_name)
    return host.enqueue({ type: 'triage', repository: repository.id, number });
  const row = await readIssue(db, { repository_id: repository.id, number });
  if (row.seen_at === 0 && failures < RETRIES_FOR_NEW_ISSUE)
    throw new Error('GitHub does not show this issue');
  await forgetIssue(host, row);
}
