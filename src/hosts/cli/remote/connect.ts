import { setTimeout } from 'node:timers/promises';
import { pino, type Logger } from 'pino';
import { ZodError } from 'zod';
import { systemClock as clock } from '../../../clock.js';
import { InputError } from '../../../files/input-error.js';
import { createClient, forRepository, type Gate, type RepositoryClient } from '../../../github/client.js';
import { NonApiResponse, statusOf } from '../../../github/errors.js';
import { followRepository } from '../../../github/read-repository.js';
import { withRetries } from '../../../github/retry.js';
import type { RepositoryRef } from '../../../store/repositories.js';
import { printNote } from '../output.js';
import { announceWait } from '../status.js';
import { repositoryNameIn } from './repository-name.js';
import { readServer, type Server } from './server.js';
import { findToken, loginCommand, type Token } from './token.js';

/** A page of a hundred long issues takes a while on a slow line. */
const TIMEOUT_MS = 60_000;

/** A connection to one repository, made with the user's token. */
export interface Connection extends Server {
  github: RepositoryClient;
  ref: RepositoryRef;
  tokenSource: string;
  timeoutMs: number;
  log: Logger;
}

interface ConnectOptions {
  /** The argument could also have named a file, so a failure says that there is none. */
  mayBeFile?: boolean;
  writeIntervalMs?: number;
}

/** Connects to a repository. If the token or the name is wrong, it throws an InputError that says how to fix it. */
export async function connect(
  argument: string,
  { mayBeFile = false, writeIntervalMs = 0 }: ConnectOptions,
): Promise<Connection> {
  const server = readServer(process.env);
  const name = repositoryNameIn(argument, server);
  const subject = mayBeFile ? `${argument}: no such file, and` : `${argument}:`;
  const token = await findToken(process.env, server.host);
  if (!token) {
    throw new InputError(
      `${subject} there is no token to read that repository with; ` +
        `set GITHUB_TOKEN or GH_TOKEN, or run "${loginCommand(server.host)}"`,
    );
  }

  const common = { ...server, timeoutMs: TIMEOUT_MS, log: pino({ level: 'silent' }) };
  const gate = spacingWrites(writeIntervalMs);
  const client = createClient({ ...common, clock, gate, token: () => Promise.resolve(token.value) });
  try {
    const ref = await withRetries(() => followRepository(forRepository(client, name)), clock, announceWait);
    if (ref.full_name.toLowerCase() !== name.toLowerCase()) printNote(`${name} is now ${ref.full_name}.`);
    return { ...common, ref, github: forRepository(client, ref.full_name), tokenSource: token.source };
  } catch (error) {
    throw whyNotFound(error, subject, server, token);
  }
}

function whyNotFound(error: unknown, subject: string, { host, apiUrl }: Server, token: Token): unknown {
  const status = statusOf(error) ?? 0;
  if (error instanceof ZodError || error instanceof NonApiResponse || (status >= 300 && status < 400))
    return new InputError(`${apiUrl} does not answer as GitHub's API does; check GITHUB_API_URL`);
  if (status === 401) return new InputError(`${subject} ${host} refuses ${token.source}; ${token.cure}`);
  if (status === 404) {
    return new InputError(
      `${subject} ${apiUrl} shows no such repository to ${token.source}; ` +
        'check the spelling and, if it is private, that the token may read it',
    );
  }
  if (status >= 500) return new Error(`${subject} ${apiUrl} cannot be reached: ${reasonIn(error)}`);
  return status === 0
    ? error
    : new InputError(`${subject} ${host} refuses ${token.source}: ${reasonIn(error)}`);
}

/** Words an error from the middle of a run for the user. `need` describes the permission that the token needs. */
export function whyStopped(error: unknown, who: string, need: string): unknown {
  const status = statusOf(error) ?? 0;
  const resume = 'the same command goes on from here';
  if ([401, 403, 404].includes(status))
    return new InputError(`GitHub refuses ${who}: ${reasonIn(error)}. It needs ${need}; ${resume}`);
  if (error instanceof ZodError)
    return new Error(`an answer from GitHub was cut short or garbled; ${resume}`);
  const isFromNetwork = status !== 0 || error instanceof NonApiResponse;
  return !isFromNetwork ? error : new Error(`GitHub failed: ${reasonIn(error)}; ${resume}`);
}

/** GitHub's own words, without Octokit's link to the manual or a proxy's whole page. */
function reasonIn(error: unknown): string {
  const [line = ''] = (error instanceof Error ? error.message : String(error)).trim().split('\n');
  return line.replace(/\.? - https?:\S+$/, '').slice(0, 300) || `status ${statusOf(error)}`;
}

/** One process makes one call at a time, so it is enough to keep writes apart and to wait where GitHub says so. */
function spacingWrites(intervalMs: number): Gate {
  let nextWriteAt = 0;
  return {
    async waitForTurn(isWrite) {
      if (!isWrite) return;
      await setTimeout(Math.min(intervalMs, Math.max(0, nextWriteAt - clock())));
      nextWriteAt = clock() + intervalMs;
    },
    blockUntil: () => Promise.resolve(),
    observe: () => Promise.resolve(),
    countWrite: () => undefined,
  };
}
