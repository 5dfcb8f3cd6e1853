import { includesName } from '../analysis/thread.js';
import { isShowable, type Match } from '../duplicates/match.js';
import { readMarker } from './comment/marker.js';
import { decide, isSkipped, SILENCE, type RequestHistory } from './decide.js';
import type { InputsHash } from './inputs.js';
import type { LastDecision, Remembered } from './remembered.js';
import type { Subject } from './tracker.js';
import type { Triaged } from './triaged.js';
import { answerWrites, closeWrites, storeWrites } from './writes/commands.js';
import { decisionWrites, summaryWrites } from './writes/decision.js';
import type { Write } from './writes/write.js';

const DAY_MS = 24 * 3600_000;

export interface Plan {
  result: Triaged;
  /** In the order in which they are to be made. */
  writes: Write[];
  /** To be stored before the first write. `afterWrite` says how each write changes it. */
  remembered: Remembered;
}

export interface Findings {
  matches: Match[];
  isRegular: boolean;
  inputs: InputsHash;
  /** The last decision, where nothing has changed since. */
  unchanged: LastDecision | null;
}

/** Decides, and lists the writes that would make the issue agree. It reads nothing and changes nothing. */
export function plan(subject: Subject, findings: Findings): Plan {
  const { snapshot, thread, analysis, overrides } = subject;
  const isLeftAlone = overrides.isIgnored || isSkipped(thread, snapshot.settings);
  const shouldDecide = snapshot.remembered.isLive && !isLeftAlone;
  const decided = shouldDecide ? withDecision(subject, findings) : { ...snapshot.remembered, last: null };
  const decision = decided.last?.decision ?? SILENCE;
  const labels = decision.labels.filter((label) => !includesName(overrides.labels.rejected, label));
  const result = { thread, analysis, matches: findings.matches, decision: { ...decision, labels } };
  if (!snapshot.mayWrite) return { result, writes: storeWrites(snapshot), remembered: decided };

  const { writes, remembered } = isLeftAlone
    ? { writes: [], remembered: decided }
    : shouldDecide
      ? decisionWrites(subject, decision, decided)
      : summaryWrites(subject, decided);
  return {
    result,
    writes: [...closeWrites(subject), ...storeWrites(snapshot), ...writes, ...answerWrites(snapshot)],
    remembered,
  };
}

function withDecision(subject: Subject, { matches, isRegular, inputs, unchanged }: Findings): Remembered {
  const { analysis, snapshot } = subject;
  const { settings, repositoryUrl, remembered } = snapshot;
  if (unchanged) return remembered;

  const thread = snapshot.judgesAsOpen ? { ...subject.thread, state: 'open' as const } : subject.thread;
  const mistookReporter = isRegular && remembered.last?.isRegular === false;
  // New fields come before a spread. After one, Node 20 gives each object a class of its own, which slows every reader.
  const history = { mistookReporter, ...requestHistoryOf(subject) };
  const situation = { thread, analysis, matches, settings, history, isRegular, repositoryUrl };
  const decision = decide({ isLate: isLate(subject), ...situation });
  const isStillAsked = history.request !== null && readMarker(decision.comment ?? '').request !== null;
  return {
    ...remembered,
    last: { isRegular, matches: matches.filter(isShowable), decision, ...inputs },
    requestSettled: isStillAsked && !includesName(decision.labels, settings.labels.needs_info || ''),
  };
}

function isLate({ snapshot: { ownComments, openedAt, readAt }, overrides }: Subject): boolean {
  return ownComments.length === 0 && readAt - Math.max(openedAt, overrides.retriagedAt) > DAY_MS;
}

function requestHistoryOf({ snapshot: { ownComments, remembered }, overrides }: Subject): RequestHistory {
  const [comment] = ownComments;
  const posted = comment && readMarker(comment.body).request;
  const outlived = overrides.mayComment ? null : remembered.request;
  return {
    request: remembered.askAgain ? null : posted ? { ...posted, commentId: comment.id } : outlived,
    requestSettled: remembered.requestSettled,
    mayStartRequest: overrides.mayComment,
    askedByMaintainer: overrides.askedAt > 0,
  };
}
