import type { Kind } from '../analysis/logs/vocabulary.js';
import { agreementOf, partOf, type Agreement } from './agreement.js';
import { MOST_ISSUES_WITH_A_RARE_TERM, type Commonness } from './commonness.js';
import { traceOf } from './marks.js';
import type { FailureProfile, IssueProfile } from './profile.js';
import type { Similarity } from './similarity.js';

/** The failing function, which may be a shared check, and its caller. */
const DECIDING_FRAMES = 2;
/** For these kinds, the place of the failure says little about its cause. */
const KINDS_WITHOUT_A_PLACE = new Set<Kind>(['out-of-memory', 'driver', 'hang']);
const SAME_TEXT = { overlap: 0.97, title: 0.99 };
const FEWEST_WORDS = 6;

/** What an older issue has in common with ours. Both the features and the evidence are read from it. */
export interface Comparison {
  there: IssueProfile;
  similarity: Similarity;
  agreement: Agreement;
  /** The root causes agree, say enough to name one bug, and were not reached from different callers. */
  isSameError: boolean;
  /** The first frame that is rare in the repository, if it is the same in both traces. */
  frame: string | null;
  hasOtherCaller: boolean;
  /** The failing tests, and the rare names, that both hold. */
  tests: string[];
  names: string[];
  isSameText: boolean;
  /** Our report says nothing of its own, like a form that nobody filled in. */
  isBlank: boolean;
  /** Our root cause is in many older issues that are not one bug. */
  isCommonError: boolean;
  /** One of our failing tests is in many older issues that are not one bug. */
  hasCommonTest: boolean;
}

/** Whether each trace has a top frame that the other lacks. Inlining would remove frames from only one of them. */
export function haveOtherCallers(a: string[], b: string[]): boolean {
  const hasOwn = (ours: string[], theirs: string[]): boolean =>
    ours.slice(0, DECIDING_FRAMES).some((frame) => !theirs.includes(frame));
  return hasOwn(a, b) && hasOwn(b, a);
}

function namesOneBug(root: FailureProfile): boolean {
  if (root.basis !== 'function' && root.basis !== 'file')
    return ['code', 'message', 'setup'].includes(root.basis);
  if (partOf(root, 'assertion') !== undefined && root.kind !== 'memory-fault') return true;
  // A GPU's fault is reported by whichever call comes next.
  const isReportedLate = root.kind === 'memory-fault' && partOf(root, 'status') !== undefined;
  return !KINDS_WITHOUT_A_PLACE.has(root.kind) && !isReportedLate;
}

/** Returns a function that compares this issue with an older one. The work that depends only on `here` is done once. */
export function comparerFor(
  here: IssueProfile,
  commonness: Commonness,
): (there: IssueProfile, similarity: Similarity) => Comparison {
  const { marks, wording } = here;
  const isRare = (mark: number | null | undefined): boolean =>
    commonness.holdersOf(mark) <= MOST_ISSUES_WITH_A_RARE_TERM;
  const isFirm = here.failures.slice(0, 1).some(namesOneBug);
  const trace = traceOf(here.failures);
  const commonFrames = trace.filter((_, at) => !isRare(marks.frames[at]));
  const firstRare = (frames: string[]): string | undefined =>
    frames.find((frame) => !commonFrames.includes(frame));
  const frame = firstRare(trace);
  const rareNames = here.names
    .map((name, at) => ({ name, mark: marks.names[at] ?? 0 }))
    .filter(({ mark }) => commonness.holdersOf(mark) > 0 && isRare(mark));
  const isBlank =
    here.failures.length === 0 && (wording.terms.length < FEWEST_WORDS || commonness.isMostlyTemplate);
  const isCommonError = !isRare(marks.root);
  const hasCommonTest = !marks.tests.every(isRare);

  return (there, similarity) => {
    const otherTrace = trace.length > 0 ? traceOf(there.failures) : trace;
    const { overlap, ourTitle, theirTitle } = similarity;
    const agreement = agreementOf(here, there);
    const hasOtherCaller = haveOtherCallers(trace, otherTrace);
    return {
      there,
      similarity,
      agreement,
      isSameError: agreement === 'same' && isFirm && !hasOtherCaller,
      frame: frame !== undefined && frame === firstRare(otherTrace) ? frame : null,
      hasOtherCaller,
      tests: here.tests.filter((test) => there.tests.includes(test)),
      names: rareNames.filter(({ mark }) => there.marks.names.includes(mark)).map(({ name }) => name),
      isBlank,
      isCommonError,
      hasCommonTest,
      isSameText: overlap >= SAME_TEXT.overlap && Math.min(ourTitle, theirTitle) >= SAME_TEXT.title,
    };
  };
}
