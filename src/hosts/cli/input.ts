import { decodeText } from '../../files/decode.js';
import { fileError } from '../../files/file-error.js';
import { InputError } from '../../files/input-error.js';
import { fileBlocks, readTextFile } from '../../files/read-text.js';
import { DEFAULT_SETTINGS } from '../../settings/defaults.js';
import type { SettingsProblem } from '../../settings/parse.js';
import type { Settings } from '../../settings/settings.js';
import { printNote } from './output.js';

export const STANDARD_INPUT = '-';
export const SETTINGS_FILE = '.github/faultline.yml';

export interface Input {
  /** What to call it in a message. */
  name: string;
  text: string;
}

/** Opens a file or standard input as a stream. A file error is thrown only when the bytes are read. */
export function openInput(file: string): { name: string; bytes: Iterable<Buffer> | AsyncIterable<Buffer> } {
  if (file !== STANDARD_INPUT) return { name: file, bytes: fileBlocks(file) };
  const name = 'standard input';
  if (process.stdin.readableEnded) throw new InputError(`${name} can be read only once; name a file`);
  if (process.stdin.isTTY) printNote('Paste the text, then press Ctrl-D (on Windows: Ctrl-Z, Enter).');
  return { name, bytes: process.stdin };
}

export async function readInput(file: string): Promise<Input> {
  if (file !== STANDARD_INPUT) return { name: file, text: readTextFile(file) };
  const { name } = openInput(file);
  try {
    const chunks = (await process.stdin.toArray()) as Buffer[];
    return { name, text: decodeText(Buffer.concat(chunks)) };
  } catch (error) {
    throw fileError(name, error);
  }
}

/** The defaults where no file is given. A broken file throws an InputError that lists every problem. */
export async function readSettings(file: string | undefined): Promise<Settings> {
  if (file === undefined) return DEFAULT_SETTINGS;
  const { name, text } = await readInput(file);
  const { parseSettings } = await import('../../settings/parse.js');
  const parsed = parseSettings(text);
  if (parsed.ok) return parsed.settings;
  throw refusal(name, parsed.problems);
}

export function describeProblem(name: string, { key, line, message }: SettingsProblem): string {
  return [`${name}, line ${line}`, key, message].filter(Boolean).join(': ');
}

export function refusal(name: string, problems: SettingsProblem[]): InputError {
  return new InputError(problems.map((problem) => describeProblem(name, problem)).join('\n'));
}
