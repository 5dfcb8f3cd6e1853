import type { Match } from '../duplicates/match.js';
import type { PostedRequest } from './comment/marker.js';
import type { Decision } from './decision.js';

/** One thing that a person decided about an issue. */
export type Order =
  | { name: 'ask' | 'ignore' | 'retriage' | 'reopen' }
  | { name: 'withdraw-links' | 'similar'; isByMaintainer: boolean }
  /** `originalId` is GitHub's id of the original, where this command is to close the issue. `repository` is a sister. */
  | { name: 'duplicate'; repository?: string; number: number; originalId: number | null }
  /** `originalId` is GitHub's id of this issue. */
  | { name: 'close-duplicates'; originalId: number; reports: number[] }
  /** What that command, on the issue `number`, orders for each of its reports. */
  | { name: 'close-with-group'; number: number }
  /** `later` are the reports since the command that hold the text. */
  | { name: 'known'; text: string; later: number[]; workaround?: string };

/** The response that the author of a command is still to get. */
export interface Answer {
  accepted: boolean;
  reply: string | null;
}

/** A command comment or an event, as we understood it when we first saw it. Editing the comment changes nothing. */
export interface Ruling {
  /** The id of the comment or the event; null where GitHub shows neither. */
  source: number | null;
  at: number;
  /** Empty for a command that had no effect. */
  orders: Order[];
  /** Null once it is given, or where none is due. */
  answer: Answer | null;
}

/** The last decision, kept so that an upgrade alone rewrites nothing. */
export interface LastDecision {
  /** The hash of its `Inputs`. It is emptied to force a new decision. */
  hash: string;
  /** A counter that stored format 1 hashed with the inputs. */
  format1Revision?: number;
  /** Whether the author counted as a regular reporter at the time. Format 1 did not store this. */
  isRegular?: boolean;
  /** The matches that a comment may show. */
  matches: Match[];
  decision: Decision;
}

/** What GitHub cannot tell us again about one issue. It is stored as JSON: a new field needs a default below. */
export type Remembered = Readonly<{
  /** Whether we may write to the issue. If not, it is only indexed. */
  isLive: boolean;
  /** Oldest first. */
  rulings: readonly Ruling[];
  addedLabels: readonly string[];
  /** The labels that people had removed when we last looked. `report` needs them, since it cannot ask GitHub. */
  rejectedLabels: readonly string[];
  /** Whether we have posted our comment. If so and it is not on the issue, a person deleted it. */
  commentPosted: boolean;
  /** What our comment asked for. It is kept here in case a person deletes the comment. */
  request: PostedRequest | null;
  /** The reporter has met the request once, so `needs-info` does not come back. */
  requestSettled: boolean;
  /** A maintainer wants the checklist, or the whole comment, written anew. Cleared once it is. */
  askAgain: boolean;
  mayOverwrite: boolean;
  /** When we sent each post that GitHub may or may not have taken: `comment`, or the id of a command to reply to. */
  unconfirmedPosts: Readonly<Record<string, number | null>>;
  last: LastDecision | null;
}>;

export const NOTHING_REMEMBERED: Remembered = {
  isLive: true,
  rulings: [],
  addedLabels: [],
  rejectedLabels: [],
  commentPosted: false,
  request: null,
  requestSettled: false,
  askAgain: false,
  mayOverwrite: false,
  unconfirmedPosts: {},
  last: null,
};

/** Marks the last decision as stale, so that the next triage matches and decides again. */
export function withStaleDecision(remembered: Remembered): Remembered {
  return { ...remembered, last: remembered.last && { ...remembered.last, hash: '' } };
}
