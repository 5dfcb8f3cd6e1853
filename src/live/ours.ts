import type { GitHubComment, GitHubIssue } from '../github/shapes.js';
import { hasMarker, isReply, SETTINGS_MARKER } from '../triage/comment/marker.js';
import type { Host } from './host.js';

// Anyone can paste our marker, so the author decides whether something is ours. All workflows share one author, so the
// Action needs the marker as well.

export function isOurComment({ botLogin, workflow }: Host, { user, body }: GitHubComment): boolean {
  return user?.login === botLogin && (!workflow || hasMarker(body ?? '') || isReply(body ?? ''));
}

/** Our triage comment among an issue's comments. */
export function triageCommentIn(host: Host, listed: GitHubComment[]): string | null {
  return listed.find((comment) => isOurComment(host, comment) && !isReply(comment.body ?? ''))?.body ?? null;
}

export function isOurIssue({ botLogin, workflow }: Host, { user, body }: GitHubIssue): boolean {
  return user?.login === botLogin && (!workflow || (body ?? '').includes(SETTINGS_MARKER));
}
