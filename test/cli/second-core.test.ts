import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { FEWEST_ISSUES_FOR_TWO_CORES } from '../../src/hosts/cli/second-core.js';
import { MAIN, OWN_SIGNATURE, workspace } from './run.js';

const { folder, write } = workspace();
const SECRET = `ghp_${'a1B2'.repeat(9)}`;

const reports = [
  ...readFileSync('test/fixtures/golden/issues.jsonl', 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line)),
  { title: 'Tuning stops', body: `planner gave up after 3 tries with ${SECRET}` },
];
// The reports lie far apart, among enough text for many batches.
const question = { title: 'A question', body: 'Where is the manual for this release? '.repeat(12) };
const issues = Array.from({ length: FEWEST_ISSUES_FOR_TWO_CORES }, (_, at) => ({
  ...((at % 20 === 0 && reports[at / 20]) || question),
  number: at + 1,
  created_at: new Date(Date.UTC(2024, 0, 1, at)).toISOString(),
}));
const LONG = write('long.json', JSON.stringify(issues));
const SHORT = write('short.json', JSON.stringify(issues.slice(0, 50)));
const SETTINGS = write('own.yml', OWN_SIGNATURE);

function replay(args: string[], hook = '') {
  const node = ['--require', `./${write('hook.cjs', hook)}`];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...node, MAIN, 'replay', '--json', '--config', SETTINGS, ...args],
    { cwd: folder, encoding: 'utf8', maxBuffer: 64 * 1024 * 1024 },
  );
  return { status, stdout, stderr };
}

const withCores = (count: number) => `require('node:os').availableParallelism = () => ${count};`;
const BREAK_WORKERS = "if (!require('node:worker_threads').isMainThread) throw new Error('no room to work');";

test.each([[[]], [['--as-opened']]])('two cores print what one does, given %j', (flags) => {
  const one = replay([LONG, ...flags], withCores(1) + BREAK_WORKERS);
  expect(one).toMatchObject({ status: 0, stderr: '' });
  expect(one.stdout.trimEnd().split('\n')).toHaveLength(issues.length);
  expect(one.stdout).toContain('acme/planner');
  expect(one.stdout).not.toContain(SECRET);
  expect(replay([LONG, ...flags], withCores(2))).toEqual(one);
});

test('a worker that fails ends the replay with its error', () => {
  expect(replay([LONG], withCores(2) + BREAK_WORKERS)).toEqual({
    status: 1,
    stdout: '',
    stderr: 'faultline: no room to work\n',
  });
});

test('a short replay starts no worker', () => {
  expect(replay([SHORT], withCores(2) + BREAK_WORKERS)).toMatchObject({ status: 0, stderr: '' });
});
