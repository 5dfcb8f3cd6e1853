import type { ErrorCandidate } from './candidate.js';
import { isTalkedAbout, type Wording } from './wording.js';

const STRENGTH: Record<string, number> = { cause: 3, symptom: 2, firm: 2, loose: 1, worded: 1, trace: 1 };

/** How informative an error is: from 3 for a known cause to 0 for a wrapper or a closing line. */
export function strengthOf({ by, signature }: ErrorCandidate): number {
  return STRENGTH[by === 'closing' ? by : (signature?.role ?? by)] ?? 0;
}

/**
 * Returns a test for whether one of the errors that a report pastes outranks a candidate. These fixed rules take
 * priority over the model.
 */
export function outrankedTest(
  pasted: ErrorCandidate[],
  all: ErrorCandidate[],
): (candidate: ErrorCandidate, wording: Wording, quotedInTitle: boolean) => boolean {
  const opening = pasted.filter(({ source }) => source !== 'comment');
  const isCrash = (one: ErrorCandidate): boolean => one.kind === 'compiler-crash' && strengthOf(one) > 1;
  const crashes = opening.some(isCrash);
  // Whatever is wrong with the source, a compiler must not crash on it.
  const rivals = opening.filter(({ kind }) => !crashes || kind !== 'compile');
  const best = rivals.reduce((most, one) => Math.max(most, strengthOf(one)), 0);
  const asserts = all.some(({ captures, source }) => 'assertion' in captures && source !== 'comment');
  const hasStatus = rivals.some(({ status }) => status !== null);
  return (candidate, wording, quotedInTitle) => {
    // A pasted line is fuller and more exact than what people retype.
    const isRetyped = (one: ErrorCandidate): boolean =>
      one.signature !== null && one.signature.id === candidate.signature?.id;
    if (candidate.sentence !== null && best > 1 && (isTalkedAbout(wording) || rivals.some(isRetyped)))
      return true;
    if (crashes && candidate.kind === 'compile') return true;
    if (asserts && candidate.atCrashSite) return true;
    const strength = strengthOf(candidate);
    // Of two failures in one report, the title says which one is meant.
    if (strength === 2) return best === 3 && !(quotedInTitle && candidate.by === 'firm');
    return strength === 1 ? best === 3 || hasStatus : strength === 0 && best > 1;
  };
}
