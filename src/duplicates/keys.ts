import { traceOf, type IdentifyingDetails } from './marks.js';
import type { IssueProfile } from './profile.js';
import { hashText, pairOf, wordsOf } from './words.js';

const WORDS_IN_A_KEY = 4;
const TESTS_WITH_A_KEY = 2;
const PARTS_WITHOUT_A_KEY = new Set(['signature', 'status', 'parameters', 'caller']);

/** The issue that this one belongs to, by a maintainer's decision or else by ours. */
export function parentOf(profile: IssueProfile): number | null {
  const { duplicateOf, linkedTo, notDuplicateOf } = profile;
  return duplicateOf ?? (linkedTo === null || notDuplicateOf.includes(linkedTo) ? null : linkedTo);
}

/** The key of the issues whose parent is this one. */
export function childKey(number: number): string {
  return `#${number}`;
}

/**
 * The keys that a twin shares with an issue: its fingerprints, first frame and first failing tests and,
 * since a report may be cut off or wrapped, the first and the last words of each detail of its root cause.
 */
export function twinKeysOf({ failures, tests }: IdentifyingDetails): string[] {
  const keys = new Set(failures.map((failure) => failure.id));
  for (const { name, value } of failures[0]?.parts ?? []) {
    if (PARTS_WITHOUT_A_KEY.has(name)) continue;
    const words = wordsOf(value);
    for (const end of [words.slice(0, WORDS_IN_A_KEY), words.slice(-WORDS_IN_A_KEY)]) {
      if (end.length > 0) keys.add(`~${end.reduce(pairOf)}`);
    }
  }
  for (const name of [...traceOf(failures).slice(0, 1), ...tests.slice(0, TESTS_WITH_A_KEY)])
    keys.add(`@${hashText(name)}`);
  return [...keys];
}

/** The keys that an index files this issue under. */
export function ownKeys(profile: IssueProfile): string[] {
  const parent = parentOf(profile);
  return parent === null ? profile.keys : [...profile.keys, childKey(parent)];
}

/** The keys of the issues whose verdict or group this issue can change. */
export function twinKeys(profile: IssueProfile): string[] {
  const children = childKey(profile.number);
  return profile.failures[0]?.specific || profile.tests.length > 0 ? [...profile.keys, children] : [children];
}
