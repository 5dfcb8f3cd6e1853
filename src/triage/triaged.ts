import type { Match } from '../duplicates/match.js';
import type { Analysis } from '../analysis/analysis.js';
import type { Decision } from './decision.js';
import type { Thread } from '../analysis/thread.js';

/** How one issue was triaged. */
export interface Triaged {
  thread: Thread;
  analysis: Analysis;
  matches: Match[];
  decision: Decision;
}

/** An issue in the course of a replay. */
export interface Replayed extends Triaged {
  /** Its closest older issues with their evidence, however weak. Call it before the replay moves to the next issue. */
  closest(): Promise<Match[]>;
}
