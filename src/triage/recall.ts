import { includesName } from '../analysis/thread.js';
import type { Settings } from '../settings/settings.js';
import { readMarker } from './comment/marker.js';
import { summaryIn, withSummary } from './comment/summary.js';
import type { Decision } from './decision.js';
import { planLabels, readLabelHistory } from './labels/history.js';
import { commentLabels, givenLabels, labelFamilies, replyLabels } from './labels/labels.js';
import { withStaleDecision, type Remembered } from './remembered.js';
import type { IssueEvent, Snapshot } from './snapshot.js';
import type { Subject } from './tracker.js';

// Rebuilds `Remembered` from GitHub's record of an issue, for when the store is lost or out of date.

const DAY_MS = 24 * 3600_000;

/**
 * Detects a deleted comment without the store: a label of ours that always comes with a comment is there, but the
 * comment is not.
 */
export function recallDeletedComment(snapshot: Snapshot): Remembered {
  const { remembered, ownComments, settings } = snapshot;
  if (remembered.last !== null || remembered.commentPosted || ownComments.length > 0) return remembered;
  const { ours } = readLabelHistory(snapshot, { retriagedAt: 0, askedAt: 0 });
  const hadComment = labelsWithComment(settings).some((label) => includesName(ours, label));
  return hadComment ? withDeletedComment(snapshot) : remembered;
}

function labelsWithComment({ labels }: Settings): string[] {
  return [...commentLabels(labels), ...replyLabels(labels)];
}

function lastEventOf({ events }: Snapshot, name: string | false): IssueEvent | undefined {
  return events.findLast(({ label }) => label !== null && includesName([name || ''], label));
}

function withDeletedComment(snapshot: Snapshot): Remembered {
  const { remembered, settings, thread } = snapshot;
  const asking = lastEventOf(snapshot, settings.labels.needs_info);
  if (remembered.request || asking?.type !== 'labeled' || !asking.isOurs)
    return { ...remembered, commentPosted: true };
  // We no longer know what the comment asked for, so the label stays until nothing is missing or the reporter replies.
  const earlier = thread.comments.filter(({ createdAt }) => Date.parse(createdAt ?? '') <= asking.at);
  const request = {
    asked: [...settings.ask.facts, ...settings.ask.fields.map(({ id }) => id)],
    afterCommentId: earlier.at(-1)?.id ?? 0,
  };
  return { ...remembered, commentPosted: true, request };
}

/**
 * Other workflows share the Action's login. So a label event counts as ours only if we use that label, and the event is
 * from after we were installed.
 */
export function withoutOthersLabels(
  { events, settings, remembered, ownComments }: Snapshot,
  addedAt: number,
): IssueEvent[] {
  const names = [...givenLabels(settings), ...remembered.addedLabels];
  // A comment of ours shows that we were there, also where the workflow's file has been renamed since.
  const since = Math.min(
    addedAt,
    ...ownComments.map(({ createdAt }) => Date.parse(createdAt ?? '') || addedAt),
  );
  return events.map((event) =>
    event.label === null || (includesName(names, event.label) && event.at >= since)
      ? event
      : { ...event, isOurs: false },
  );
}

function ourAdditions({ events }: Snapshot, names: string[]): IssueEvent[] {
  return events.filter(
    ({ type, isOurs, label }) => type === 'labeled' && isOurs && includesName(names, label ?? ''),
  );
}

/**
 * Whether another run triaged the issue as live. `label-backlog` does not count, and is told apart by labelling long
 * after the issue was opened.
 */
export function wasTriagedLive(snapshot: Snapshot, addedAt: number): boolean {
  const { events, settings, openedAt } = snapshot;
  if (ourAdditions(snapshot, commentLabels(settings.labels)).length > 0) return true;
  const reopenings = events.filter(({ type }) => type === 'reopened').map(({ at }) => at);
  const starts = [openedAt, ...reopenings].filter((start) => start >= addedAt);
  // Without a date, a rule's label may be the work of the labeller that the project had before.
  const names = addedAt > 0 ? givenLabels(settings) : labelFamilies(settings.labels).flat();
  return ourAdditions(snapshot, names).some(({ at }) =>
    starts.some((start) => at >= start && at - start < DAY_MS),
  );
}

/** Our label events that `remembered`, which dates from `rememberedAt`, knows nothing of. */
export function unrememberedAdditions(snapshot: Snapshot, rememberedAt: number): IssueEvent[] {
  const { settings, remembered } = snapshot;
  return ourAdditions(snapshot, givenLabels(settings)).filter(
    ({ label, at }) => at > rememberedAt && !includesName(remembered.addedLabels, label ?? ''),
  );
}

/** Whether any of the `unrememberedAdditions` is a label that comes with a comment. */
export function hadUnrememberedComment(snapshot: Snapshot, rememberedAt: number): boolean {
  const names = labelsWithComment(snapshot.settings);
  return unrememberedAdditions(snapshot, rememberedAt).some(({ label }) => includesName(names, label ?? ''));
}

/** Adds to `remembered` what other runs have done since `rememberedAt`, as far as the issue shows it. */
export function recallOtherRuns(
  snapshot: Snapshot,
  rememberedAt: number,
  wasCommentDeleted: boolean,
): Remembered {
  const { remembered, settings, ownComments } = snapshot;
  const [comment] = ownComments;
  const added = unrememberedAdditions(snapshot, rememberedAt);
  const isTakenBack = (label: string | false): boolean => {
    const event = lastEventOf(snapshot, label);
    return event?.type === 'unlabeled' && event.isOurs;
  };

  const base = !comment && wasCommentDeleted ? withDeletedComment(snapshot) : remembered;
  const asking = lastEventOf(snapshot, settings.labels.needs_info);
  const isAskedSince = asking?.isOurs === true && asking.at > rememberedAt;
  const isStillAsked = readMarker(comment?.body ?? '').request !== null;
  const recalled = {
    ...base,
    // Remembering a label keeps it from being added again once it is gone. Those that we removed ourselves are
    // forgotten.
    addedLabels: [...new Set([...base.addedLabels, ...added.flatMap(({ label }) => label ?? [])])].filter(
      (label) => !isTakenBack(label),
    ),
    requestSettled: isAskedSince ? asking.type === 'unlabeled' && isStillAsked : base.requestSettled,
  };

  // The last decision must not be written over a later one.
  const body = comment?.body.replaceAll('\r\n', '\n').trim() ?? null;
  const expected = withSummary(
    remembered.last?.decision.comment ?? null,
    summaryIn(body ?? ''),
    settings.footer,
  );
  const isRewritten = body !== expected && !(body !== null && readMarker(body).edited);
  const isRelabelled = added.length > 0 || recalled.addedLabels.length < base.addedLabels.length;
  return isRewritten || isRelabelled ? withStaleDecision(recalled) : recalled;
}

/**
 * Whether a person may have deleted our comment. One that comes with no label leaves no trace, so we assume they did.
 */
export function wasLikelyDeleted({ snapshot, overrides }: Subject, { comment, labels }: Decision): boolean {
  const { mayHaveCommented, remembered, settings } = snapshot;
  if (!mayHaveCommented || remembered.mayOverwrite || comment === null) return false;
  const { add } = planLabels(labels, overrides.labels, settings);
  return !labelsWithComment(settings).some((label) => includesName(add, label));
}
