import { expect, test } from '@jest/globals';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { parseExport } from '../../tools/parse-export.js';
import { replay } from '../../src/hosts/replay/replay.js';
import { settingsOrDefaults } from '../../src/settings/parse.js';
import { ALL_FACTS, bareReport, crashReport, question } from '../support/reports.js';

const catalogue = await loadCatalogue();
const day = (number: number) => `2024-01-${String(number).padStart(2, '0')}T00:00:00Z`;
const CRASH = crashReport('Scheduler');

async function replayed(issues: object[], isAsOpened = true, settings = '') {
  const numbered = issues.map((issue, at) => ({ number: at + 1, user: `user${at + 1}`, ...issue }));
  const history = { ...parseExport(JSON.stringify(numbered), 'issues.json'), isAsOpened };
  const results = [];
  for await (const one of replay(history, catalogue, settingsOrDefaults(settings))) results.push(one);
  expect(results.map(({ thread }) => thread.number)).toEqual(numbered.map(({ number }) => number));
  return results;
}

const lastLink = async (issues: object[]) =>
  (await replayed(issues))
    .at(-1)!
    .matches.filter(({ verdict }) => verdict !== 'similar')
    .map(({ number, verdict, state }) => `${verdict} of ${state} #${number}`)[0];

test('an issue is judged without its comments and labels', async () => {
  const answered = {
    ...bareReport,
    created_at: day(1),
    comments: [{ user: 'user1', body: ALL_FACTS, created_at: day(2) }],
  };
  const issues = [answered, { ...bareReport, created_at: day(3), labels: ['epic'] }];
  const asks = async (isAsOpened: boolean) =>
    (await replayed(issues, isAsOpened, 'skip: { labels: [epic] }')).map(
      ({ decision }) => decision.missing.length > 0,
    );
  expect([await asks(true), await asks(false)]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test.each([
  [day(2), 'regression of completed #1'],
  [day(9), 'duplicate of open #1'],
  [null, 'duplicate of open #1'],
])('an original that was closed at %s', async (closed_at, link) => {
  const original = { ...CRASH, created_at: day(1), state: 'closed', closed_at };
  expect(await lastLink([original, { ...CRASH, created_at: day(5) }])).toBe(link);
});

test.each([
  [day(2), 'duplicate of open #1'],
  [day(9), undefined],
  [null, undefined],
])("an original whose error came in its reporter's comment at %s", async (created_at, link) => {
  const original = {
    title: 'It stops',
    created_at: day(1),
    comments: [{ user: 'user1', body: CRASH.body, created_at }],
  };
  expect(
    await lastLink([original, { ...question, created_at: day(3) }, { ...CRASH, created_at: day(5) }]),
  ).toBe(link);
});

test.each([
  [day(3), 'duplicate of open #1'],
  [day(9), 'duplicate of open #2'],
])('a report that was closed as a duplicate at %s', async (closedAt, link) => {
  const marked = {
    ...CRASH,
    created_at: day(2),
    state: 'closed',
    stateReason: 'DUPLICATE',
    closedAt,
    duplicateOf: { number: 1 },
  };
  expect(
    await lastLink([{ ...question, created_at: day(1) }, marked, { ...CRASH, created_at: day(5) }]),
  ).toBe(link);
});
