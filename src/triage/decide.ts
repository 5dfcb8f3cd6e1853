import { isShowable, isSameBug, type Match } from '../duplicates/match.js';
import type { Settings } from '../settings/settings.js';
import { buildChecklist } from './requests/checklist.js';
import { hasReplied } from './requests/replies.js';
import type { Reporter } from './requests/reporter.js';
import { withClosest } from './comment/closest.js';
import { wordComment } from './comment/comment.js';
import type { Decision } from './decision.js';
import { failureLabel, vendorLabel } from './labels/labels.js';
import { applyRules } from './labels/rules.js';
import { withMarker, type PostedRequest } from './comment/marker.js';
import { includesName, type Thread } from '../analysis/thread.js';

/** What has been asked on an issue so far, and what people made of it. */
export interface RequestHistory {
  request: PostedRequest | null;
  /** The reporter has met the request once, so `needs-info` does not come back. */
  requestSettled: boolean;
  /** False once a person has deleted or edited our comment. */
  mayStartRequest: boolean;
  askedByMaintainer: boolean;
  /** We took a regular reporter for a newcomer, because their older issues had not been indexed yet. */
  mistookReporter?: boolean;
}

export const NO_HISTORY: RequestHistory = {
  request: null,
  requestSettled: false,
  mayStartRequest: true,
  askedByMaintainer: false,
};

export interface Situation extends Reporter {
  matches: Match[];
  settings: Settings;
  history: RequestHistory;
  /** We have said nothing so far, and the report is more than a day old. */
  isLate?: boolean;
}

export const SILENCE: Decision = { labels: [], missing: [], comment: null };

/** Whether the settings tell us to leave this thread alone. */
export function isSkipped(thread: Thread, { skip, features }: Settings): boolean {
  return (
    (thread.isPullRequest && !features.pull_requests) ||
    (skip.team_members && thread.byMaintainer) ||
    includesName(skip.authors, thread.author.login ?? '') ||
    skip.labels.some((label) => includesName(thread.labels, label))
  );
}

/** The matches that our comment names. */
function shownMatches({ thread, analysis, matches, settings }: Situation): Match[] {
  const { duplicates, related } = settings.features;
  const shown = matches.filter((match) =>
    isSameBug(match) ? duplicates : match.verdict === 'related' && related,
  );
  if (!thread.isPullRequest) return shown;
  return analysis.failures.length > 0 ? shown.filter((match) => match.state === 'open') : [];
}

/**
 * The matches that `show_related: closest` adds in a collapsed section. They justify a comment only on a new report.
 */
function foldedMatches({ thread, matches, settings, isLate }: Situation, hasNews: boolean): Match[] {
  const isWanted = settings.show_related === 'closest' && settings.features.related && !thread.isPullRequest;
  if (!isWanted || (isLate && !hasNews)) return [];
  return matches.filter((match) => match.verdict === 'similar' && isShowable(match));
}

export function decide(situation: Situation): Decision {
  const { thread, analysis, settings, history } = situation;

  const shown = shownMatches(situation);
  const original = thread.isPullRequest ? undefined : shown.find(isSameBug);
  const diagnosis = settings.features.diagnosis && !thread.isPullRequest ? analysis.diagnosis : null;
  const { labels: ruled, replies } = applyRules(settings.labels.rules, thread, analysis);
  const hasExplanation = original !== undefined || diagnosis !== null || replies.length > 0;
  const checklist = buildChecklist(situation, hasExplanation);
  const missing = checklist.filter((item) => item.answer === null).map((item) => item.id);
  const isWaiting =
    thread.state === 'open' &&
    missing.length > 0 &&
    !history.requestSettled &&
    !hasReplied(thread, history.request);

  const news = wordComment(situation, { replies, diagnosis, shown, checklist });
  const text = withClosest(
    news,
    foldedMatches(situation, news !== null),
    settings.footer,
    situation.repositoryUrl,
  );
  const asked = checklist
    .map(({ id }) => id)
    .filter((id) => missing.includes(id) || history.request?.asked.includes(id));
  const afterCommentId = asked.length === 0 ? 0 : (history.request?.afterCommentId ?? lastCommentId(thread));
  return {
    labels: chooseLabels(situation, ruled, isWaiting, original),
    missing,
    comment: text && withMarker(text, { asked, afterCommentId }),
  };
}

function lastCommentId(thread: Thread): number {
  return Math.max(0, ...thread.comments.map((comment) => comment.id));
}

function chooseLabels(
  { analysis, settings }: Situation,
  ruled: string[],
  isWaiting: boolean,
  original?: Match,
): string[] {
  if (!settings.features.labels) return [];
  const { labels } = settings;
  const [root] = analysis.failures;
  const { vendor } = analysis.environment;
  const chosen = [
    root && failureLabel(root, labels),
    root && vendor && vendorLabel(vendor, labels),
    isWaiting && labels.needs_info,
    original && (original.verdict === 'regression' ? labels.regression : labels.duplicate),
    ...ruled,
  ].filter((label) => typeof label === 'string');
  return chosen.filter((label, index) => !includesName(chosen.slice(0, index), label));
}
