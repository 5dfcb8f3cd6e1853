import { readKnowledge } from '../knowledge/knowledge.js';
import { partOf } from './agreement.js';
import type { Candidate } from './candidates.js';
import { verdictCeilingOf, type Ceiling } from './ceiling.js';
import { isSpeltAsCode } from './names.js';
import type { IssueProfile } from './profile.js';

/** The `show_related` setting. `closest` acts like `likely`, and also gives evidence for the best remaining matches. */
export type Show = 'sure' | 'likely' | 'closest';

/** The standard library, a reserved name, a macro or a version such as GLIBC_2.34. */
const TOOLCHAINS_NAME = /^(?:std::|__|[A-Z\d_.]+$)/;
/** The value of `freshError` for two issues about a hundred apart. */
const FRESHNESS_OF_ONE_BUILD = 0.75;

const { cutOffs } = readKnowledge('ranking');

/** Both errors name one symbol, which is neither the toolchain's nor a stand-in such as `foo`. */
function shareOwnSymbol({ failures: [root] }: IssueProfile, { comparison }: Candidate): boolean {
  if (!root || !comparison.isSameError || comparison.isCommonError) return false;
  const symbol = partOf(root, 'symbol');
  return symbol !== undefined && isSpeltAsCode(symbol) && !TOOLCHAINS_NAME.test(symbol);
}

/** The root cause, unless all that it says is that a test failed. */
function causeBehindTests({ failures: [root], tests }: IssueProfile): string | undefined {
  return root?.parts.some(({ value }) => tests.some((test) => value.includes(test))) ? undefined : root?.id;
}

/** Whether both report the same rare failing tests and the same cause, if any. A test can fail for many reasons. */
function failAlike(here: IssueProfile, { profile: there, comparison, features }: Candidate): boolean {
  return (
    features.sameTest === 1 && !comparison.hasCommonTest && causeBehindTests(here) === causeBehindTests(there)
  );
}

/** Two people see the same tests fail with the same error, one soon after the other. */
function areOneBrokenBuild(here: IssueProfile, candidate: Candidate): boolean {
  return failAlike(here, candidate) && Number(candidate.features.freshError) >= FRESHNESS_OF_ONE_BUILD;
}

export function judge(profile: IssueProfile, candidate: Candidate, show: Show): Ceiling {
  // Either of these is enough for a duplicate, whatever the score. Too few labelled pairs have them to fit a weight.
  const isSelfEvident = shareOwnSymbol(profile, candidate) || areOneBrokenBuild(profile, candidate);
  if (candidate.score >= cutOffs.duplicate || isSelfEvident) return verdictCeilingOf(profile, candidate);
  const isShown =
    show === 'sure'
      ? candidate.score >= cutOffs.sure
      : candidate.score >= cutOffs.likely || failAlike(profile, candidate);
  return isShown && verdictCeilingOf(profile, candidate) !== 'similar' ? 'related' : 'similar';
}
