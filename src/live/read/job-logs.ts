import { excerptOfJobLog, type StepTimes } from '../../analysis/job-log.js';
import type { Excerpt } from '../../analysis/long-log.js';
import type { Catalogue } from '../../analysis/signatures/catalogue.js';
import { includesName } from '../../analysis/thread.js';
import { fetchJobLog, fetchJobs, resolveRepository, type ActionsJob } from '../../github/actions.js';
import { Unreadable } from '../../github/download.js';
import type { RunLink } from '../../github/log-links.js';
import type { Host } from '../host.js';

const MOST_JOBS = 3;
/** A finished job's log can take a moment to appear. One that is missing after this long is gone. */
const LOG_DELAY_MS = 15 * 60_000;
const FAILED = ['failure', 'timed_out'];
/**
 * A job that times out can show as cancelled. So do the other jobs of a failed matrix, so a cancelled job is read only
 * if the link points straight to it.
 */
const STOPPED = [...FAILED, 'cancelled'];

/** The job or its log is not ready yet. This does not count as a failed try. */
export class Unfinished extends Error {}

/**
 * The current name of the repository that a link points to. Our token may see private repositories that the issue's
 * readers cannot, so GitHub must confirm that any other repository is public right now.
 */
export async function readableRepository(
  { github, repository }: Host,
  link: RunLink,
): Promise<{ fullName: string; isForeign: boolean }> {
  if (includesName([repository.full_name], link.repository))
    return { fullName: repository.full_name, isForeign: false };
  const found = await resolveRepository(github.client, link.repository);
  const isForeign = found.id !== repository.github_id;
  if (isForeign && found.private) throw new Unreadable('it is in another repository, which is not public');
  return { fullName: found.full_name, isForeign };
}

/** The jobs that failed first in the last failed attempt. Later failures are often just consequences. */
function failedJobs(jobs: ActionsJob[], { job }: RunLink): ActionsJob[] {
  const failed = jobs.filter(({ conclusion }) =>
    (job === null ? FAILED : STOPPED).includes(conclusion ?? ''),
  );
  const attempt = Math.max(...failed.map(({ run_attempt }) => run_attempt));
  return failed
    .filter(({ run_attempt }) => run_attempt === attempt)
    .sort((a, b) => (a.completed_at ?? 0) - (b.completed_at ?? 0) || a.id - b.id)
    .slice(0, MOST_JOBS);
}

function failingStepOf({ steps }: ActionsJob): StepTimes | null {
  const step = steps.find(({ conclusion }) => STOPPED.includes(conclusion ?? ''));
  return step?.started_at && step.completed_at
    ? { startedAt: step.started_at, completedAt: step.completed_at }
    : null;
}

/** One excerpt for each failed job that the link leads to, and none where nothing failed. */
export async function readJobLogs(host: Host, catalogue: Catalogue, link: RunLink): Promise<Excerpt[]> {
  const { github, timeoutMs, clock, log } = host;
  const jobs = await fetchJobs(github.client, link);
  const failed = failedJobs(jobs, link);
  if (failed.length === 0 && jobs.some(({ status }) => status !== 'completed'))
    throw new Unfinished('it has not finished');

  const read = async (job: ActionsJob): Promise<Excerpt> => {
    const parts = await fetchJobLog(github.client, link.repository, job.id, timeoutMs);
    if (parts) return excerptOfJobLog(parts, failingStepOf(job), catalogue);
    const isFresh = clock() - (job.completed_at ?? 0) < LOG_DELAY_MS;
    throw isFresh
      ? new Unfinished('its log is not there yet')
      : new Unreadable('its log has expired or was deleted');
  };
  const results = await Promise.allSettled(failed.map(read));
  const excerpts = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  const errors = results.flatMap((result) => (result.status === 'rejected' ? (result.reason as Error) : []));
  // If any log may become readable, retry them all. Logs that never will are skipped, unless no other was read.
  const obstacle =
    errors.find((error) => !(error instanceof Unreadable)) ?? (excerpts.length > 0 ? null : errors[0]);
  if (obstacle) throw obstacle;
  for (const err of errors) log.info({ err, url: link.url }, "cannot read one of a run's logs");
  return excerpts;
}
