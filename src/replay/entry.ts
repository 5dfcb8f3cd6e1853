import type { Match } from '../duplicates/match.js';
import type { Analysis } from '../triage/analysis.js';
import type { Decision } from '../triage/decision.js';
import type { Thread } from '../triage/thread.js';

/** How one issue of a replayed tracker was triaged. */
export interface ReplayEntry {
  thread: Thread;
  analysis: Analysis;
  matches: Match[];
  decision: Decision;
}
