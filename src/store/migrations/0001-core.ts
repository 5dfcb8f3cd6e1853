import { sql, type Kysely } from 'kysely';

const OF_REPOSITORY = 'repository_id bigint not null references repositories (id) on delete cascade';

const STATEMENTS = [
  `create table installations (
    id bigint primary key,
    synced_at bigint,
    blocked_until bigint not null default 0,
    background_blocked_until bigint not null default 0,
    next_write_at bigint not null default 0)`,
  `create table repositories (
    id bigint primary key,
    installation_id bigint not null,
    github_id bigint not null,
    full_name text not null,
    is_private integer not null,
    is_removed integer not null default 0,
    added_at bigint not null,
    live_from bigint,
    caught_up_to bigint,
    backfill_phase text not null default 'issues',
    backfill_page text,
    settings_text text,
    settings_broken integer not null default 0,
    settings_read_at bigint not null default 0,
    settings_changed_at bigint not null default 0,
    settings_issue integer,
    settings_issue_tried_at bigint,
    label_names text,
    unique (installation_id, github_id))`,
  `create table issues (
    ${OF_REPOSITORY},
    number integer not null,
    is_live integer not null default 0,
    is_gone integer not null default 0,
    is_held integer not null default 0,
    comment_deleted integer not null default 0,
    commands_from bigint,
    revision integer not null default 0,
    seen_at bigint not null default 0,
    decided_with text,
    record text,
    primary key (repository_id, number))`,
  `create table threads (
    ${OF_REPOSITORY},
    number integer not null,
    opened_at bigint not null,
    version integer not null,
    is_partial integer not null,
    indexed_with text not null,
    evidence_hash text not null,
    links text not null,
    thread text not null,
    primary key (repository_id, number))`,
  'create index threads_by_method on threads (repository_id, indexed_with, opened_at, number)',
  `create table mentions (
    ${OF_REPOSITORY},
    number integer not null,
    target_repository_id bigint not null,
    target_number integer not null,
    primary key (repository_id, number, target_repository_id, target_number))`,
  'create index mentions_by_target on mentions (target_repository_id, target_number)',
  `create table known_texts (
    ${OF_REPOSITORY},
    number integer not null,
    comment_id bigint not null,
    text text not null,
    since bigint not null,
    primary key (repository_id, comment_id))`,
  `create table jobs (
    key text not null,
    is_running integer not null,
    installation_id bigint not null,
    is_background integer not null,
    run_at bigint not null,
    job text not null,
    crashes integer not null,
    primary key (key, is_running))`,
  'create index jobs_by_turn on jobs (is_running, is_background, run_at)',
  `create table failed_jobs (
    key text primary key,
    installation_id bigint not null,
    job text not null,
    error text not null,
    failed_at bigint not null)`,
  'create table marks (name text primary key, value bigint not null)',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
