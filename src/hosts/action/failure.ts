import { z } from 'zod';
import { InputError } from '../../files/input-error.js';
import { Moved, RetryLater, statusOf } from '../../github/errors.js';

const request = z.object({ request: z.object({ method: z.string(), url: z.string() }) });
const coded = z.object({ code: z.string() });

/** Whether the token is invalid or lacks a permission, in which case other issues would fail in the same way. */
export function isTokenFault(error: unknown): boolean {
  return statusOf(error) === 401 || (statusOf(error) === 403 && /not accessible by/i.test(String(error)));
}

export function isStoreFault(error: unknown): boolean {
  return error instanceof SyntaxError || /^(?:ERR_)?SQLITE_/.test(coded.safeParse(error).data?.code ?? '');
}

/** Whether the error is known to come from the input or from GitHub, and so not from a damaged cache. */
export function isUnrelatedToCache(error: unknown): boolean {
  return (
    error instanceof InputError ||
    error instanceof RetryLater ||
    error instanceof Moved ||
    statusOf(error) !== null
  );
}

/** Says what went wrong and how to fix it, for the maintainer who opens the run. */
export function explainFailure(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof InputError) return message;
  if (error instanceof RetryLater) {
    return (
      `The token's rate limit is spent until ${new Date(error.until).toISOString()}. All of this repository's workflows ` +
      'share 1,000 calls an hour. The scheduled run will catch up, or you can re-run this job after that time. If it ' +
      'happens often, give the inputs "token" and "login" of a GitHub App, which has a quota of its own.'
    );
  }
  const status = statusOf(error);
  if (status === 401)
    return 'GitHub does not accept the token. Leave out the input "token" to use the workflow\'s own, or give a valid one.';
  if (isTokenFault(error)) {
    const { method = 'GET', url = '' } = request.safeParse(error).data?.request ?? {};
    const path = URL.parse(url)?.pathname ?? '';
    const needsContents = /\/repos\/[^/]+\/[^/]+\/(?:contents|releases|compare)\b/.test(path);
    const permission = needsContents ? 'contents: read' : 'issues: write';
    const forPulls = needsContents ? '' : ' To write on a pull request it needs "pull-requests: write" too.';
    return `The token lacks a permission: GitHub refused ${method} ${path}. Add "${permission}" under "permissions:" in the workflow file.${forPulls}`;
  }
  if (status !== null && status >= 500)
    return `GitHub cannot be reached or is failing (${message}). The scheduled run will catch up, or you can re-run this job.`;
  return status === null ? message : `GitHub answered ${status}: ${message}`;
}
