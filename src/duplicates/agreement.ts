import { restsOnPlace } from '../analysis/fingerprint/basis.js';
import type { FingerprintPart } from '../analysis/fingerprint/identity.js';
import { tellingWords } from '../analysis/fingerprint/message.js';
import { isPlace } from '../analysis/fingerprint/place.js';
import type { FailureProfile, IssueProfile } from './profile.js';

/**
 * How the failures of two issues compare.
 * - `same`: their root causes agree, and say enough to name one bug.
 * - `shared`: they have an error in common, but a generic one or not as both root causes.
 * - `conflict`: their root causes are of one family and differ in a detail, such as the symbol.
 */
export type Agreement = 'same' | 'shared' | 'conflict' | 'none';

const FEWEST_WORDS_OF_AN_EXCERPT = 4;
const FAMILY_PARTS = new Set(['signature', 'status']);

export function partOf(failure: FailureProfile, name: string): string | undefined {
  return failure.parts.find((part) => part.name === name)?.value;
}

function isDetail(part: FingerprintPart): boolean {
  return (
    !FAMILY_PARTS.has(part.name) && !isPlace(part) && part.name !== 'caller' && part.name !== 'parameters'
  );
}

/** Whether two values are equal, or the shorter is a long enough start or end of the longer. */
function agree(a: string, b: string): boolean {
  if (a === b) return true;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const isExcerpt = short.includes(' ') && (long.startsWith(short) || long.endsWith(short));
  return isExcerpt && tellingWords(short) >= FEWEST_WORDS_OF_AN_EXCERPT;
}

function compareRoots(a: FailureProfile, b: FailureProfile): Agreement {
  if (a.id === b.id && !a.specific) return 'shared';
  const signature = partOf(a, 'signature');
  if (signature !== partOf(b, 'signature')) return 'none';
  const common = a.parts.filter(({ name }) => partOf(b, name) !== undefined);
  if (common.length === 0) return 'none';

  const differing =
    a.id === b.id ? [] : common.filter(({ name, value }) => !agree(value, partOf(b, name) ?? ''));
  // A different caller, or different wording of a known error, rules out `same` but is not a conflict.
  const isDoubt = ({ name }: FingerprintPart): boolean =>
    name === 'caller' || (name === 'message' && signature !== undefined && !restsOnPlace(a.basis));
  const sayOtherThings = a.parts.some(isDetail) && b.parts.some(isDetail) && !common.some(isDetail);
  if (!differing.every(isDoubt) || sayOtherThings) return 'conflict';

  const needsPlace = restsOnPlace(a.basis) || restsOnPlace(b.basis);
  const identifies = needsPlace ? common.some(isPlace) : common.some(({ name }) => !FAMILY_PARTS.has(name));
  return identifies && differing.length === 0 && a.specific && b.specific ? 'same' : 'shared';
}

export function agreementOf(a: IssueProfile, b: IssueProfile): Agreement {
  const [rootOfA, rootOfB] = [a.failures[0], b.failures[0]];
  if (!rootOfA || !rootOfB) return 'none';
  const roots = compareRoots(rootOfA, rootOfB);
  if (roots === 'same' || roots === 'shared') return roots;
  const shows = (issue: IssueProfile, root: FailureProfile): boolean =>
    root.specific && issue.failures.some(({ id }) => id === root.id);
  return shows(a, rootOfB) || shows(b, rootOfA) ? 'shared' : roots;
}
