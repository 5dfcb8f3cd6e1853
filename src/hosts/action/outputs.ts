import { MOST_MATCHES } from '../../duplicates/find-matches.js';
import { isSameBug, type Match } from '../../duplicates/match.js';
import { nameOf } from '../../triage/commands/reference.js';
import { resultOfIssue } from '../../triage/result.js';
import type { Triaged } from '../../triage/triaged.js';

/** The JSON result identifies a match only by its number, so matches in sister repositories are left out. */
const isOwn = ({ repository }: Match): boolean => repository === null;

/** The step's outputs. Only `result` contains any of the issue's text. */
export function outputsOf(triaged: Triaged, closest: Match[]): Record<string, string> {
  const { thread, analysis, decision } = triaged;
  const [root] = analysis.failures;
  const original = triaged.matches.find(isSameBug);
  // An unchanged decision holds only the matches that its comment may show, so add the other close ones.
  const isDecided = ({ repository, number }: Match): boolean =>
    triaged.matches.some((match) => match.repository === repository && match.number === number);
  const others = closest
    .filter((match) => !isDecided(match))
    .map((match): Match => ({ ...match, verdict: 'similar' }));
  return {
    issue: String(thread.number),
    kind: root?.kind ?? '',
    signature: root?.signature?.id ?? '',
    fingerprint: root?.fingerprint.id ?? '',
    labels: JSON.stringify(decision.labels),
    missing: JSON.stringify(decision.missing),
    verdict: original?.verdict ?? '',
    original: original ? nameOf(original).replace(/^#/, '') : '',
    result: JSON.stringify(
      resultOfIssue({
        ...triaged,
        matches: [...triaged.matches, ...others].filter(isOwn).slice(0, MOST_MATCHES),
      }),
    ),
  };
}
