import type { Issue } from '../state/issue.js';
import type { Json } from '../state/world.js';
import { filled, links, repositoryJson, repositoryUrl, userJson } from './accounts.js';
import { issueUrl, threadJson } from './issues.js';

const RELATIONS = [
  'comments',
  'commits',
  'statuses',
  'html',
  'issue',
  'review_comments',
  'review_comment',
  'self',
];

/** A pull request as its own webhook event shows it. */
export function pullRequestJson(issue: Issue): Json {
  const { repository, world } = issue;
  const url = `${repositoryUrl(repository)}/pulls/${issue.number}`;
  const branch = (ref: string): Json => ({
    ref,
    label: `${repository.owner}:${ref}`,
    sha: '0'.repeat(40),
    repo: repositoryJson(repository),
    user: userJson(world, repository.owner, 'Organization'),
  });
  return {
    ...threadJson(issue),
    url,
    issue_url: issueUrl(issue),
    base: branch(repository.defaultBranch),
    head: branch(`patch-${issue.number}`),
    mergeable_state: 'unknown',
    _links: filled(RELATIONS, { href: url }),
    ...links(url, ['comments', 'commits', 'diff', 'patch', 'review_comment', 'review_comments', 'statuses']),
    ...filled(['auto_merge', 'merge_commit_sha', 'mergeable', 'merged_at', 'merged_by'], null),
    ...filled(['additions', 'changed_files', 'commits', 'deletions', 'review_comments'], 0),
    ...filled(['draft', 'maintainer_can_modify', 'merged'], false),
    ...filled(['requested_reviewers', 'requested_teams'], []),
  };
}
