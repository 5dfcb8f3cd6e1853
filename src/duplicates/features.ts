import type { Features } from '../knowledge/model.js';
import type { PairFeature } from '../knowledge/schemas/ranking.js';
import type { Comparison } from './comparison.js';
import type { IssueProfile } from './profile.js';

/** Two issues whose numbers are within about this distance count as filed close together. */
const NEAR_ISSUES = 30;
/** The `freshError` feature halves when this many issues lie between the two. */
const FRESH_ISSUES = 300;

/** What is known of a pair apart from the contents of its two issues. */
export interface PairContext {
  /** The `text` similarity of the most similar issue that is another bug than this candidate. */
  rival: number;
  issuesBetween: number;
  isCited: boolean;
}

function haveSameGpu({ environment: ours }: IssueProfile, { environment: theirs }: IssueProfile): boolean {
  return (['gpu', 'architecture'] as const).some(
    (field) => ours[field] !== null && ours[field] === theirs[field],
  );
}

/** All that the model knows of a pair. */
export function featuresOf(
  here: IssueProfile,
  comparison: Comparison,
  { rival, issuesBetween, isCited }: PairContext,
): Features<PairFeature> {
  const { there, similarity, agreement, isSameError, isSameText, tests } = comparison;
  const [root] = here.failures;
  const sharesError = agreement === 'same' || agreement === 'shared';
  const failOtherwise = !sharesError && !!root && there.failures.length > 0;
  // People know their own issues, so what looks like a second report is mostly the next of a series.
  const isAuthorsOwn = here.marks.author !== null && here.marks.author === there.marks.author && !isSameText;
  return {
    textHeld: Math.sqrt(similarity.textHeld),
    ourTitle: similarity.ourTitle,
    theirTitle: similarity.theirTitle,
    rareWords: Math.log1p(similarity.rareWords),
    rareName: Math.log1p(comparison.names.length),
    // A duplicate stands out. Siblings, and reports on one form, are all about equally alike.
    lead: Math.sqrt(similarity.text) - Math.sqrt(rival),
    sameText: isSameText && !comparison.isBlank,

    sameError: isSameError,
    // A second person soon after the first has mostly met the same cause. Later, an old message may mean a new bug.
    freshError: isSameError && !isAuthorsOwn ? 1 / (1 + issuesBetween / FRESH_ISSUES) : 0,
    weakError: sharesError && !isSameError,
    errorWords: similarity.error,
    sameGpu: sharesError && haveSameGpu(here, there),
    sameFrame: comparison.frame !== null,
    otherCaller: comparison.hasOtherCaller,
    sameTest:
      failOtherwise || tests.length === 0
        ? 0
        : tests.length / Math.max(here.tests.length, there.tests.length),

    authorsWording: isAuthorsOwn ? similarity.overlap : 0,
    authorsBatch: isAuthorsOwn && issuesBetween < NEAR_ISSUES,
    cited: isCited,
    // Each issue in between makes a coincidence likelier.
    distance: Math.log1p(issuesBetween / NEAR_ISSUES),
  };
}
