import type { GitHubComment } from '../../github/shapes.js';
import { readIssue, updateIssue, type IssueKey } from '../../store/issues.js';
import { setShownIssues } from '../../store/shown-issues.js';
import { readCommands } from '../../triage/commands/parse.js';
import { issuesShownIn } from '../../triage/comment/links.js';
import { isSummaryAlone } from '../../triage/comment/summary.js';
import type { Host } from '../host.js';
import { keysOf } from '../issue-keys.js';
import { triageCommentIn } from '../ours.js';

/** Records what an issue's listed comments reveal about runs that the store does not remember. It makes no API call. */
export async function noteEarlierRuns(host: Host, number: number, listed: GitHubComment[]): Promise<void> {
  const { workflow, store, repository } = host;
  if (!workflow || workflow.isSister) return;
  const key = { repository_id: repository.id, number };
  const body = triageCommentIn(host, listed);
  const hasDecision = body !== null && !isSummaryAlone(body);
  const hasAcceptedCommand = listed.some(
    (comment) => comment.reactions?.['+1'] && readCommands(comment.body ?? '').length > 0,
  );
  if (!hasDecision && !hasAcceptedCommand) return;

  const row = await readIssue(store.db, key);
  if (hasAcceptedCommand) await updateIssue(store.db, key, { is_held: 1 });
  if (!hasDecision || row.record !== null) return;
  // Record which issues the comment mentions, so that it is updated when one of them changes.
  await updateIssue(store.db, key, { is_live: 1, matches_state: 'stale' });
  await setShownIssues(store.db, key, await shownIn(host, body));
}

/** The issues that a comment of ours shows, as far as they belong to repositories in the store. */
export function shownIn(host: Host, body: string): Promise<IssueKey[]> {
  return keysOf(host, issuesShownIn(body));
}
