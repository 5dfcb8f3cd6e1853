import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../files/input-error.js';

export interface SignatureFile {
  path: string;
  text: string;
}

/** The YAML files under a directory, in the same order on every system. */
export function readSignatureFiles(directory: string): SignatureFile[] {
  try {
    return readdirSync(directory, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.ya?ml$/.test(name))
      .map((name) => name.replaceAll('\\', '/'))
      .sort()
      .map((name) => join(directory, name))
      .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
  } catch (error) {
    throw new InputError(`Cannot read signatures from ${directory}: ${(error as Error).message}`);
  }
}
