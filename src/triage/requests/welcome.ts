import type { Analysis } from '../../analysis/analysis.js';
import { readKnowledge } from '../../knowledge/knowledge.js';
import { probability } from '../../knowledge/model.js';
import type { Knowledge } from '../../knowledge/schemas.js';
import { answerTo, type Request } from './answers.js';
import { isCertainNeed } from './certain-needs.js';
import { describeNeed } from './features.js';
import { isNeedless, needsNothing } from './needless.js';
import { relevantFacts } from './relevant-facts.js';
import { tellsOfTrouble } from './report-text.js';

export type RequestJudge = Pick<Knowledge['requests'], 'model' | 'first_fact' | 'further_facts'>;

const SHIPPED: RequestJudge = readKnowledge('requests');

/** The facts that are missing and could help. */
export function candidateRequests(analysis: Analysis): Request[] {
  if (!tellsOfTrouble(analysis) || needsNothing(analysis)) return [];
  const requests: Request[] = [...relevantFacts(analysis), 'error-text'];
  return requests.filter((request) => answerTo(request, analysis) === null && !isNeedless(request, analysis));
}

/** The candidates that are worth asking for. The bar is high, because one needless item spoils the whole request. */
export function welcomeRequests(candidates: Request[], analysis: Analysis, judge = SHIPPED): Request[] {
  const chanceOf = (request: Request): number =>
    isCertainNeed(request, analysis) ? 1 : probability(judge.model, describeNeed(request, analysis));
  const chances = candidates.map(chanceOf);
  const best = Math.max(0, ...chances);
  if (best < judge.first_fact) return [];
  const welcome = candidates.filter((_, at) => (chances[at] ?? 0) >= Math.min(best, judge.further_facts));
  // The GPU's model is named in too many ways to be sure that it is missing, so it is never worth a comment alone.
  return welcome.some((request) => request !== 'gpu') ? welcome : [];
}
