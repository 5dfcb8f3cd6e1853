import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RE2JS } from 're2js';
import { draftPattern } from '../../src/report/draft-pattern.js';
import { isFailureReport } from '../../src/report/reported-issue.js';
import { draftYaml, unknownErrors } from '../../src/report/unknown-errors.js';
import { fenced, surveyed } from './replayed.js';

const r = String.raw;

describe('draftPattern', () => {
  test.each([
    ['planner gave up after 12 tries', r`planner gave up after \d+ tries`],
    ['cache /srv/a/index.db is locked by process 913', r`cache \S+ is locked by process`],
    [r`cache C:\Temp\a\index.db is locked by another`, r`cache \S+ is locked by another`],
    ['src/plan.tk:3:7: error: tile (m*n) too wide', r`error: tile \(m\*n\) too wide`],
    [
      'buffer 0x7f3a10 outlived pool 9f2c41d0 in 1.25 s, twice',
      r`buffer 0x[0-9a-fA-F]+ outlived pool [0-9a-f]+ in [\d.]+ s, twice`,
    ],
    ['device 0000:0a:00.1 left the fabric', r`device [0-9a-f:.]+ left the fabric`],
    ['the planner stopped with code 17', 'the planner stopped with code 17'],
    ['tool: /opt/acme/plan.db: No such file or directory', r`tool: \S+plan\.db: No such file or directory`],
    ['GPU[0]   : cannot read the sensor', r`GPU\[\d+\]\s+: cannot read the sensor`],
    ['AttributeError', null],
    ['error: failed 0x10', null],
  ])('%s', (message, pattern) => {
    expect(draftPattern(message, [message])?.pattern ?? null).toBe(pattern);
  });

  test('stays within one line where the message joins several', () => {
    const lines = ['PlanError: the planner gave up', 'what(): no tiles'];
    expect(draftPattern(lines.join(' '), lines)?.pattern).toBe('PlanError: the planner gave up');
  });

  test('is valid RE2 that matches its message, whatever the message holds', () => {
    const noise = fc.string({
      unit: fc.constantFrom(...r`ab f019x./\:()[]{}*+?^$|'"-é😀`, '\t', '\0', '\uD800'),
      size: 'large',
    });
    fc.assert(
      fc.property(noise, (tail) => {
        const message = `the planner gave up ${tail}`;
        return RE2JS.compile(draftPattern(message, [message])!.pattern).test(message);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('draft signatures', () => {
  const errorsIn = async (issues: object[]) => (await surveyed(issues)).unknown;
  const issuesWith = (...logs: string[]) => logs.map((log) => ({ body: fenced(log) }));

  test('paste under `signatures:` together, and then claim the errors they came from', async () => {
    const issues = issuesWith(
      `RuntimeError: the plan's "tile" key: # is [bad] {here} & there`,
      'RuntimeError: cache /srv/a/index.db is locked by process 913',
      'RuntimeError: cache /ci/tmp/index.db is locked by process 40712',
      'ValueError: one two three four five six seven',
      'ValueError: one two three four five six eight',
      `ValueError: ${'a very long message '.repeat(30)}`,
    );
    const errors = await errorsIn(issues);
    expect(errors.map(({ reports }) => reports.map(({ number }) => number))).toEqual([
      [2, 3],
      [1],
      [4],
      [5],
      [6],
    ]);

    const after = await surveyed(
      issues,
      `signatures:\n${errors.map(({ draft }) => draftYaml(draft!)).join('')}`,
    );
    const ids = after.issues.map(({ cause }) => cause?.family?.id);
    expect(new Set(ids).size).toBe(errors.length);
    for (const { reports, draft } of errors) {
      for (const { number } of reports) expect(draft!.id).toBe(ids[number - 1]);
    }
  });

  test('are generic where the reports were not one bug', async () => {
    const [report] = (await surveyed(issuesWith('ValueError: the planner gave up'))).issues.filter(
      isFailureReport,
    );
    const withId = (id: string) => ({
      ...report!,
      cause: { ...report!.cause, fingerprint: { id, specific: true } },
    });
    expect(unknownErrors([withId('a'), withId('a')])[0]!.draft).not.toHaveProperty('generic');
    expect(unknownErrors([withId('a'), withId('b')])[0]!.draft).toHaveProperty('generic', true);
  });

  test('are not made for a failure that has a signature', async () => {
    expect(await errorsIn(issuesWith('RuntimeError: CUDA error: out of memory'))).toEqual([]);
  });
});
