import type { Analysis } from '../../analysis/analysis.js';
import { hasUnreadLog } from '../../analysis/attached-logs.js';
import type { Settings } from '../../settings/settings.js';
import type { Situation } from '../decide.js';
import type { Request } from './answers.js';
import { answerUnder, suitsFailure } from './own-questions.js';
import { fittedToStack, relevantFacts } from './relevant-facts.js';
import { isSaidToBeSolved } from './replies.js';
import { tellsOfTrouble } from './report-text.js';
import { whenToAsk } from './reporter.js';
import { candidateRequests, welcomeRequests } from './welcome.js';

export type RequestSituation = Omit<Situation, 'matches'>;

const ORDER: Request[] = ['error-text', 'driver', 'runtime', 'gpu', 'compiler', 'reproducer'];

/** The facts that a project lists for an error of its own. They are asked for without the model's say. */
function listedByProject(analysis: Analysis, { signatures }: Settings): Request[] | null {
  const listed = signatures.find(({ id }) => id === analysis.failures[0]?.signature?.id)?.ask;
  return listed ? fittedToStack(listed, analysis) : null;
}

/** The facts to ask for when a command or the settings say to ask, whatever the report shows. */
function allHelpful(analysis: Analysis): Request[] {
  const relevant = analysis.failures.length > 0 ? relevantFacts(analysis) : [];
  if (relevant.length > 0) return relevant;
  const ofGpu = fittedToStack(['driver', 'runtime', 'gpu'], analysis);
  return [...(ofGpu.length > 0 ? ofGpu : (['compiler'] as const)), 'reproducer'];
}

/**
 * The ids of the facts and the project's own fields that belong in the checklist, given or not.
 * `hasExplanation` says that a link or a diagnosis is in hand.
 */
export function chooseRequests(situation: RequestSituation, hasExplanation: boolean): string[] {
  const { thread, analysis, settings, history } = situation;
  if (!settings.features.requests || thread.isPullRequest || thread.author.isBot) return [];
  const wasAsked = history.request !== null && !history.mistookReporter;
  const when = history.askedByMaintainer ? 'always' : whenToAsk(situation, settings, wasAsked);
  if (when === 'never' || (when === 'if-welcome' && !tellsOfTrouble(analysis))) return [];

  const isAllowed = (request: Request): boolean =>
    settings.ask.facts.includes(request) &&
    (!hasExplanation || history.askedByMaintainer || (request !== 'reproducer' && request !== 'error-text'));
  const isGiven = (request: Request): boolean => answerUnder(settings, request, analysis) !== null;
  const listed = listedByProject(analysis, settings);
  const helpful =
    when === 'always' && !listed?.length ? allHelpful(analysis) : (listed ?? relevantFacts(analysis));
  const wanted = (): Request[] => {
    const welcome = listed
      ? []
      : welcomeRequests(
          candidateRequests(analysis).filter((request) => isAllowed(request) && !isGiven(request)),
          analysis,
        );
    if (when === 'always' || listed) return [...helpful, ...welcome];
    // A diagnosis names the cause.
    return analysis.diagnosis && settings.features.diagnosis ? [] : welcome;
  };

  // We ask once: a posted checklist is kept true, and grows only when the error that it asked for arrives.
  const asked = history.request?.asked;
  const mayAdd = asked
    ? asked.includes('error-text') && isGiven('error-text')
    : history.mayStartRequest &&
      thread.state === 'open' &&
      (history.askedByMaintainer || !isSaidToBeSolved(analysis));
  const added = mayAdd ? wanted() : [];
  const isShown = (request: Request): boolean => {
    const isStillAsked =
      (asked?.includes(request) ?? false) && (request === 'error-text' || helpful.includes(request));
    const showsIfGiven = isStillAsked || helpful.includes(request);
    // An attached log that we have not read may hold anything.
    const showsIfMissing = (isStillAsked || added.includes(request)) && !hasUnreadLog(thread);
    if (showsIfGiven === showsIfMissing) return showsIfGiven;
    return isGiven(request) ? showsIfGiven : showsIfMissing;
  };

  const takesFields = (analysis.failures.length > 0 || when === 'always') && !hasUnreadLog(thread);
  const fields = settings.ask.fields
    .filter((field) => suitsFailure(field, analysis))
    .map(({ id }) => id)
    .filter((id) => takesFields && (mayAdd || asked?.includes(id)));
  return [...ORDER.filter((request) => isAllowed(request) && isShown(request)), ...fields];
}
