import { nullOnStatus } from '../github/errors.js';
import { fetchIssue } from '../github/read-issue.js';
import { listOpenIssuesBy, SETTINGS_PATH } from '../github/read-repository.js';
import type { GitHubIssue } from '../github/shapes.js';
import { closeAsCompleted, editIssue, openIssue } from '../github/write-issue.js';
import { heldIssues } from '../store/issues.js';
import { dropSharedValue, putSharedValueOnce } from '../store/shared-values.js';
import { findRepository, repositoriesOf, updateRepository } from '../store/repositories.js';
import { readMarker, SETTINGS_MARKER } from '../triage/comment/marker.js';
import { SETTINGS_ISSUE_TITLE, wordSettingsReport } from '../triage/comment/settings-report.js';
import type { Host } from './host.js';
import { postOnce } from './post-once.js';
import { refreshSettings, type SettingsFile } from './settings-file.js';

/** Stored in place of an issue's number if the repository has issues switched off. */
const NOWHERE_TO_REPORT = 0;

/** Reads a repository's settings, and keeps one issue open for as long as they are broken. */
export async function reviewSettings(host: Host): Promise<void> {
  const { repository, store } = host;
  const file = await refreshSettings(host);
  if (file.problems.length === 0) {
    await resumeHeldWork(host);
    return withdrawReport(host);
  }
  // A broken fallback is reported once, where it lives, rather than in every repository that uses it.
  const holder = await findRepository(store.db, file.holder, repository.installation_id);
  if (holder && holder.id !== repository.id) return host.enqueue({ type: 'settings', repository: holder.id });
  // If we are not installed on `.github`, the first repository to notice reports the problem for all of them.
  if (
    holder ||
    (await putSharedValueOnce(store.db, fallbackReporterKey(host), repository.id)) === repository.id
  )
    await report(host, file);
}

function fallbackReporterKey({ repository }: Host): string {
  return `fallback reported for ${repository.installation_id}`;
}

async function resumeHeldWork(host: Host): Promise<void> {
  const { repository, store } = host;
  const held = await heldIssues(store.db, repository.id);
  await host.enqueue(
    ...held.map((number) => ({ type: 'triage' as const, repository: repository.id, number })),
  );
  if (host.github.at.repo !== '.github') return;
  const broken = (await repositoriesOf(store.db, repository.installation_id)).filter(
    (other) => other.settings_broken,
  );
  await host.enqueue(...broken.map(({ id }) => ({ type: 'settings' as const, repository: id })));
}

async function findReport({ github, repository, botLogin }: Host): Promise<GitHubIssue | null> {
  if (repository.settings_issue === NOWHERE_TO_REPORT) return null;
  if (repository.settings_issue !== null) return fetchIssue(github, repository.settings_issue);
  return (
    (await listOpenIssuesBy(github, botLogin)).find((issue) => issue.body?.includes(SETTINGS_MARKER)) ?? null
  );
}

async function report(host: Host, { holder, problems, lastValidText }: SettingsFile): Promise<void> {
  const { github, repository, store } = host;
  const body = wordSettingsReport(`${holder}/${SETTINGS_PATH}`, problems, lastValidText !== null);
  const lookedAt = host.clock();
  const existing = await findReport(host);
  // Update our issue, unless a person has closed, deleted or edited it.
  if (existing?.state === 'open' && existing.body !== body && !readMarker(existing.body ?? '').edited) {
    await editIssue(github, existing.number, body);
  }
  if (repository.settings_issue !== null) return;

  const saveTriedAt = (time: number | null): Promise<void> =>
    updateRepository(store.db, repository.id, { settings_issue_tried_at: time });
  const open = async (): Promise<number> => {
    const opened = await nullOnStatus([410], openIssue(github, SETTINGS_ISSUE_TITLE, body));
    if (opened === null)
      host.log.error({ holder }, 'cannot report the broken settings: issues are switched off');
    return opened ?? NOWHERE_TO_REPORT;
  };
  const number =
    existing?.number ??
    (await postOnce(host, repository.settings_issue_tried_at, saveTriedAt, open, lookedAt));
  await updateRepository(store.db, repository.id, { settings_issue: number, settings_issue_tried_at: null });
}

async function withdrawReport(host: Host): Promise<void> {
  const { github, repository, store } = host;
  if (repository.settings_issue === null && repository.settings_issue_tried_at === null) return;
  const existing = await findReport(host);
  if (existing?.state === 'open') await closeAsCompleted(github, existing.number);
  await dropSharedValue(store.db, fallbackReporterKey(host), repository.id);
  await updateRepository(store.db, repository.id, { settings_issue: null, settings_issue_tried_at: null });
}
