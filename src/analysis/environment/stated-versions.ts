import { bareAnswersIn } from './bare-answers.js';
import { byKeyword } from './keywords.js';
import { lineAfter, lineBefore, matchesOf, oncePerReport, passagesOf, type Passage } from './passage.js';
import { RULE_GROUPS } from './rules/all.js';
import { VERSION, type VersionRule } from './rules/syntax.js';
import { reportsSuccess, stanceAt, type Stance } from './stance.js';
import { isBareVersionOf, SUBJECTS, Trust, type Subject } from './subjects.js';

import { refines } from './versions.js';

/** One place where the reporter's text gives a version. */
export interface StatedVersion {
  subject: Subject;
  version: string;
  trust: Trust;
  stance: Stance;
  turn: number;
  /** Whether it is in a reply that corrects an earlier statement. */
  corrects: boolean;
}

const SHORT_REPLY = 400;
const CORRECTION_REACH = 70;
/** A log that repeats one version says nothing new after this many times. */
const MOST_REPEATS = 4;
const CORRECTION =
  /\b(?:actually|sorry|correction|typo|i meant?|my (?:bad|mistake)|in fact|i(?:'m| am) (?:now )?(?:on|using|running))\b|(?:driver|cuda|rocm|version) is /;
/** The second version of "ROCm 5.4 was fine, but 5.5 is not" and of "from CUDA 11.8 to 12.1". */
const FOLLOWER = new RegExp(
  String.raw`^((?:[^.\d]|\.(?! )){0,60}?(?:\b(?:to|on|with|in|under|but|since|and|while|(?:i|we) (?:have|use)|mine is) |[-=]> ?|→ ?|, )(?:version |v)?)${VERSION}`,
);
/** After a version that is not installed, these lead to the one that is. */
const REPLACES = /^[^,]{0,12}(?:to|>|→) ?v?$|\b(?:(?:i|we) (?:have|use)|mine is) (?:version |v)?$/;
const RANGE_START = /\bfrom v?$/;

const groupsFor = byKeyword(RULE_GROUPS);

interface Found extends Omit<StatedVersion, 'turn' | 'corrects'> {
  end: number;
}

function followerOf(lower: string, first: Found): Found | null {
  const match = FOLLOWER.exec(lineAfter(lower, first.end, 80));
  const [whole, lead = '', version = ''] = match ?? [];
  if (!whole || !SUBJECTS[first.subject].accepts(version)) return null;
  if (!version.includes('.') && first.subject !== 'nvidiaDriver') return null;
  const end = first.end + whole.length;
  const stance = stanceAt(lower, first.end + lead.length, end);
  if (first.stance === 'absent' && !REPLACES.test(lead)) return null;
  if (first.stance === 'fails' && stance !== 'works') return null;
  return { ...first, version, end, stance };
}

function applyRule(rule: VersionRule, lower: string, found: Map<number, Found>): void {
  const repeats = new Map<string, number>();
  for (const match of matchesOf(rule.pattern, lower)) {
    const printed = match[1] ?? '';
    const end = match.index + match[0].length;
    const version = rule.convert?.(printed) ?? printed;
    const subject = rule.subjects.find((candidate) => SUBJECTS[candidate].accepts(version));
    if (!subject || found.has(end)) continue;
    const count = (repeats.get(version) ?? 0) + 1;
    repeats.set(version, count);
    if (count > MOST_REPEATS && rule.trust <= Trust.statement) continue;

    const isLeftBehind = RANGE_START.test(match[0].slice(0, -printed.length));
    const stance = isLeftBehind
      ? 'absent'
      : rule.trust > Trust.statement
        ? 'used'
        : stanceAt(lower, match.index, end);
    const statement: Found = { subject, version, trust: rule.trust, stance, end };
    found.set(end, statement);
    const follower =
      stance !== 'used' && rule.trust === Trust.statement ? followerOf(lower, statement) : null;
    if (follower && !found.has(follower.end)) found.set(follower.end, follower);
  }
}

function readPassage({ lower, source, turn }: Passage): StatedVersion[] {
  if (!/\d/.test(lower)) return [];
  const found = new Map<number, Found>();
  for (const { rules } of groupsFor(lower)) for (const rule of rules) applyRule(rule, lower, found);
  const statements = [...found.values()].sort((a, b) => a.end - b.end);

  const isShortReply = source === 'comment' && lower.length <= SHORT_REPLY;
  for (const version of isShortReply ? bareAnswersIn(lower) : []) {
    if (statements.some((named) => refines(version, named.version))) continue;
    statements.push({ subject: 'unnamed', version, trust: Trust.statement, stance: 'used', end: 0 });
  }
  if (statements.length === 0) return [];

  const isSolved = source === 'comment' && reportsSuccess(lower.slice(0, SHORT_REPLY));
  // A long comment names many versions in passing, so only its tool output is trusted over the first report.
  const isDiscussion = source === 'comment' && !isShortReply;
  return statements.map(({ subject, version, trust, stance, end }) => ({
    subject,
    version,
    trust: isDiscussion && trust <= Trust.statement ? Trust.path : trust,
    stance: isSolved && stance === 'used' ? 'doubtful' : stance,
    turn,
    corrects: isShortReply && !isSolved && CORRECTION.test(lineBefore(lower, end, CORRECTION_REACH)),
  }));
}

/** Every version in the report, in the order written. */
export const statedVersionsIn = oncePerReport((documents): StatedVersion[] =>
  passagesOf(documents).flatMap(readPassage),
);

/** Higher for the statement that is more surely what the failing program ran on. */
function confidenceIn(statement: StatedVersion, firstTurn: number): number {
  if (statement.stance === 'doubtful') return statement.trust / 10;
  const isFirm = statement.trust >= Trust.statement;
  if (statement.corrects && isFirm) return 100 + statement.turn * 10 + statement.trust;
  const detail = statement.version.includes('.') ? 0 : -1.5;
  // A later trial of another version does not replace the one that was reported.
  const isLaterTrial = statement.turn > firstTurn && statement.trust <= Trust.statement;
  return (
    statement.trust + detail + (statement.stance === 'fails' && isFirm ? 0.5 : 0) - (isLaterTrial ? 0.6 : 0)
  );
}

/** The statement that best says what the failing program ran on, in the most detail given. */
export function inUse(statements: StatedVersion[]): StatedVersion | null {
  if (statements.length === 0) return null;
  const named = (stance: Stance): Set<string> =>
    new Set(statements.filter((m) => m.stance === stance).map((m) => m.version));
  const [working, failing] = [named('works'), named('fails')];
  const candidates = statements.filter(
    ({ stance, version, trust }) =>
      stance !== 'absent' &&
      stance !== 'works' &&
      (!working.has(version) || failing.has(version) || trust >= Trust.statement),
  );
  const firstTurn = candidates[0]?.turn ?? 0;
  const score = (statement: StatedVersion): number =>
    confidenceIn(statement, firstTurn) -
    (working.has(statement.version) && !failing.has(statement.version) ? 2.5 : 0);
  const best = candidates.reduce<StatedVersion | null>((a, b) => (a && score(a) >= score(b) ? a : b), null);
  if (!best) return null;
  const detailed = candidates.find(
    (m) =>
      m.subject === best.subject &&
      m.version !== best.version &&
      refines(m.version, best.version) &&
      (m.turn === best.turn || m.trust >= Trust.statement),
  );
  return { ...best, version: (detailed ?? best).version };
}

/** The statements of these subjects. A bare number in a reply counts for the first of `bare` whose shape it has. */
export function about(
  statements: StatedVersion[],
  subjects: Subject[],
  bare: Subject[] = [],
): StatedVersion[] {
  return statements.flatMap((statement) => {
    if (statement.subject !== 'unnamed') return subjects.includes(statement.subject) ? [statement] : [];
    const subject = bare.find((candidate) => isBareVersionOf(candidate, statement.version));
    return subject ? [{ ...statement, subject }] : [];
  });
}
