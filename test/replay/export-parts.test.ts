import { readdirSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseExport } from '../../tools/parse-export.js';
import { ExportReader } from '../../src/github/export/read-export.js';
import { MAIN, workspace } from '../cli/run.js';
import { crashReport } from '../support/reports.js';

const ISSUES = [1, 2, 3].map((number) => ({
  number,
  title: 'a } "quoted" ] \\',
  body: '{[\n\u0007é',
  user: { login: 'reporter', is_bot: false },
  closed_at: null,
}));

function readIn(text: string, cuts: number[]) {
  const reader = new ExportReader('issues.json');
  const ends = [...cuts.sort((one, other) => one - other), text.length];
  for (const [at, end] of ends.entries()) reader.read(text.slice(ends[at - 1] ?? 0, end));
  return [...reader.finish().threads];
}

test('an export reads the same, and fails on the same line, wherever its parts end', () => {
  const text = JSON.stringify(ISSUES, null, 1);
  const broken = text.replace('"number": 3', '"number" 3');
  const line = broken.split('\n').findIndex((each) => each.includes('"number" 3')) + 1;
  fc.assert(
    fc.property(fc.array(fc.nat(text.length - 1), { maxLength: 40 }), (cuts) => {
      expect(readIn(text, cuts)).toEqual(parseExport(text, 'issues.json').threads);
      expect(() => readIn(broken, cuts)).toThrow(`line ${line}: not valid JSON: colon expected at "3,"`);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('an issue that ends at any character is called cut short', () => {
  const text = JSON.stringify(ISSUES[0]);
  for (let end = 1; end < text.length; end++) {
    expect(() => parseExport(text.slice(0, end), 'issues.json')).toThrow('line 1: the file is cut short');
  }
});

const { folder, write } = workspace();

test.each([
  ['a temporary folder, and leaves nothing in it', 'temporary'],
  ['no temporary folder', 'absent'],
])('a long export is replayed whole with %s', (_, temporary) => {
  // Comments past the limit on their number take room and no time.
  const comments = Array.from({ length: 1000 }, (_, at) => ({ body: at < 500 ? '' : 'é'.repeat(10_000) }));
  const issues = [{ title: 'Long', comments }, crashReport('Scheduler'), crashReport('Scheduler')];
  write('temporary/kept', '');
  write('long.json', JSON.stringify(issues.map((issue, at) => ({ number: at + 1, ...issue }))));
  const place = join(folder, temporary);
  const { stdout } = spawnSync(process.execPath, [MAIN, 'replay', 'long.json'], {
    cwd: folder,
    env: { ...process.env, TMPDIR: place, TEMP: place },
    encoding: 'utf8',
  });
  expect(stdout).toContain('3 issues: 2 with a failure, 1 probable duplicate');
  expect(readdirSync(join(folder, 'temporary'))).toEqual(['kept']);
});
