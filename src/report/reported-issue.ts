import type { Analysis } from '../analysis/analysis.js';
import type { Environment } from '../analysis/environment/environment.js';
import type { Kind } from '../analysis/logs/vocabulary.js';
import type { Failure } from '../analysis/signatures/failure.js';
import { readUnknownError } from '../analysis/signatures/unknown-errors.js';
import type { IssueState } from '../analysis/thread.js';
import type { Match } from '../duplicates/match.js';
import type { Handling } from '../mining/scorecard.js';
import type { Decision } from '../triage/decision.js';
import { draftPattern, type DraftPattern } from './draft-pattern.js';

export interface FoundError {
  kind: Kind;
  message: string;
  family: { id: string; title: string } | null;
  /** It says only that something else failed, as an exit code does. */
  isWrapper: boolean;
}

export interface RootCause extends FoundError {
  fingerprint: { id: string; specific: boolean };
  /** Only where there is no family, and the message says enough to make one. */
  draft: DraftPattern | null;
}

/** What the page needs of one issue as its thread stands: little enough to hold for a whole tracker. */
export interface ReportedIssue {
  number: number;
  title: string;
  createdAt: string | null;
  state: IssueState;
  theirs: Handling;
  cause: RootCause | null;
  otherErrors: FoundError[];
  environment: Environment;
  /** The matches that a comment may show. */
  links: Match[];
  /** For an open issue, the older one that it may repeat, even where that is too unsure to post. */
  suspect: Match | null;
  /** Made as the issue was opened, unless the App is installed and has made its own. */
  decision: Decision;
}

export type FailureReport = ReportedIssue & { cause: RootCause };

export function isFailureReport(issue: ReportedIssue): issue is FailureReport {
  return issue.cause !== null;
}

export function errorsIn({ failures, documents }: Analysis): Pick<ReportedIssue, 'cause' | 'otherErrors'> {
  const [root, ...others] = failures;
  if (!root) return { cause: null, otherErrors: [] };
  const error = foundError(root);
  const lines = (): string[] => documents.flatMap((document) => document.lines.map((line) => line.text));
  const cause = {
    ...error,
    fingerprint: { id: root.fingerprint.id, specific: root.fingerprint.specific },
    draft: error.family || error.isWrapper ? null : draftPattern(error.message, lines()),
  };
  return { cause, otherErrors: others.map(foundError) };
}

function foundError({ kind, message, signature }: Failure): FoundError {
  return {
    kind,
    message,
    family: signature && { id: signature.id, title: signature.title },
    isWrapper: signature ? signature.role === 'wrapper' : readUnknownError(message)?.by === 'closing',
  };
}
