import { createHash } from 'node:crypto';
import { includesName } from '../analysis/thread.js';
import { InputError } from '../files/input-error.js';
import type { Page } from '../github/client.js';
import { RetryLater, nullIfDenied } from '../github/errors.js';
import { fetchIssue } from '../github/read-issue.js';
import { listOpenIssues, SETTINGS_PATH } from '../github/read-repository.js';
import { withRetries } from '../github/retry.js';
import type { GitHubIssue } from '../github/shapes.js';
import { addLabels } from '../github/write-issue.js';
import { reserveSlot, readInstallation, updateInstallation } from '../store/installations.js';
import { readPlannedLabels, savePlannedLabels } from '../store/planned-labels.js';
import { readRepository } from '../store/repositories.js';
import { loadConfiguration, type Configuration } from './configuration.js';
import type { Host } from './host.js';
import { createMissingLabels, refreshLabelNames } from './labels.js';
import { readBacklogLabels } from './read/backlog-labels.js';
import { refreshSettings } from './settings-file.js';

// GitHub allows 80 writes a minute and 500 an hour. With the default write interval, these values make at most 46 and
// 341, which leaves the rest for new reports.
const INTERVALS_PER_WRITE = 12;
const UNPACED_WRITES = 40;
/** Nothing reserves slots this far ahead, so a longer wait means that the clock was set back. */
const LONGEST_WAIT_IN_WRITES = 100;

export interface BacklogIssue {
  number: number;
  title: string;
  labels: string[];
}

export interface BacklogPlan {
  /** The issues that would get labels, newest first. */
  issues: BacklogIssue[];
  /** How many open issues were looked at. */
  examined: number;
  /** Issues that are left alone because GitHub would not show all that the decision needs. */
  unreadable: number[];
  /** The planned labels that the repository does not have yet. */
  newLabels: string[];
  /** The repository that holds the settings file; null where the defaults apply. */
  settingsFrom: string | null;
  /** The settings say `dry_run`, so `labelBacklog` will write nothing. */
  isDryRun: boolean;
  /** When another run can continue, if `mayWait` stopped this one early. */
  resumeAt: number | null;
}

export interface BacklogResult {
  /** The issues and the labels that they got. One that changed since the plan may have fewer, or be missing. */
  labelled: BacklogIssue[];
  /** How many of the plan's issues were not reached, because of `mayWait` or `dry_run`. */
  left: number;
  resumeAt: number | null;
}

export interface BacklogOptions {
  /** Whether to sleep until then, for GitHub's rate limit or for our own pace. */
  mayWait(until: number, reason: 'rate limit' | 'pace'): boolean;
  /** Called after each issue. */
  onProgress?(): void;
  /** The plan ends once it holds this many issues. */
  limit?: number;
  /** The host's pause between writes; a second by default. */
  writeIntervalMs?: number;
}

/**
 * Says which labels a repository's open issues lack. It writes nothing to GitHub.
 *
 *     const options = { mayWait: (until) => until < deadline };
 *     const plan = await planBacklog(host, options);
 *     // Show the plan. Then, if told to go on:
 *     const { labelled, left, resumeAt } = await labelBacklog(host, plan, options);
 *
 * Both wait and retry by themselves, and neither throws RetryLater: they return what they have, with `resumeAt`. To
 * resume, call both again. The store keeps each issue's plan and the pace, and losing it costs only calls. An issue
 * costs one or two calls to plan, unless it is unchanged since its last plan, and four to label.
 *
 * The host needs no index. Its `botLogin` must never be a person's, whose removals would then look like ours.
 * A broken settings file throws an InputError.
 */
export async function planBacklog(host: Host, options: BacklogOptions): Promise<BacklogPlan> {
  const step = retryingSteps(host, options);
  const plan: BacklogPlan = {
    issues: [],
    examined: 0,
    unreadable: [],
    newLabels: [],
    settingsFrom: null,
    isDryRun: false,
    resumeAt: null,
  };
  plan.resumeAt = await runUntilPostponed(async () => {
    plan.settingsFrom = await step(checkSettings);
    const configuration = await step(loadConfiguration);
    plan.isDryRun = configuration.settings.dry_run;
    await step(refreshLabelNames);
    for await (const issue of openIssues(step)) {
      const { number, title } = issue;
      const labels = await step((current) => plannedLabels(current, configuration, issue));
      if (labels === null) plan.unreadable.push(number);
      else if (labels.length > 0) plan.issues.push({ number, title, labels });
      plan.examined++;
      options.onProgress?.();
      if (plan.issues.length === options.limit) break;
    }
  });
  const wanted = new Set(plan.issues.flatMap(({ labels }) => labels));
  plan.newLabels = labelsMissingFrom(await withCurrentRepository(host), [...wanted]);
  return plan;
}

/** Carries out a plan of `planBacklog`. Each issue is read again at its turn, and gets only what still holds. */
export async function labelBacklog(
  host: Host,
  plan: BacklogPlan,
  options: BacklogOptions,
): Promise<BacklogResult> {
  const step = retryingSteps(host, options);
  const intervalMs = INTERVALS_PER_WRITE * (options.writeIntervalMs ?? 1000);
  const labelled: BacklogIssue[] = [];
  let left = plan.issues.length;
  const resumeAt = await runUntilPostponed(async () => {
    for (const planned of plan.issues) {
      const labels = await step((current) => labelIssue(current, planned, intervalMs));
      if (labels === 'dry run') break;
      if (labels.length > 0) labelled.push({ ...planned, labels });
      left--;
      options.onProgress?.();
    }
  });
  return { labelled, left, resumeAt };
}

