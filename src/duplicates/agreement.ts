import { restsOnPlace } from '../fingerprint/basis.js';
import type { FingerprintPart } from '../fingerprint/identity.js';
import { tellingWords } from '../fingerprint/message.js';
import { isPlace } from '../fingerprint/place.js';
import type { FailureProfile, IssueProfile } from './profile.js';

/**
 * How the failures of two issues compare.
 * - `same`: their root causes agree, and say enough to name one bug.
 * - `shared`: they have an error in common, but a generic one or not as both root causes.
 * - `conflict`: their root causes are of one family and differ in a detail, such as the symbol.
 */
export type Agreement = 'same' | 'shared' | 'conflict' | 'none';

const FEWEST_WORDS_OF_AN_EXCERPT = 4;
const FEWEST_FRAMES = 2;
const FAMILY_PARTS = new Set(['signature', 'status']);

export function partOf(failure: FailureProfile, name: string): string | undefined {
  return failure.parts.find((part) => part.name === name)?.value;
}

function isDetail(part: FingerprintPart): boolean {
  return (
    !FAMILY_PARTS.has(part.name) && !isPlace(part) && part.name !== 'caller' && part.name !== 'parameters'
  );
}

/** Whether the shorter text is the longer one, cut off or without a wrapper's words before it. */
function isExcerpt(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return (
    short.includes(' ') &&
    (long.startsWith(short) || long.endsWith(short)) &&
    tellingWords(short) >= FEWEST_WORDS_OF_AN_EXCERPT
  );
}

/** One message from two unrelated traces has two causes. */
function haveOtherTraces(a: FailureProfile, b: FailureProfile): boolean {
  if (a.basis !== 'message' || a.frames.length < FEWEST_FRAMES || b.frames.length < FEWEST_FRAMES)
    return false;
  return !a.frames.some((frame) => b.frames.includes(frame));
}

function compareRoots(a: FailureProfile, b: FailureProfile): Agreement {
  if (a.id === b.id && !a.specific) return 'shared';

  if (partOf(a, 'signature') !== partOf(b, 'signature')) return 'none';
  const common = a.parts.filter(({ name }) => partOf(b, name) !== undefined);
  if (common.length === 0) return 'none';
  for (const { name, value } of common) {
    const other = partOf(b, name) ?? '';
    if (value !== other && a.id !== b.id && !isExcerpt(value, other)) return 'conflict';
  }
  const saysMore = (failure: FailureProfile): boolean => failure.parts.some(isDetail);
  if (haveOtherTraces(a, b) || (saysMore(a) && saysMore(b) && !common.some(isDetail))) return 'conflict';
  const needsPlace = restsOnPlace(a.basis) || restsOnPlace(b.basis);
  const identifies = needsPlace ? common.some(isPlace) : common.some(({ name }) => !FAMILY_PARTS.has(name));
  return identifies && a.specific && b.specific ? 'same' : 'shared';
}

export function agreementOf(a: IssueProfile, b: IssueProfile): Agreement {
  const [rootOfA, rootOfB] = [a.failures[0], b.failures[0]];
  if (!rootOfA || !rootOfB) return 'none';
  const roots = compareRoots(rootOfA, rootOfB);
  if (roots !== 'none') return roots;
  const shows = (issue: IssueProfile, root: FailureProfile): boolean =>
    root.specific && issue.failures.some(({ id }) => id === root.id);
  return shows(a, rootOfB) || shows(b, rootOfA) ? 'shared' : 'none';
}
