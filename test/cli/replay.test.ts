import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { asPowerShellSaves, MAIN, OWN_SIGNATURE, workspace } from './run.js';

const { folder, run, write } = workspace();
const jsonLines = (issues: object[]) => issues.map((issue) => `${JSON.stringify(issue)}\n`).join('');
const resultsOf = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

const linkError = (file: string) =>
  `\`\`\`\n${file}:(.text+0x1c): undefined reference to \`acme::Plan::build()'\n\`\`\``;
const ISSUES = [
  {
    number: 3,
    title: 'Linking the demo fails',
    body: linkError('demo.cpp'),
    createdAt: '2024-01-03T00:00:00Z',
  },
  {
    number: 2,
    title: 'Tuning stops',
    body: 'planner gave up after 3 tries',
    createdAt: '2024-01-02T00:00:00Z',
  },
  { number: 1, title: 'Cannot link', body: linkError('main.cpp'), createdAt: '2024-01-01T00:00:00Z' },
];
const EXPORT = write('issues.json', JSON.stringify(ISSUES, null, 2));

describe('faultline replay', () => {
  const clean = run(['replay', EXPORT, '--json']);

  test('prints one result a line, oldest first, and no progress off a terminal', () => {
    expect(clean).toMatchObject({ status: 0, stderr: '' });
    const results = resultsOf(clean.stdout);
    expect(results.map(({ number }) => number)).toEqual([1, 2, 3]);
    expect(results[0].matches).toEqual([]);
    expect(results[2].matches[0]).toEqual({ number: 1, verdict: 'duplicate', score: expect.any(Number) });
    expect(results[2].labels).toContain('possible-duplicate');
  });

  test.each([
    ['redirected by PowerShell', asPowerShellSaves(JSON.stringify(ISSUES, null, 2))],
    ['as gzipped JSON Lines', gzipSync(jsonLines(ISSUES))],
    ['as pages run together', ISSUES.map((issue) => JSON.stringify([issue])).join('')],
  ])('gives the same for an export %s', (_, content) => {
    expect(run(['replay', write('saved', content), '--json'])).toEqual(clean);
  });

  test('reads standard input', () => {
    expect(run(['replay', '-', '--json'], jsonLines(ISSUES))).toEqual(clean);
  });

  test('prints for a person by default', () => {
    const { stdout } = run(['replay', EXPORT]);
    expect(stdout).toMatch(/^#3 Linking the demo fails\n(?: {2}.*\n)* {2}matches +#1 \(duplicate\)$/m);
    expect(stdout).toMatch(
      /^3 issues: \d with a failure, 1 probable duplicate, \d would get a comment\.\n$/m,
    );
  });

  test("keeps an issue's control characters from the terminal", () => {
    const title = 'a\x1b]0;title\x07b\x9b2Jc\rd\u202Ee';
    const body = '```\nRuntimeError: bad \x1b[2J\x9b31m\u202E state\n```';
    const file = write('controls.json', jsonLines([{ number: 1, title, body }]));
    for (const { stdout } of [run(['replay', file]), run(['replay', file, '--json'])]) {
      expect(stdout).toContain('RuntimeError: bad');
      expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202E/u);
    }
  });

  test('applies --config', () => {
    const { stdout } = run(['replay', EXPORT, '--json', '--config', write('own.yml', OWN_SIGNATURE)]);
    expect(resultsOf(stdout)[1].failures[0].signature).toBe('acme/planner');
  });

  test('writes the page beside the JSON', () => {
    expect(run(['replay', EXPORT, '--json', '--html', 'page.html'])).toEqual({
      ...clean,
      stderr: 'Wrote page.html\n',
    });
    expect(readFileSync(join(folder, 'page.html'), 'utf8')).toContain('<h1>issues.json</h1>');
  });

  test('does not count pull requests as issues', () => {
    const file = write(
      'mixed.json',
      jsonLines([...ISSUES, { number: 4, title: 'Fix it', pull_request: {} }]),
    );
    expect(run(['replay', file, '--html', 'mixed.html']).stdout).toMatch(/^3 issues:/);
    expect(readFileSync(join(folder, 'mixed.html'), 'utf8')).toContain('3 issues from');
  });

  test('the page changes neither the JSON nor the scorecard that is printed beside it', () => {
    const comments = [{ user: 'reporter', body: 'RuntimeError: CUDA error: out of memory' }];
    const file = write(
      'later.json',
      JSON.stringify([{ number: 1, title: 'Stops', user: 'reporter', comments }]),
    );
    const printed = [['--json'], ['--json', '--as-opened'], ['--as-opened']].map((flags) =>
      [[], ['--html', 'later.html']].map((page) => run(['replay', file, ...flags, ...page]).stdout),
    );
    expect(printed[0]![0]).not.toBe(printed[1]![0]);
    for (const [alone, beside] of printed)
      expect(beside!.split('\n\n').at(-1)).toBe(alone!.split('\n\n').at(-1));
  });

  test('ends quietly when the reader closes the pipe', async () => {
    const many = Array.from({ length: 1000 }, (_, index) => ({
      number: index + 1,
      title: 'A question',
      body: 'Why?',
    }));
    const file = write('many.json', jsonLines(many));
    const child = spawn(process.execPath, [MAIN, 'replay', file, '--json'], { cwd: folder });
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect({ stderr: stderr.join(''), status }).toEqual({ stderr: '', status: 0 });
  });

  test.each([
    [['absent.json'], 'absent.json: no such file or folder'],
    [[write('empty.json', '')], 'empty.json: empty'],
    [[write('cut.json', `${jsonLines(ISSUES)}{"number":4,"ti`)], 'cut.json, line 4: the file is cut short'],
    [[EXPORT, '--config', write('bad.yml', '\ndry_run: 7\n')], 'bad.yml, line 2: dry_run: '],
    [[EXPORT, '--html', 'absent/page.html'], 'absent/page.html: no such file or folder'],
    [[EXPORT, '--html', '.'], '.: this is a folder, not a file'],
    [[EXPORT, '--html', `./${EXPORT}`], '--html would overwrite the export'],
  ])('refuses %j', (args, message) => {
    expect(run(['replay', ...args])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test('warns of an export with no bodies, and goes on', () => {
    expect(run(['replay', write('titles.json', '[{"number":1,"title":"Crash"}]')])).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^1 issue:/m),
      stderr: expect.stringMatching(/^faultline: warning: titles.json: no issue has a "body"/),
    });
  });

  test('writes no page for a broken export', () => {
    expect(run(['replay', 'cut.json', '--html', 'never.html']).status).toBe(2);
    expect(existsSync(join(folder, 'never.html'))).toBe(false);
  });
});
