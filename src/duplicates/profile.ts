import type { Environment } from '../analysis/environment/environment.js';
import type { Fingerprint } from '../analysis/fingerprint/identity.js';
import { maskProse } from '../analysis/logs/varying-parts.js';
import { failingTestsIn } from '../analysis/fingerprint/failing-tests.js';
import { projectFrames } from '../analysis/logs/stack.js';
import type { LogDocument } from '../analysis/logs/document.js';
import type { Kind } from '../analysis/logs/vocabulary.js';
import type { Failure } from '../analysis/signatures/failure.js';
import type { Fix } from './fix.js';
import { twinKeysOf } from './keys.js';
import { marksOf, NO_MARKS, type Marks } from './marks.js';
import { namesIn } from './names.js';
import { issuesCitedIn } from './cited-issues.js';
import type { IssueState, MarkedOriginal } from '../analysis/thread.js';
import { wordingOf, type Wording } from './wording.js';

/** Raise this whenever the same thread would get another profile, so that stored issues are profiled again. */
export const METHOD_VERSION = 2;

const MOST_FAILURES = 3;
const MOST_FRAMES = 6;
const MOST_WITNESSES = 20;

/** An issue's place in time: the older of two has the smaller `openedAt`, then the smaller number. */
export interface Age {
  number: number;
  /** Milliseconds since 1970. */
  openedAt: number;
}

interface Standing extends Age {
  title: string;
  state: IssueState;
  closedAt: number | null;
  fix?: Fix;
  /** The original that a maintainer chose. */
  duplicateOf: number | null;
  /** The same, where the original is in another repository. */
  duplicateElsewhere?: MarkedOriginal;
  /** Our own earlier `duplicate` verdict. */
  linkedTo: number | null;
  /** Issues that people said this one does not duplicate. */
  notDuplicateOf: number[];
  environment: Environment;
}

export interface IssueFacts extends Standing {
  authorLogin: string | null;
  documents: LogDocument[];
  /** The root cause first. */
  failures: (Failure & { fingerprint: Fingerprint })[];
  witnesses: { fingerprints: Fingerprint[]; environment: Environment }[];
}

export interface FailureProfile extends Fingerprint {
  kind: Kind;
  /** The innermost functions of the failing code. */
  frames: string[];
}

/** All that matching needs to know of an issue, as plain data. */
export interface IssueProfile extends Standing {
  wording: Wording;
  /** The issues that the reporter names. */
  cited: number[];
  failures: FailureProfile[];
  /** The tests that it reports as failing. */
  tests: string[];
  /** The identifiers in its title and prose. */
  names: string[];
  marks: Marks;
  /** The index keys by which twins find it. They are stored so that a later release can remove the same keys. */
  keys: string[];
  /** The environments of commenters who show this issue's root cause. */
  witnesses: Environment[];
}

export function compareAge(a: Age, b: Age): number {
  return a.openedAt - b.openedAt || a.number - b.number;
}

export function profileIssue(facts: IssueFacts): IssueProfile {
  const failures = facts.failures.slice(0, MOST_FAILURES);
  const root = failures[0]?.fingerprint.id;
  const failureProfiles = failures.map((failure) => ({
    id: failure.fingerprint.id,
    specific: failure.fingerprint.specific,
    parts: failure.fingerprint.parts,
    kind: failure.kind,
    basis: failure.fingerprint.basis,
    frames: projectFrames(failure.frames, MOST_FRAMES),
  }));
  const details = {
    failures: failureProfiles,
    tests: failingTestsIn(facts.documents),
    names: namesIn(facts.documents),
  };
  return {
    number: facts.number,
    title: facts.title,
    openedAt: facts.openedAt,
    state: facts.state,
    closedAt: facts.closedAt,
    ...(facts.fix && { fix: facts.fix }),
    duplicateOf: facts.duplicateOf,
    ...(facts.duplicateElsewhere && { duplicateElsewhere: facts.duplicateElsewhere }),
    linkedTo: facts.linkedTo,
    notDuplicateOf: facts.notDuplicateOf,
    environment: facts.environment,
    wording: wordingOf(facts.title, maskProse(failures[0]?.message ?? ''), facts.documents),
    ...details,
    marks: marksOf(details, facts.authorLogin),
    cited: issuesCitedIn(facts.documents),
    keys: twinKeysOf(details),
    witnesses: facts.witnesses
      .filter((witness) => witness.fingerprints.some(({ id }) => id === root))
      .slice(0, MOST_WITNESSES)
      .map((witness) => witness.environment),
  };
}

type NewerFields = 'tests' | 'names' | 'marks';
type EarlierProfile = Omit<IssueProfile, NewerFields | 'wording'> &
  Partial<Pick<IssueProfile, NewerFields>> & { wording: Omit<Wording, 'lines'> & Partial<Wording> };

/**
 * Fills in the fields that profiles from an earlier method lack, until they are reindexed. The keys keep their order,
 * since profiles are compared as JSON.
 */
export function withDefaults(stored: EarlierProfile): IssueProfile {
  const { tests = [], names = [], marks = NO_MARKS, wording } = stored;
  return { ...stored, tests, names, marks, wording: { ...wording, lines: wording.lines ?? [] } };
}
