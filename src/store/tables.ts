import type { Generated } from 'kysely';
import type { IssueIndexTables } from './migrations/0002-issue-index.js';

// Times are milliseconds since 1970 and flags are 0 or 1, which both databases read alike.

interface InstallationsTable {
  id: number;
  synced_at: number | null;
  blocked_until: Generated<number>;
  /** Blocks every lane but `live`, to leave that lane the last part of the API quota. */
  background_blocked_until: Generated<number>;
  next_write_at: Generated<number>;
  /** The hour in which writes are being counted. */
  hour_began_at: Generated<number>;
  writes_this_hour: Generated<number>;
  /** Paces follow-ups and the labelling of backlogs, as `next_write_at` paces all writes. */
  bulk_booked_to: Generated<number>;
}

export interface RepositoriesTable {
  /** Our own key. One repository under two installations has two, so they share nothing. */
  id: number;
  installation_id: number;
  github_id: number;
  full_name: string;
  is_private: number;
  is_removed: Generated<number>;
  /** When GitHub stopped listing the repository, if no delivery has said that it was removed. */
  missing_since: number | null;
  added_at: number;
  /** Issues opened after this time are live. Null until the installation has been read. */
  live_from: number | null;
  /** The catch-up's cursor, on GitHub's clock. */
  caught_up_to: number | null;
  backfill_phase: Generated<'issues' | 'comments' | 'done'>;
  backfill_page: string | null;
  /** The last settings file that was valid; empty for no file; null where none ever was. */
  settings_text: string | null;
  settings_broken: Generated<number>;
  settings_read_at: Generated<number>;
  settings_changed_at: Generated<number>;
  /** The issue that reports a broken settings file, and when we last tried to open one. */
  settings_issue: number | null;
  settings_issue_tried_at: number | null;
  /** JSON: the repository's label names, or null where they must be read again. */
  label_names: string | null;
  /** When GitHub last refused us a job's log for want of `actions: read`; 0 once it has given one. */
  actions_refused_at: Generated<number>;
}

/** What deliveries have told us about an issue, and what we have done on it. */
export interface IssuesTable {
  repository_id: number;
  number: number;
  is_live: Generated<number>;
  is_gone: Generated<number>;
  /** The issue still awaits a triage, because the settings were broken or a listing showed an unhandled command. */
  is_held: Generated<number>;
  comment_deleted: Generated<number>;
  /** The time of the earliest command that a delivery reported. Commands from then on count as new. */
  commands_from: number | null;
  /** `stale` once another issue has changed what it matches; `searching` until the new matches are stored. */
  matches_state: Generated<'current' | 'searching' | 'stale'>;
  /** A file that it links to could not be read, but may be later. */
  awaits_artifact: Generated<number>;
  /** Part of the hash in a record of stored format 1. */
  format_1_revision: Generated<number>;
  /** GitHub's `updated_at` when we last finished with it. */
  seen_at: Generated<number>;
  /** When its matches were last looked for, and with which method and catalogue. */
  matched_at: Generated<number>;
  matched_with: string | null;
  /** JSON: a `Remembered`, or a `Format1Record`. */
  record: string | null;
}

/** The masked text of an issue, from which the index can be built again. */
export interface ThreadsTable {
  repository_id: number;
  number: number;
  opened_at: number;
  /** Null for a deleted account, and in a row of format 1 until it is indexed again. */
  author: string | null;
  /** JSON: a Thread. */
  thread: string;
  /** JSON: its Links. */
  links: string;
  /** Increases with each change, so that an indexer can tell whether the thread changed while it worked. */
  version: number;
  /** 1 while a backfill is still adding its comments. */
  is_partial: number;
  /** The method and catalogue that indexed this version; empty where none has. */
  indexed_with: string;
  /** 1 if its profile has changed and the issues that this may affect have not been queued yet. */
  has_news: number;
}

/** Which issues our comment on an issue shows. */
interface ShownIssuesTable {
  repository_id: number;
  number: number;
  target_repository_id: number;
  target_number: number;
}

/** Issues whose matches are to be checked again, and how often that was asked for. */
interface RematchesTable {
  repository_id: number;
  number: number;
  requests: number;
  /**
   * 1 if an older issue was indexed or linked late. The matches were then never right, so do not wait for a catch-up.
   */
  is_urgent: number;
}

/** Issues to be triaged one at a time, because one change or command affects many. */
interface FollowUpsTable {
  repository_id: number;
  number: number;
  /** How often it was added. */
  requests: number;
  /** When its triage was queued; 0 until its turn comes. */
  queued_at: Generated<number>;
  /** These four are set where `/faultline close-duplicates` is to close it. */
  original_number: number | null;
  original_id: number | null;
  command_id: number | null;
  commanded_at: number | null;
}

/** The group summary that an original has, or may get. */
interface SummariesTable {
  repository_id: number;
  number: number;
  /** How often the group has changed since `text` was worded. */
  changes: number;
  /** Markdown; empty for no summary; null until that is decided. */
  text: string | null;
  /** 1 until the issue has been triaged with this text. */
  is_pending: Generated<number>;
  written_at: Generated<number>;
}

/** The labels that an open issue lacked at the last `label-backlog`, so that the next run need not read it again. */
interface PlannedLabelsTable {
  repository_id: number;
  number: number;
  /** A hash of the issue as it was listed, the settings and the method. */
  basis: string;
  /** JSON: the labels' names. */
  labels: string;
}

/** The texts of `/faultline known` commands. */
interface KnownTextsTable {
  repository_id: number;
  number: number;
  comment_id: number;
  text: string;
  since: number;
  workaround: string | null;
}

/** The embedded store's queue. PostgreSQL uses pg-boss instead. */
interface JobsTable {
  key: string;
  is_running: number;
  installation_id: number;
  lane: string;
  can_wait: number;
  run_at: number;
  job: string;
  crashes: number;
}

interface FailedJobsTable {
  key: string;
  installation_id: number;
  job: string;
  error: string;
  failed_at: number;
}

/** Named numbers that replicas share, such as cursors. See `shared-values.ts`. */
interface MarksTable {
  name: string;
  value: number;
}

export interface Tables extends IssueIndexTables {
  installations: InstallationsTable;
  repositories: RepositoriesTable;
  issues: IssuesTable;
  threads: ThreadsTable;
  shown_issues: ShownIssuesTable;
  rematches: RematchesTable;
  follow_ups: FollowUpsTable;
  summaries: SummariesTable;
  planned_labels: PlannedLabelsTable;
  known_texts: KnownTextsTable;
  jobs: JobsTable;
  failed_jobs: FailedJobsTable;
  marks: MarksTable;
}
