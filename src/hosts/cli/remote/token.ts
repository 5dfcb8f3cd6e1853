import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { InputError } from '../../../files/input-error.js';

export interface Token {
  value: string;
  /** Where it came from, for messages. */
  source: string;
  /** What to do where GitHub does not accept it. */
  cure: string;
}

const VARIABLES = ['GITHUB_TOKEN', 'GH_TOKEN'];
/** Long enough for the user to answer a keyring's prompt. */
const GH_TIMEOUT_MS = 30_000;
const FIT_FOR_A_HEADER = /^[\x21-\x7e]+$/;

/** From the environment, or else from `gh`'s login to that host. Null where there is none. */
export async function findToken(env: NodeJS.ProcessEnv, host: string): Promise<Token | null> {
  for (const name of VARIABLES) {
    const value = env[name]?.trim();
    if (!value) continue;
    if (!FIT_FOR_A_HEADER.test(value))
      throw new InputError(
        `${name} holds a space or a character that no token has; set it to the token alone`,
      );
    const cure = `set it to a valid one, or unset it to use the login of "gh"`;
    return { value, source: `the token in ${name}`, cure };
  }
  const value = await askGh(env, host);
  if (!FIT_FOR_A_HEADER.test(value)) return null;
  return { value, source: 'the login of "gh"', cure: `run "${loginCommand(host)}", or set GITHUB_TOKEN` };
}

export function loginCommand(host: string): string {
  return host === 'github.com' ? 'gh auth login' : `gh auth login --hostname ${host}`;
}

/** Empty where `gh` is not installed, is too old, or is not logged in there. */
async function askGh(env: NodeJS.ProcessEnv, host: string): Promise<string> {
  const asked = promisify(execFile)('gh', ['auth', 'token', '--hostname', host], {
    env,
    timeout: GH_TIMEOUT_MS,
    windowsHide: true,
  });
  return asked.then(
    ({ stdout }) => stdout.trim(),
    () => '',
  );
}
