import { parentOf } from './keys.js';
import { allMarks } from './marks.js';
import type { Age, IssueProfile } from './profile.js';

/** Every read is capped, so that a lookup costs the same in a tracker of any size. All indexes share the caps. */
export const LIMITS = {
  /** For each term, a search reads only this many issues, the newest. */
  postingsPerTerm: 200,
  searchResults: 60,
  /** For each key, a lookup reads this many of the oldest issues and this many of the newest. */
  issuesPerKeyEnd: 12,
  newerTwins: 100,
};

/** The term that all issues hold, so that its count is their number. No word hashes to it. */
export const EVERY_ISSUE = 0;

/**
 * The terms that an issue is counted under: its words, in the same order as `weights`, then the unweighted terms. Only
 * an issue without a parent adds its marks, or many duplicates would make their own error look common.
 */
export function ownTerms(profile: IssueProfile): number[] {
  return [...profile.wording.terms, EVERY_ISSUE, ...(parentOf(profile) === null ? allMarks(profile) : [])];
}

export interface QueryTerm {
  term: number;
  /** A whole number. */
  weight: number;
}

export interface TermCounts {
  issues: number;
  /** How many issues hold each of the terms asked for. */
  counts: number[];
}

/** The profiles of one repository's issues. */
export interface IssueIndex {
  /** Adds or replaces an issue, atomically. */
  put(profile: IssueProfile): Promise<void>;
  remove(number: number): Promise<void>;
  /** The newer issues whose verdict or group this issue can change, oldest first. */
  newerTwins(profile: IssueProfile): Promise<number[]>;
  get(number: number): Promise<IssueProfile | null>;
  /** Counts among older issues only, so that later issues cannot change an issue's matches. */
  countTerms(terms: number[], before: Age): Promise<TermCounts>;
  /** The older issues with the greatest sum of query weight times own weight, in any order. The higher number wins a tie. */
  search(query: QueryTerm[], before: Age): Promise<IssueProfile[]>;
  /** The older issues that are filed under any of the keys, oldest first. */
  withKeys(keys: string[], before: Age): Promise<IssueProfile[]>;
}
