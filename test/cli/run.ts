import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll } from '@jest/globals';

export const MAIN = resolve('dist/cli/main.js');

/** A temporary folder, and the built command run inside it. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'faultline-cli-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    /** Gives back the name, to use as an argument. */
    write(name: string, content: string | Buffer) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
      return name;
    },
    run(args: string[], input: string | Buffer = '') {
      const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
        cwd: folder,
        input,
        encoding: 'utf8',
      });
      return { status, stdout, stderr };
    },
  };
}

export const asPowerShellSaves = (text: string) =>
  Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');

export const OWN_SIGNATURE = String.raw`signatures:
  - id: acme/planner
    kind: launch
    title: Planner gave up
    patterns: ['planner gave up after \d+ tries']
`;
