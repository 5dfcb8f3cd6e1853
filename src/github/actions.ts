import { z } from 'zod';
import { forRepository, readAll, type Client } from './client.js';
import { addressOf, download, MIB, Unreadable } from './download.js';
import { statusOf, nullOnStatus } from './errors.js';
import type { RunLink } from './log-links.js';
import { followRepository } from './read-repository.js';
import { time } from './shapes.js';

const LARGEST_LOG = 100 * MIB;
/** A log is far larger than any reply of the API, and is searched while it arrives. */
const TIMEOUTS_FOR_A_LOG = 4;
const MOST_JOB_PAGES = 3;

const moment = time.transform(Date.parse).nullish();
const outcome = { conclusion: z.string().nullable(), started_at: moment, completed_at: moment };
const jobShape = z.object({
  id: z.number(),
  run_attempt: z.number().default(1),
  status: z.string(),
  ...outcome,
  steps: z.array(z.object(outcome)).default([]),
});
export type ActionsJob = z.output<typeof jobShape>;

/** The token lacks `actions: read` for this repository. */
export class NoActionsAccess extends Unreadable {}

/** Turns GitHub's lasting refusals into `Unreadable`, so that the call is not retried. */
async function orRefused<Result>(call: Promise<Result>): Promise<Result> {
  try {
    return await call;
  } catch (cause) {
    // The client has already turned the 403 of a rate limit into another error.
    if (statusOf(cause) === 403)
      throw new NoActionsAccess('it needs the permission "actions: read"', { cause });
    if ([301, 404, 410, 451].includes(statusOf(cause) ?? 0))
      throw new Unreadable('GitHub does not show it', { cause });
    throw cause;
  }
}

export function apiUrlOf(client: Client): string {
  return client.request.endpoint.DEFAULTS.baseUrl;
}

/** Returns a redirect's address without following it. Our client would otherwise throw on a redirect. */
async function locate(client: Client, url: string): Promise<{ location: string | null }> {
  let location: string | null = null;
  const stopAtRedirect: typeof fetch = async (address, options) => {
    const response = await fetch(address, options);
    if (response.status < 300 || response.status >= 400) return response;
    await response.body?.cancel();
    location = response.headers.get('location');
    return new Response(null, { status: 204, headers: response.headers });
  };
  await client.request({ method: 'GET', url, request: { fetch: stopAtRedirect } });
  return { location };
}

/** The repository that has this name now, or had it before a renaming. */
export function resolveRepository(client: Client, fullName: string): ReturnType<typeof followRepository> {
  return orRefused(followRepository(forRepository(client, fullName)));
}

/** The linked job, or else the first 300 jobs of the linked attempt or of all the run's attempts. */
export async function fetchJobs(
  client: Client,
  { repository, run, attempt, job }: RunLink,
): Promise<ActionsJob[]> {
  const actions = `/repos/${repository}/actions`;
  if (job !== null)
    return [
      jobShape.parse(
        (await orRefused(client.request({ method: 'GET', url: `${actions}/jobs/${job}` }))).data,
      ),
    ];
  const listing = attempt === null ? 'jobs?filter=all&' : `attempts/${attempt}/jobs?`;
  const page = z.object({ jobs: z.array(jobShape) }).transform(({ jobs }) => jobs);
  return orRefused(readAll(client, `${actions}/runs/${run}/${listing}per_page=100`, page, MOST_JOB_PAGES));
}

/** A job's log, in parts. Null where GitHub has none: it is not ready yet, has expired or was deleted. */
export async function fetchJobLog(
  client: Client,
  repository: string,
  job: number,
  timeoutMs: number,
): Promise<AsyncIterable<string> | null> {
  const path = `/repos/${repository}/actions/jobs/${job}/logs`;
  const reply = await orRefused(nullOnStatus([404, 410], locate(client, path)));
  if (!reply) return null;
  if (!reply.location) throw new Unreadable('GitHub gave no address for it');

  // The address is signed and on a storage host, which must never see our token.
  const api = new URL(apiUrlOf(client));
  const signed = addressOf(reply.location, api);
  const isAllowed = ({ origin, protocol }: URL): boolean =>
    origin === signed.origin && (protocol === 'https:' || protocol === api.protocol);
  return download(signed.href, {
    isAllowed,
    // The API has just said that the log is there, and the next try gets a new address.
    isFinal: () => false,
    maxBytes: LARGEST_LOG,
    timeoutMs: TIMEOUTS_FOR_A_LOG * timeoutMs,
  });
}
