import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { background, exportOf, mixed, times } from '../mining/trackers.js';
import { workspace } from './run.js';

const FILE = '.github/faultline.yml';
const HISTORY = exportOf(
  mixed(
    background(40),
    times(19, { title: 'The parser stops', labels: ['area: parser'] }),
    times(1, { title: 'Parser', labels: ['red', 'duplicate'] }),
    times(5, { title: 'Parser again' }),
  ),
);
const [adopting, existing, printing] = [workspace(), workspace(), workspace()];

test('its settings pass the check, and the next step that it names shows the same evidence', () => {
  const { folder, run, write } = adopting;
  const { status, stdout, stderr } = run(['init', write('issues.json', HISTORY)]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/Reading 65 issues[^]*Found 1 rule for 1 label/),
  ]);
  expect(readFileSync(join(folder, FILE), 'utf8')).toMatch(/'area: parser'.*# right on 19 of 20\n/);
  expect(run(['config', 'check'])).toEqual({ status: 0, stdout: `${FILE} is valid.\n`, stderr: '' });

  const next = /^ +faultline (replay .*)$/m.exec(stdout)![1]!.split(' ');
  const scorecard = run(next).stdout;
  expect(scorecard).toMatch(/^area: parser +25 +19 of 20 \(95%\) +19 of 19 \(100%\)$/m);
  expect(scorecard).toMatch(/^red +0 +– +0 of 21 \(0%\)$/m);
  expect(scorecard).toMatch(/^Marked, and we would link it +0 of 1 /m);
  expect(
    run([...next, '--json'])
      .stdout.trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toHaveLength(65);
});

test('it replaces a file only when told to', () => {
  const { folder, run, write } = existing;
  write(FILE, 'dry_run: true');
  const content = () => readFileSync(join(folder, FILE), 'utf8');
  expect(run(['init', '-'], HISTORY)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  const printed = run(['init', '-', '--stdout', '--force'], HISTORY).stdout;
  expect(run(['init', '-', '--force'], '[{').status).toBe(2);
  expect(content()).toBe('dry_run: true');
  expect(run(['init', '-', '--force'], HISTORY).status).toBe(0);
  expect(content()).toBe(printed);
});

test.each([
  ['', 'holds no issues'],
  ['[]', 'holds no issues'],
  ['[{"number":1,"title":"Docs","labels":["docs"],"pull_request":{}}]', 'holds no issues'],
  [exportOf(times(3, { title: 'Item' })), 'No issue in the export has a label'],
  [exportOf(times(3, { title: 'Item', labels: ['stale'] })), 'only decisions and stages'],
  [exportOf(background(20)), 'No word or fact foretold a label'],
])('%#: with nothing to learn, it prints valid settings and says why', (issues, why) => {
  const { folder, run } = printing;
  const { status, stdout, stderr } = run(['init', '-', '--stdout'], issues);
  expect([status, stdout, stderr]).toEqual([0, expect.stringContaining(why), expect.stringContaining(why)]);
  expect(run(['config', 'check', '-'], stdout)).toMatchObject({ status: 0, stderr: '' });
  expect(existsSync(join(folder, '.github'))).toBe(false);
});