/** Roughly how many milliseconds `labelBacklog` takes, where no other bulk work is under way. */
export function timeToLabel({ issues, newLabels }: BacklogPlan, writeIntervalMs: number): number {
  const writes = issues.length + newLabels.length;
  return Math.max(writes, (writes - UNPACED_WRITES) * INTERVALS_PER_WRITE) * writeIntervalMs;
}

type Step = <Result>(work: (host: Host) => Promise<Result>) => Promise<Result>;

/** A run can last for hours, so each step and each retry sees the repository as the store has it then. */
function retryingSteps(host: Host, { mayWait }: BacklogOptions): Step {
  return (work) =>
    withRetries(
      async () => work(await withCurrentRepository(host)),
      host.clock,
      (until, { message }) => mayWait(until, message === 'pace' ? 'pace' : 'rate limit'),
    );
}

async function withCurrentRepository(host: Host): Promise<Host> {
  const repository = await readRepository(host.store.db, host.repository.id);
  if (repository?.is_removed !== 0) throw new Error(`${host.github.fullName} is no longer ours to label`);
  return { ...host, repository };
}

async function runUntilPostponed(work: () => Promise<void>): Promise<number | null> {
  try {
    await work();
    return null;
  } catch (error) {
    if (error instanceof RetryLater) return error.until;
    throw error;
  }
}

/**
 * Throws if the settings are broken. Someone who just edited them would not expect a plan from the older, valid ones.
 */
async function checkSettings(host: Host): Promise<string | null> {
  const { holder, problems, lastValidText } = await refreshSettings(host);
  if (problems.length === 0) return lastValidText ? holder : null;
  const lines = problems.map(({ line, key, message }) =>
    [`  line ${line}`, key, message].filter(Boolean).join(': '),
  );
  throw new InputError([`mend ${SETTINGS_PATH} in ${holder} first:`, ...lines].join('\n'));
}

function labelsMissingFrom({ repository }: Host, labels: string[]): string[] {
  const known = JSON.parse(repository.label_names ?? '[]') as string[];
  return labels.filter((label) => !includesName(known, label));
}

async function* openIssues(step: Step): AsyncGenerator<GitHubIssue> {
  // A new issue shifts the pages, which then overlap.
  const seen = new Set<number>();
  let next: string | null = null;
  do {
    const page: Page<GitHubIssue> = await step(({ github }) => listOpenIssues(github, next));
    for (const issue of page.items) {
      if (!issue.pull_request && !seen.has(issue.number)) yield issue;
      seen.add(issue.number);
    }
    next = page.next;
  } while (next);
}

/** The labels that an issue lacks, or null if GitHub refuses to tell us something, such as a command author's role. */
async function plannedLabels(
  host: Host,
  configuration: Configuration,
  issue: GitHubIssue,
): Promise<string[] | null> {
  const key = { repository_id: host.repository.id, number: issue.number };
  const basis = createHash('sha256')
    .update(JSON.stringify([issue, configuration.method, configuration.settingsText]))
    .digest('base64');
  const known = await readPlannedLabels(host.store.db, key, basis);
  if (known) return known;

  // GitHub's times are whole seconds, so do not cache a plan for an issue that could change again in the same second.
  const isSettled = Date.parse(issue.updated_at) < host.clock() - 1000;
  const read = await nullIfDenied(readBacklogLabels(host, configuration, issue));
  if (read?.isComplete && isSettled) await savePlannedLabels(host.store.db, key, basis, read.labels);
  return read?.labels ?? null;
}

async function labelIssue(
  host: Host,
  planned: BacklogIssue,
  intervalMs: number,
): Promise<string[] | 'dry run'> {
  const { github, store, repository, clock } = host;
  const configuration = await loadConfiguration(host);
  if (configuration.settings.dry_run) return 'dry run';
  await throwIfTooSoon(host, intervalMs);

  const issue = await fetchIssue(github, planned.number);
  const read = issue && (await nullIfDenied(readBacklogLabels(host, configuration, issue)));
  const labels = planned.labels.filter((label) => includesName(read?.labels ?? [], label));
  if (labels.length === 0) return [];

  const writes = 1 + labelsMissingFrom(host, labels).length;
  await reserveSlot(store.db, repository.installation_id, 'bulk_booked_to', writes * intervalMs, clock());
  await createMissingLabels(host, labels, configuration.settings);
  await addLabels(github, planned.number, labels);
  return labels;
}

/**
 * Throws RetryLater if it is too soon for the next write. Follow-ups reserve slots in the same column, so they share
 * the pace.
 */
async function throwIfTooSoon({ store, repository, clock }: Host, intervalMs: number): Promise<void> {
  const { id, bulk_booked_to } = await readInstallation(store.db, repository.installation_id);
  const turn = bulk_booked_to - UNPACED_WRITES * intervalMs;
  if (turn > clock() + LONGEST_WAIT_IN_WRITES * intervalMs)
    await updateInstallation(store.db, id, { bulk_booked_to: clock() + UNPACED_WRITES * intervalMs });
  else if (turn > clock()) throw new RetryLater('pace', turn);
}
