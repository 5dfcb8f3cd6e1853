import type { Thread, ThreadComment } from '../analysis/thread.js';
import { NO_LINKS, type Links } from '../duplicates/issue-facts.js';
import type { Settings } from '../settings/settings.js';
import type { GroupClosing } from './closing.js';
import type { CommandComment } from './commands/look-up.js';
import { NOTHING_REMEMBERED, type Remembered } from './remembered.js';

/** An entry in GitHub's history of an issue. */
export interface IssueEvent {
  id: number;
  type: string;
  label: string | null;
  isOurs: boolean;
  at: number;
}

/** All that is known of one issue at one moment. A host reads it first, and nothing changes it afterwards. */
export type Snapshot = Readonly<{
  /** With secrets masked and attached logs read, and without our own comments. */
  thread: Thread;
  /** Oldest first. */
  events: readonly IssueEvent[];
  /** Our triage comment. There is more than one only where GitHub took a write long after we gave up on it. */
  ownComments: readonly ThreadComment[];
  /** Our answers to commands. */
  ownReplies: readonly ThreadComment[];
  /** The comments with commands that `remembered` has no ruling for yet. */
  newCommands: readonly CommandComment[];
  remembered: Remembered;
  /** This issue's links as the index currently has them. */
  links: Links;
  /** The `/faultline known` comments on this issue whose text the index holds. */
  knownCommentIds: readonly number[];
  /** The `/faultline close-duplicates` comments on this issue that are still being carried out. */
  closingCommandIds: readonly number[];
  /** Set when a `/faultline close-duplicates` on its original is due to close this issue. */
  closing: GroupClosing | null;
  /** The group summary for our comment. An empty string means none, and null keeps the current one. */
  summary: string | null;
  /** Its place in time among the tracker's issues. */
  openedAt: number;
  readAt: number;

  settings: Settings;
  /** The file that `settings` were parsed from. */
  settingsText: string;
  /** `https://github.com/owner/name`, where known. */
  repositoryUrl: string | null;
  /** False in a dry run or a replay, on a locked issue, and while there are no valid settings. */
  mayWrite: boolean;
  /** A triage that we do not remember has labelled it, and may have posted a comment that is now gone. */
  mayHaveCommented: boolean;
  /** Decide as if the issue were open. An export shows how it ended, but the App would have seen it open. */
  judgesAsOpen: boolean;
  /** False in a replay, which neither reuses the last decision nor stores its own, and so hashes no inputs. */
  keepsDecision: boolean;
}>;

/** A live issue that we have never seen. `known` gives whatever more the host knows. */
export function snapshotOf(thread: Thread, settings: Settings, known: Partial<Snapshot> = {}): Snapshot {
  return {
    thread,
    events: [],
    ownComments: [],
    ownReplies: [],
    newCommands: [],
    remembered: NOTHING_REMEMBERED,
    links: NO_LINKS,
    knownCommentIds: [],
    closingCommandIds: [],
    closing: null,
    summary: null,
    openedAt: 0,
    readAt: 0,
    settings,
    settingsText: '',
    repositoryUrl: null,
    mayWrite: true,
    mayHaveCommented: false,
    judgesAsOpen: false,
    keepsDecision: true,
    ...known,
  };
}
