import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../files/input-error.js';

const fromRunner = z.string('not set; "faultline action" runs as a step of a GitHub Actions workflow');
const address = z.url({ protocol: /^https?$/, error: 'expected an http or https address' });
const seconds = z.coerce.number('expected a number').nonnegative();

const variables = z.object({
  GITHUB_EVENT_NAME: fromRunner,
  GITHUB_EVENT_PATH: fromRunner,
  GITHUB_REPOSITORY: fromRunner.regex(/^[\w.-]+\/[\w.-]+$/, 'expected OWNER/REPO'),
  GITHUB_API_URL: address.default('https://api.github.com'),
  GITHUB_SERVER_URL: address.default('https://github.com'),
  GITHUB_WORKFLOW_REF: z.string().default(''),
  GITHUB_TOKEN: z.string().optional(),
  INPUT_TOKEN: z.string().optional(),
  INPUT_LOGIN: z
    .string()
    .regex(
      /^[\w-]+\[bot\]$/,
      "expected a bot's login, such as my-app[bot]; a person's token would pass off their labels as ours",
    )
    .default('github-actions[bot]'),
  RUNNER_TEMP: z.string().default(tmpdir),
  FAULTLINE_DATA_DIR: z.string().optional(),
  FAULTLINE_GITHUB_TIMEOUT_SECONDS: seconds.positive().default(12),
  FAULTLINE_WRITE_INTERVAL_SECONDS: seconds.default(1),
});

export interface ActionConfig {
  eventName: string;
  eventPath: string;
  repository: string;
  apiUrl: string;
  webUrl: string;
  /** The name of the running workflow's file, where the runner gives it. */
  workflowFile: string | null;
  token: string;
  botLogin: string;
  dataDirectory: string;
  timeoutMs: number;
  writeIntervalMs: number;
}

/** The runner sets an input that was not given to the empty string. */
export function withoutBlanks(values: Record<string, unknown>): Record<string, string> {
  const texts = Object.entries(values).map(([name, value]) => [name, String(value ?? '').trim()] as const);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

export function inputErrorOf({ issues }: z.ZodError): InputError {
  const nameOf = (key: string): string =>
    key.startsWith('INPUT_') ? `The input "${key.slice(6).toLowerCase()}"` : key;
  return new InputError(
    issues.map(({ path, message }) => `${nameOf(path.join('.'))}: ${message}`).join('\n'),
  );
}

export function readActionConfig(env: NodeJS.ProcessEnv): ActionConfig {
  const { data, error } = variables.safeParse(withoutBlanks(env));
  if (error) throw inputErrorOf(error);
  const token = data.INPUT_TOKEN ?? data.GITHUB_TOKEN;
  if (!token) throw new InputError('There is no token. Give the input "token", or set GITHUB_TOKEN.');
  return {
    eventName: data.GITHUB_EVENT_NAME,
    eventPath: data.GITHUB_EVENT_PATH,
    repository: data.GITHUB_REPOSITORY,
    apiUrl: data.GITHUB_API_URL.replace(/\/+$/, ''),
    webUrl: data.GITHUB_SERVER_URL.replace(/\/+$/, ''),
    workflowFile: /\/\.github\/workflows\/([^/@]+)@/.exec(data.GITHUB_WORKFLOW_REF)?.[1] ?? null,
    token,
    botLogin: data.INPUT_LOGIN,
    dataDirectory: resolve(data.FAULTLINE_DATA_DIR ?? join(data.RUNNER_TEMP, 'faultline')),
    timeoutMs: Math.round(data.FAULTLINE_GITHUB_TIMEOUT_SECONDS * 1000),
    writeIntervalMs: Math.round(data.FAULTLINE_WRITE_INTERVAL_SECONDS * 1000),
  };
}
