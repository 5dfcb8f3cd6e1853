import { Octokit } from '@octokit/rest';
import type { Logger } from 'pino';
import type { z } from 'zod';
import type { Clock } from '../clock.js';
import {
  nonApiResponse,
  isOutOfGraphqlQuota,
  Moved,
  RetryLater,
  quotaOf,
  rateLimitEnd,
  statusOf,
  type Quota,
} from './errors.js';

export type Client = Octokit;

/** A rate limiter that every call to GitHub passes through. The App's replicas share its state. */
export interface Gate {
  /** Waits for the call's turn, or throws RetryLater. */
  waitForTurn(isWrite: boolean): Promise<void>;
  /** Called when GitHub answers with a rate limit that ends at `time`. */
  blockUntil(time: number): Promise<void>;
  /** Records the remaining quota that a reply reports. */
  observe(quota: Quota): Promise<void>;
  countWrite(method: string): void;
}

export interface ClientOptions {
  apiUrl: string;
  timeoutMs: number;
  token(refresh: boolean): Promise<string>;
  gate: Gate;
  clock: Clock;
  log: Logger;
}

const quiet = (): void => undefined;

/** The Authorization header as Octokit writes it: `bearer` for a JWT, `token` for any other. */
function authorization(token: string): string {
  return `${token.split('.').length === 3 ? 'bearer' : 'token'} ${token}`;
}

/** A client that never repeats a call by itself: a repeated POST may post twice, so the job retries instead. */
export function createClient({ apiUrl, timeoutMs, token, gate, clock, log }: ClientOptions): Client {
  const client = new Octokit({
    baseUrl: apiUrl,
    userAgent: 'faultline',
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
  });
  client.hook.wrap('request', async (request, options) => {
    const { method, url } = client.request.endpoint.parse(options);
    if (new URL(url).origin !== new URL(apiUrl).origin)
      throw new Error('Refusing to send a token to another host');
    // GraphQL is posted to, but we only read from it.
    const isQuery = method === 'POST' && new URL(url).pathname.endsWith('/graphql');
    const isWrite = method !== 'GET' && !isQuery;
    await gate.waitForTurn(isWrite);
    try {
      options.headers.authorization = authorization(await token(false));
      options.request = { ...options.request, redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) };
      const response = await request(options);
      if (response.status >= 300)
        throw nonApiResponse(response) ?? new Moved(`${url} has moved`, response.headers.location);
      if (isWrite) {
        log.info({ method, path: new URL(url).pathname }, 'wrote to GitHub');
        gate.countWrite(method);
      }
      const quota = quotaOf(response.headers);
      if (quota && !isQuery) await gate.observe(quota);
      return response;
    } catch (error) {
      if (statusOf(error) === 401) await token(true);
      const end = rateLimitEnd(error, clock());
      if (end === null || isOutOfGraphqlQuota(error)) throw nonApiResponse(error) ?? error;
      await gate.blockUntil(end);
      throw new RetryLater('rate limit', end);
    }
  });
  return client;
}

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** One page of a listing. `route` is a path with its query, or the `next` of the page before. */
export async function readPage<Item>(
  client: Client,
  route: string,
  schema: z.ZodType<Item[]>,
): Promise<Page<Item>> {
  const response = await client.request({ method: 'GET', url: route });
  const next = /<([^<>]+)>;\s*rel="next"/.exec(response.headers.link ?? '')?.[1] ?? null;
  return { items: schema.parse(response.data), next };
}

/**
 * Not Octokit's `paginate`, which reads a 409, or a reply whose body was lost on the way, as an empty page. We would
 * then post a comment twice, or delete the data of a repository that is still installed.
 */
export async function readAll<Item>(
  client: Client,
  route: string,
  schema: z.ZodType<Item[]>,
  mostPages = Infinity,
): Promise<Item[]> {
  const items: Item[] = [];
  let next: string | null = route;
  for (let pages = 0; next && pages < mostPages; pages++) {
    const page: Page<Item> = await readPage(client, next, schema);
    items.push(...page.items);
    next = page.next;
  }
  return items;
}

/** A client bound to one repository. */
export interface RepositoryClient {
  client: Client;
  fullName: string;
  /** The parameters that name it in Octokit's methods. */
  at: { owner: string; repo: string };
}

export function forRepository(client: Client, fullName: string): RepositoryClient {
  const [owner = '', repo = ''] = fullName.split('/');
  return { client, fullName, at: { owner, repo } };
}
