import { wasFixedBefore } from './original.js';
import { isShowable, type Match } from './match.js';
import type { Show } from './verdict.js';
import { isByReporter, openedAt, type Thread } from '../analysis/thread.js';

const SHORTEST = 6;
const LONGEST = 300;
/** A known text may match this many past issues, or `ALLOWED_SHARE` of the tracker, but never more than `CEILING`. */
const ALWAYS_ALLOWED = 10;
const ALLOWED_SHARE = 0.05;
const CEILING = 100;
const MOST_BESIDE_A_KNOWN_ISSUE = 3;

function comparable(text: string): string {
  return text.replace(/\s+/g, ' ').toLowerCase();
}

/** Everything the reporter wrote or attached, in the form that `containsText` compares. */
export function reportText(thread: Thread): string {
  const replies = thread.comments
    .filter((comment) => isByReporter(comment, thread))
    .map((comment) => comment.body);
  return comparable(
    [thread.title, thread.body, ...replies, ...thread.attachments.map(({ text }) => text ?? '')].join(' '),
  );
}

export function containsText(report: string, text: string): boolean {
  return report.includes(comparable(text));
}

/** The argument of `/faultline known`, less the quotes or backticks that people put around it. */
export function unquote(argument: string): string {
  return (/^(["'`])(.+)\1$/.exec(argument)?.[2] ?? argument).trim();
}

export function lengthProblem(text: string): string | null {
  return text.length < SHORTEST || text.length > LONGEST
    ? `The text must have ${SHORTEST} to ${LONGEST} characters.`
    : null;
}

export function mostMatchesAllowed(issueCount: number): number {
  return Math.min(CEILING, Math.max(ALWAYS_ALLOWED, Math.floor(issueCount * ALLOWED_SHARE)));
}

/** A text registered with `/faultline known`. Reports opened from `since` on that contain it link to issue `number`. */
export interface KnownText {
  number: number;
  text: string;
  since: number;
  workaround: string | null;
}

/** Links a report to the issue whose known text it contains. This outranks any search. `known` is newest first. */
export async function findKnownIssue(
  thread: Thread,
  known: KnownText[],
  threadOf: (number: number) => Promise<Thread | undefined>,
): Promise<Match | null> {
  const earlier = known.filter(({ number, since }) => number !== thread.number && since <= openedAt(thread));
  const report = earlier.length > 0 ? reportText(thread) : '';
  for (const { text, number } of earlier.filter((one) => containsText(report, one.text))) {
    const knownIssue = await threadOf(number);
    if (!knownIssue || (openedAt(knownIssue) - openedAt(thread) || number - thread.number) >= 0) continue;
    // A newer workaround replaces an older one, also for the reports that came before it.
    const advice = known.find(
      (one) => one.number === number && one.workaround && containsText(report, one.text),
    );
    return knownMatch(knownIssue, thread, text, advice?.workaround);
  }
  return null;
}

/**
 * Without a known issue, returns what `find` gives. With one, returns it first, and adds a few other matches as
 * `similar` only if `show` is `closest`.
 */
export async function matchesGivenKnownIssue(
  knownIssue: Match | null,
  show: Show,
  find: () => Promise<Match[]>,
): Promise<Match[]> {
  if (!knownIssue) return find();
  const others = (show === 'closest' ? await find() : [])
    .filter((match) => isShowable(match) && (match.number !== knownIssue.number || match.repository !== null))
    .slice(0, MOST_BESIDE_A_KNOWN_ISSUE);
  return [knownIssue, ...others.map((match): Match => ({ ...match, verdict: 'similar' }))];
}

function knownMatch(knownIssue: Thread, report: Thread, text: string, workaround?: string | null): Match {
  const isRegression = wasFixedBefore(
    { state: knownIssue.state, closedAt: Date.parse(knownIssue.closedAt ?? '') },
    { openedAt: Date.parse(report.createdAt ?? '') },
  );
  return {
    number: knownIssue.number,
    repository: null,
    title: knownIssue.title,
    state: knownIssue.state,
    verdict: isRegression ? 'regression' : 'duplicate',
    score: 1,
    same: [{ aspect: 'text', value: text }],
    differs: [],
    ...(workaround && { workaround }),
  };
}
