import { isSameVersion } from '../analysis/environment/versions.js';
import { restsOnPlace } from '../analysis/fingerprint/basis.js';
import { partOf } from './agreement.js';
import type { Candidate } from './candidates.js';
import type { Verdict } from './match.js';
import type { IssueProfile } from './profile.js';

/** The strongest verdict that a pair may get. `regression` is decided later, once the original is known. */
export type Ceiling = Exclude<Verdict, 'regression'>;

/** Two titles that share this fraction of their words are taken to follow one pattern. */
const LEAST_SHARE_OF_A_PATTERN = 0.6;
const LEAST_OVERLAP_OF_A_SERIES = 0.7;
/** Strangers do not write this many of the same words by chance. */
const FEWEST_WORDS_OF_A_REPOST = 20;

/** Each title has an identifier that the other report lacks. */
function nameOtherThings(a: IssueProfile, b: IssueProfile): boolean {
  const hasOwnName = ({ names, marks, title }: IssueProfile, other: IssueProfile): boolean =>
    names.some((name, at) => !other.marks.names.includes(marks.names[at] ?? 0) && title.includes(name));
  return hasOwnName(a, b) && hasOwnName(b, a);
}

function titleOf({ wording }: IssueProfile): number[] {
  return wording.terms.slice(0, wording.titleTerms);
}

function hasOwnTitleWord(issue: IssueProfile, other: IssueProfile): boolean {
  const theirs = titleOf(other);
  return titleOf(issue).some((term) => !theirs.includes(term));
}

/** The titles are written to one pattern, and each has a word that the other report lacks. */
function swapTitleWords(here: IssueProfile, { profile: there, comparison }: Candidate): boolean {
  const [ours, theirs] = [titleOf(here), titleOf(there)];
  const shared = ours.filter((term) => theirs.includes(term)).length;
  return (
    !comparison.isSameError &&
    shared >= LEAST_SHARE_OF_A_PATTERN * Math.max(ours.length, theirs.length) &&
    ours.some((term) => !there.wording.terms.includes(term)) &&
    theirs.some((term) => !here.wording.terms.includes(term))
  );
}

/**
 * Whether the two belong to a series with one report per operation, model or test. Either one author filed them close
 * together, or they have the same text around different names.
 */
function isSeries(here: IssueProfile, candidate: Candidate): boolean {
  const { profile: there, comparison, features } = candidate;
  if (features.authorsBatch) return hasOwnTitleWord(here, there) && hasOwnTitleWord(there, here);
  const isCopied = comparison.similarity.overlap >= LEAST_OVERLAP_OF_A_SERIES;
  return swapTitleWords(here, candidate) && (isCopied || nameOtherThings(here, there));
}

/** The catalogue knows both root causes as different errors, and neither report shows the other's. */
function haveOtherFamilies(here: IssueProfile, { profile: there, comparison }: Candidate): boolean {
  const [ours, theirs] = [here, there].map(({ failures: [root] }) => root && partOf(root, 'signature'));
  return comparison.agreement === 'none' && ours !== undefined && theirs !== undefined && ours !== theirs;
}

/** Whether the two machines differ in the very thing that this error is about. */
function haveOtherSystems(here: IssueProfile, there: IssueProfile): boolean {
  const [root] = here.failures;
  if (!root || root.basis === 'code') return false;
  const differs = (field: 'vendor' | 'architecture' | 'os'): boolean => {
    const [ours, theirs] = [here.environment[field], there.environment[field]];
    return ours !== null && theirs !== null && !isSameVersion(ours, theirs);
  };
  return (
    (restsOnPlace(root.basis) && differs('vendor')) ||
    (root.kind === 'kernel-image' && partOf(root, 'function') === undefined && differs('architecture')) ||
    (partOf(root, 'package') !== undefined && differs('os'))
  );
}

/** Each report names failing tests, none in common, and no error or frame shows one cause behind them. */
function failOtherTests(here: IssueProfile, { profile: there, comparison }: Candidate): boolean {
  const { tests, isSameError, frame } = comparison;
  // A test's failed check says only which file it is in.
  const haveOneCause = frame !== null || (isSameError && here.failures[0]?.basis !== 'file');
  return here.tests.length > 0 && there.tests.length > 0 && tests.length === 0 && !haveOneCause;
}

/** The strongest verdict for a pair whose shared error is one that unrelated bugs also print. */
function ceilingOfWeakError(
  here: IssueProfile,
  { profile: there, comparison, features }: Candidate,
): Ceiling {
  const [root] = here.failures;
  const isRepost = comparison.isSameText && here.wording.terms.length >= FEWEST_WORDS_OF_A_REPOST;
  if (!root || !features.weakError || isRepost || features.sameTest) return 'duplicate';
  // Memory runs out in one place for many reasons.
  if (root.kind === 'out-of-memory' && restsOnPlace(root.basis)) return 'related';
  if (features.sameFrame) return 'duplicate';
  // Every broken setup ends in the same few errors, whatever broke it.
  const isAboutAGpu = root.kind === 'driver' && (here.environment.gpu ?? there.environment.gpu) !== null;
  if (!features.sameGpu && (comparison.isCommonError || isAboutAGpu)) return 'similar';
  const saysTooLittle = !root.specific || root.basis === 'stock';
  if (saysTooLittle && !features.sameGpu && nameOtherThings(here, there)) return 'similar';
  const sharesSubject = comparison.names.some((name) => here.title.includes(name));
  return saysTooLittle && !sharesSubject ? 'related' : 'duplicate';
}

/** The strongest verdict that a pair may get, whatever its score. */
export function verdictCeilingOf(here: IssueProfile, candidate: Candidate): Ceiling {
  const { profile: there, comparison, features } = candidate;
  const { agreement, hasOtherCaller, isSameText, isBlank, isSameError, frame, tests } = comparison;
  const isConflict = agreement === 'conflict';
  const haveOneTrigger = frame !== null || tests.length > 0;
  // Another symbol or assertion is another bug, however alike the wording.
  if (isConflict && [here, there].every(({ failures }) => failures[0]?.basis === 'code')) return 'similar';
  if ((isSameText && isBlank) || (hasOtherCaller && !haveOneTrigger)) return 'similar';
  if (!haveOneTrigger && (isSeries(here, candidate) || haveOtherFamilies(here, candidate))) return 'similar';
  if (failOtherTests(here, candidate)) return isSameError ? 'related' : 'similar';

  const ceiling = ceilingOfWeakError(here, candidate);
  const isDoubtful =
    isConflict ||
    hasOtherCaller ||
    haveOtherSystems(here, there) ||
    (!haveOneTrigger && swapTitleWords(here, candidate)) ||
    // Whoever names an issue and still files a new one mostly sees a difference.
    (Boolean(features.cited) && !isSameError);
  return ceiling === 'duplicate' && isDoubtful ? 'related' : ceiling;
}
