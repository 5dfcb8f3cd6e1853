import { logOdds, type Features } from '../../knowledge/model.js';
import type { Knowledge } from '../../knowledge/schemas.js';
import type { LogDocument } from '../logs/document.js';
import { isGuess, type ErrorCandidate } from './candidate.js';
import { describeReport, titleOf, type ReportFeature } from './failure-report.js';
import { byLikelihood, type DescribedCandidate } from './root-cause.js';
import { strengthOf } from './strength.js';
import { isTalkedAbout } from './wording.js';

export type FailureModels = Pick<Knowledge['failures'], 'cause' | 'report'>;

/** The candidates that are failures, the root cause first. None where the report tells of no failure. */
export function rankFailures(
  candidates: DescribedCandidate[],
  documents: LogDocument[],
  models: FailureModels,
): ErrorCandidate[] {
  const ranked = byLikelihood(candidates, models.cause);
  const happened = (one: DescribedCandidate): boolean => {
    const report = describeReport(one, candidates, documents);
    return isCertain(one, report, titleOf(documents)) || logOdds(models.report, report) > 0;
  };
  const found = contenders(ranked).find(happened);
  const saysLittle = !found || strengthOf(found.candidate) === 0;
  const root = (saysLittle && errorOfFailedStep(ranked, documents)) || found;
  if (!root) return [];
  const others = ranked.filter(
    (one) => one !== root && !isGuess(one.candidate) && !isTalkedAbout(one.wording),
  );
  return [root, ...others].map(({ candidate }) => candidate);
}

/** A CI job that failed leaves no doubt that something did, so its step's best error stands however little it says. */
function errorOfFailedStep(
  ranked: DescribedCandidate[],
  documents: LogDocument[],
): DescribedCandidate | undefined {
  if (!documents.some(({ isFailedStep }) => isFailedStep)) return undefined;
  const best = ranked.find(
    ({ candidate }) =>
      candidate.source === 'attachment' && !isGuess(candidate) && !candidate.warning && !candidate.noise,
  );
  return best && !describeReport(best, ranked, documents).titleQuality ? best : undefined;
}

/** Replies wander off to other problems, so their errors come first only where the opening post names none. */
function contenders(ranked: DescribedCandidate[]): DescribedCandidate[] {
  const opening = ranked.find(({ candidate }) => candidate.source !== 'comment');
  const reply = ranked.find(({ candidate }) => candidate.source === 'comment');
  if (!opening || !reply) return ranked.slice(0, 1);
  const { cause, symptom, firm, warning, bystander } = opening.features;
  const stands =
    (cause || symptom || firm) &&
    !warning &&
    !bystander &&
    (reply.candidate.by !== 'own' || opening.candidate.by === 'own');
  return stands || ranked[0] === opening ? [opening, reply] : [reply, opening];
}

/**
 * Whether it is surely a failure, so that the model is not consulted. That holds for a project's own signature, for a
 * known error in a bare log, and for one pasted under a title that does not complain of speed or results.
 */
function isCertain(
  { candidate, wording }: DescribedCandidate,
  report: Features<ReportFeature>,
  title: string,
): boolean {
  if (candidate.by === 'own') return true;
  if (!candidate.signature || report.listed || report.harmless || isTalkedAbout(wording)) return false;
  return title === '' ? !report.statusInSentence : report.pasted === true && !report.titleQuality;
}
