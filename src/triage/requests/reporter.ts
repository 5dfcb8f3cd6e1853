import type { Analysis } from '../../analysis/analysis.js';
import { includesName, type Thread } from '../../analysis/thread.js';
import { readKnowledge } from '../../knowledge/knowledge.js';
import type { Role, Settings } from '../../settings/settings.js';

/** An author with this many earlier issues is a regular reporter, so counting can stop there. */
export const REGULAR_AFTER = readKnowledge('requests').regular_after;

const CI_RUN = /^https?:\/\/[^/]+\/([\w.-]+)\/[\w.-]+\/actions\/runs\/\d/;

export interface Reporter {
  thread: Thread;
  analysis: Analysis;
  /** Whether the author has opened `REGULAR_AFTER` older issues here. */
  isRegular: boolean;
  /** `https://github.com/owner/name`, where known. */
  repositoryUrl: string | null;
}

/** A run in any of the owner's repositories counts. So does every run, where an export does not name the owner. */
function linksOwnRun({ analysis, repositoryUrl }: Reporter): boolean {
  const owner = repositoryUrl?.split('/').at(-2);
  const opening = analysis.documents.find(({ source }) => source === 'body');
  return (opening?.links ?? []).some((link) => {
    const runsAt = CI_RUN.exec(link)?.[1];
    return runsAt !== undefined && (owner === undefined || includesName([owner], runsAt));
  });
}

export function roleOf(reporter: Reporter): Role {
  const { thread, isRegular } = reporter;
  if (linksOwnRun(reporter)) return 'ci';
  if (thread.byMaintainer) return 'team';
  return thread.byContributor || isRegular ? 'contributor' : 'stranger';
}

/**
 * `always` asks whoever it is for all that is missing; `if-welcome` leaves it to the model.
 * A request that stands is kept, whatever the reporter has become since.
 */
export function whenToAsk(
  reporter: Reporter,
  { ask }: Settings,
  wasAsked: boolean,
): 'always' | 'if-welcome' | 'never' {
  const { title, body, labels } = reporter.thread;
  const fits = (names: string[], patterns: Settings['ask']['on_patterns']): boolean =>
    names.some((name) => includesName(labels, name)) ||
    patterns.some((pattern) => pattern.test(title) || pattern.test(body));
  if (fits(ask.skip_labels, ask.skip_patterns)) return 'never';
  if (fits(ask.on_labels, ask.on_patterns)) return 'always';
  return wasAsked || ask.roles.includes(roleOf(reporter)) ? 'if-welcome' : 'never';
}
