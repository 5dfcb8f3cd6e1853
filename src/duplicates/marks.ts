import type { FailureProfile, IssueProfile } from './profile.js';
import { markOf } from './words.js';

/** The parts of a profile that can identify one bug. */
export type IdentifyingDetails = Pick<IssueProfile, 'failures' | 'tests' | 'names'>;

/**
 * A mark is the hash of something that an issue holds. The index counts marks as it counts words, which tells
 * what is too common in a repository to identify anything. The lists are in the order of the profile's own.
 */
export interface Marks {
  author: number | null;
  root: number | null;
  frames: number[];
  tests: number[];
  names: number[];
}

export const NO_MARKS: Marks = { author: null, root: null, frames: [], tests: [], names: [] };

/** The first stack trace among the failures. A compiler prints its trace under a later error than the root cause. */
export function traceOf(failures: FailureProfile[]): string[] {
  return failures.find(({ frames }) => frames.length > 0)?.frames ?? [];
}

export function marksOf({ failures, tests, names }: IdentifyingDetails, author: string | null): Marks {
  return {
    author: author === null ? null : markOf('author', author),
    root: failures[0] ? markOf('root', failures[0].id) : null,
    frames: traceOf(failures).map((frame) => markOf('frames', frame)),
    tests: tests.map((test) => markOf('tests', test)),
    names: names.map((name) => markOf('names', name)),
  };
}

export function allMarks({ marks, wording }: IssueProfile): number[] {
  const { author, root, frames, tests, names } = marks;
  const lines = wording.lines.map(([mark]) => mark);
  return [...new Set([author, root, ...frames, ...tests, ...names, ...lines])].filter(
    (mark) => mark !== null,
  );
}
