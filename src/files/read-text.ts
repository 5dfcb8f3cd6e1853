import { readFileSync } from 'node:fs';
import { decodeText } from './decode.js';
import { fileError } from './file-error.js';

/** Throws an InputError that names the file and the cause. */
export function readTextFile(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw fileError(path, error);
  }
}
