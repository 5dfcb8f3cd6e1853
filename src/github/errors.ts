import { z } from 'zod';

/** Postpones the work until a given time. This does not count as a failure. */
export class RetryLater extends Error {
  constructor(
    reason: string,
    readonly until: number,
  ) {
    super(reason);
  }
}

/** The repository was renamed or the issue transferred. */
export class Moved extends Error {
  readonly status = 301;

  constructor(
    message: string,
    readonly location?: string,
  ) {
    super(message);
  }
}

export class Uninstalled extends Error {}

/**
 * An error or redirect from something other than GitHub's API, such as a proxy. It has no `status`, so that no caller
 * concludes that something is gone or forbidden.
 */
export class NonApiResponse extends Error {
  constructor(status: number) {
    super(`a ${status} came from something other than GitHub's API, such as a proxy`);
  }
}

const pageOfText = z.object({ status: z.number().min(300).max(499), data: z.string().min(1) });

/** Detects such a reply by its body: GitHub's API sends JSON or nothing, never text or HTML. */
export function nonApiResponse(responseOrError: unknown): NonApiResponse | null {
  const response = z.object({ response: z.unknown() }).safeParse(responseOrError).data?.response;
  const page = pageOfText.safeParse(response ?? responseOrError).data;
  return page ? new NonApiResponse(page.status) : null;
}

export type Headers = Record<string, string | number | undefined>;

const requestError = z.object({
  status: z.number(),
  response: z
    .object({ headers: z.record(z.string(), z.union([z.string(), z.number()]).optional()) })
    .optional(),
});

export function statusOf(error: unknown): number | null {
  return requestError.safeParse(error).data?.status ?? null;
}

/** Resolves to null where the call ends in one of the given statuses. */
export async function nullOnStatus<Result>(
  statuses: number[],
  call: Promise<Result>,
): Promise<Result | null> {
  try {
    return await call;
  } catch (error) {
    if (statuses.includes(statusOf(error) ?? 0)) return null;
    throw error;
  }
}

/** Whether the error is a 404, or a 403 that is not a rate limit. */
export function isDenied(error: unknown): boolean {
  return statusOf(error) === 404 || (statusOf(error) === 403 && rateLimitEnd(error, 0) === null);
}

export async function nullIfDenied<Result>(call: Promise<Result>): Promise<Result | null> {
  try {
    return await call;
  } catch (error) {
    if (isDenied(error)) return null;
    throw error;
  }
}

/** A refusal that no retry can change. */
export function isRefusal(error: unknown): boolean {
  return (
    statusOf(error) === 403 && /locked|archived|suspended|not accessible by integration/i.test(String(error))
  );
}

/** When to go on after a primary or secondary rate limit; null for any other error. */
export function rateLimitEnd(error: unknown, now: number): number | null {
  const { status, response } = requestError.safeParse(error).data ?? {};
  if (status !== 403 && status !== 429) return null;
  const headers = response?.headers ?? {};
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return now + retryAfter * 1000;
  const quota = quotaOf(headers);
  if (quota?.remaining === 0) return Math.max(quota.resetAt, now + 1000);
  return status === 429 || /rate limit|abuse/i.test(String(error)) ? now + 60_000 : null;
}

/** GraphQL has its own hourly quota. Running out of it must not block REST calls. */
export function isOutOfGraphqlQuota(error: unknown): boolean {
  const headers = requestError.safeParse(error).data?.response?.headers ?? {};
  return headers['x-ratelimit-resource'] === 'graphql' && quotaOf(headers)?.remaining === 0;
}

export interface Quota {
  limit: number;
  remaining: number;
  resetAt: number;
}

export function quotaOf(headers: Headers): Quota | null {
  const read = (name: string): number => Number(headers[`x-ratelimit-${name}`]);
  const quota = { limit: read('limit'), remaining: read('remaining'), resetAt: read('reset') * 1000 };
  return Number.isNaN(quota.remaining + quota.resetAt) ? null : quota;
}
