import { includesName } from '../../analysis/thread.js';
import { readMarker, withTicksOf } from '../comment/marker.js';
import { summaryIn, withSummary } from '../comment/summary.js';
import type { Decision } from '../decision.js';
import { planLabels } from '../labels/history.js';
import { commentLabels } from '../labels/labels.js';
import { wasLikelyDeleted } from '../recall.js';
import type { Remembered } from '../remembered.js';
import type { Subject } from '../tracker.js';
import { withComment, type Write } from './write.js';

// Before removing our label or comment, we forget that we added it. Otherwise, after a crash, the removal would look
// like a person's.

interface Step {
  writes: Write[];
  remembered: Remembered;
}

/** The writes that make the issue match the decision, except where a person has decided otherwise. */
export function decisionWrites(subject: Subject, decision: Decision, remembered: Remembered): Step {
  const comment = wasLikelyDeleted(subject, decision)
    ? { writes: [], remembered: { ...remembered, commentPosted: true } }
    : commentWrites(subject, decision.comment, remembered);
  const labels = labelWrites(subject, decision.labels, comment.remembered);
  return { writes: [...comment.writes, ...labels.writes], remembered: labels.remembered };
}

/** An issue from before the installation gets no decision, but it does get the summary of its group. */
export function summaryWrites(subject: Subject, remembered: Remembered): Step {
  const { summary, ownComments } = subject.snapshot;
  return summary || ownComments.length > 0
    ? commentWrites(subject, null, remembered)
    : { writes: [], remembered };
}

/** The summary to show. A closed original gets no new one, but an existing one is kept up to date. */
function summaryFor({ snapshot: { summary, ownComments, settings }, thread }: Subject): string {
  const body = ownComments[0]?.body ?? '';
  const posted = readMarker(body).edited ? '' : summaryIn(body);
  if (!settings.features.duplicates || (thread.state !== 'open' && !posted)) return '';
  return summary ?? posted;
}

function commentWrites(subject: Subject, decided: string | null, remembered: Remembered): Step {
  const { snapshot, thread, overrides } = subject;
  if (!overrides.mayComment) return { writes: [], remembered };
  const [existing, ...repeats] = snapshot.ownComments;
  const ours = withSummary(decided, summaryFor(subject), snapshot.settings.footer);
  const body = ours && existing && !remembered.mayOverwrite ? withTicksOf(existing.body, ours) : ours;
  const unwanted = [
    ...repeats.filter((repeat) => !readMarker(repeat.body).edited),
    ...(existing && body === null ? [existing] : []),
  ];
  const writes = unwanted.map(({ id }): Write => ({ type: 'delete-comment', id }));

  if (body === null) {
    const forgotten = { commentPosted: false, request: null, askAgain: false, mayOverwrite: false };
    return { writes, remembered: { ...remembered, ...forgotten } };
  }
  if (existing?.body.replaceAll('\r\n', '\n').trim() === body)
    return { writes, remembered: withComment(remembered, existing.id, body) };
  if (existing) writes.push({ type: 'edit-comment', id: existing.id, body });
  else if (thread.state === 'open') writes.push({ type: 'post-comment', body });
  return { writes, remembered };
}

function labelWrites(
  { snapshot: { settings }, thread, overrides }: Subject,
  wanted: string[],
  remembered: Remembered,
): Step {
  const { add, remove } = planLabels(wanted, overrides.labels, settings);
  const withheld = overrides.mayComment ? [] : commentLabels(settings.labels);
  const names = thread.state === 'open' ? add.filter((label) => !includesName(withheld, label)) : [];
  const writes = remove.map((name): Write => ({ type: 'remove-label', name }));
  if (names.length > 0) writes.push({ type: 'add-labels', names });

  const ours = new Set([...remembered.addedLabels, ...overrides.labels.ours]);
  const addedLabels = [...ours].filter((label) => !includesName(remove, label));
  return {
    writes,
    remembered: { ...remembered, addedLabels, rejectedLabels: [...new Set(overrides.labels.rejected)] },
  };
}
