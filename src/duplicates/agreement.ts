import { tellingWords } from '../fingerprint/message.js';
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

/** Whether the shorter text is the longer one, cut off or without a wrapper's words before it. */
function isExcerpt(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return (
    (long.startsWith(short) || long.endsWith(short)) && tellingWords(short) >= FEWEST_WORDS_OF_AN_EXCERPT
  );
}

function compareRoots(a: FailureProfile, b: FailureProfile): Agreement {
  if (a.id === b.id) return a.specific ? 'same' : 'shared';
  if (partOf(a, 'signature') !== partOf(b, 'signature')) return 'none';
  let agreeing = 0;
  for (const { name, value } of a.parts) {
    const other = partOf(b, name);
    if (other === undefined) continue;
    if (value !== other && !(value.includes(' ') && isExcerpt(value, other))) return 'conflict';
    if (!FAMILY_PARTS.has(name)) agreeing++;
  }
  if (agreeing > 0 && a.specific && b.specific) return 'same';
  return agreeing > 0 || a.parts.some(({ name }) => FAMILY_PARTS.has(name)) ? 'shared' : 'none';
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
