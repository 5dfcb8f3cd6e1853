import type { Contrast, Diagnosis, Environment } from '../analysis/environment/environment.js';
import type { Cut } from '../analysis/logs/cut.js';
import type { Kind } from '../analysis/logs/vocabulary.js';
import type { Analysis } from '../analysis/analysis.js';
import type { Verdict } from '../duplicates/match.js';
import type { Decision } from './decision.js';
import type { Triaged } from './triaged.js';

export interface ResultFailure {
  /** Null for a failure that the catalogue does not know. */
  signature: string | null;
  kind: Kind;
  message: string;
  fingerprint: string;
  /** The vendor's name for the status, where the message holds one. */
  status: string | null;
}

/** The public form of an analysis. Outside programs rely on it: add fields, never rename or drop one. */
export interface Result {
  /** The root cause first. */
  failures: ResultFailure[];
  environment: Environment;
  contrast: Contrast | null;
  diagnosis: Diagnosis | null;
  missing: string[];
  labels: string[];
  comment: string | null;
  /** What was left out of a text that is too long to analyse whole. */
  cut: Cut | null;
}

export function resultOf(analysis: Analysis, { missing, labels, comment }: Decision): Result {
  const { contrast, diagnosis, cut } = analysis;
  // Where no product is named, its architecture is the best name there is for the GPU.
  const environment = {
    ...analysis.environment,
    gpu: analysis.environment.gpu ?? analysis.environment.architecture,
  };
  const failures = analysis.failures.map(({ signature, kind, message, fingerprint, status }) => ({
    signature: signature?.id ?? null,
    kind,
    message,
    fingerprint: fingerprint.id,
    status,
  }));
  return { failures, environment, contrast, diagnosis, missing, labels, comment, cut };
}

/** Four decimals. */
const SCORE_STEPS = 10_000;

/** The public result for an issue of a tracker, which adds its number and matches. */
export function resultOfIssue({ thread, analysis, decision, matches }: Triaged): Result & {
  number: number;
  matches: { number: number; verdict: Verdict; score: number }[];
} {
  return {
    number: thread.number,
    ...resultOf(analysis, decision),
    matches: matches.map(({ number, verdict, score }) => ({
      number,
      verdict,
      score: Math.round(score * SCORE_STEPS) / SCORE_STEPS,
    })),
  };
}
