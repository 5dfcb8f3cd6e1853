import { afterEach, beforeEach } from '@jest/globals';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs each test in an empty working directory, since `.env` is read from there. */
export function useEmptyDirectory() {
  const home = process.cwd();
  let directory: string;
  beforeEach(() => process.chdir((directory = mkdtempSync(join(tmpdir(), 'faultline-')))));
  afterEach(() => {
    process.chdir(home);
    rmSync(directory, { recursive: true });
  });
}
