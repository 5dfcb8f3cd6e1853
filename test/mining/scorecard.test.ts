import { expect, test } from '@jest/globals';
import type { Verdict } from '../../src/duplicates/match.js';
import { parseExport } from '../../tools/parse-export.js';
import { Scorer } from '../../src/mining/scorecard.js';

type Row = [exported: object, labels?: string[], match?: [number, Verdict]];

function score(rows: Row[]) {
  const issues = rows.map(([issue], at) => ({ number: at + 1, title: 'Item', ...issue }));
  const { threads, originals } = parseExport(JSON.stringify(issues), 'issues.json');
  const scorer = new Scorer(threads, originals);
  for (const [at, [, labels = [], match]] of rows.entries()) {
    scorer.add(at + 1, labels, match ? [{ number: match[0], verdict: match[1], repository: null }] : []);
  }
  return scorer.scorecard();
}

test('each label is checked on the issues whose subject someone labelled', () => {
  const card = score([
    [{ labels: ['Docs'] }, ['docs']],
    [{ labels: ['Docs', 'parser'] }, ['failure: hang']],
    [{ labels: ['parser', 'Docs', 'stale'] }, ['docs', 'failure: hang']],
    [{ labels: ['parser'] }, ['docs']],
    [{ labels: ['stale'] }, ['docs']],
    [{}, ['docs']],
    [{ labels: ['need more info'] }, ['need more info']],
    [{ labels: ['Docs'], pull_request: {} }, ['docs']],
  ]);
  expect(card).toMatchObject({ issues: 7, labelled: 4, total: { given: 5, judged: 3, right: 2, used: 6 } });
  expect(card.labels).toEqual([
    { label: 'Docs', given: 5, judged: 3, right: 2, used: 3 },
    { label: 'parser', given: 0, judged: 0, right: 0, used: 3 },
    { label: 'need more info', given: 1, judged: 1, right: 1, used: 1 },
  ]);
  expect(card.newLabels).toEqual([{ label: 'failure: hang', given: 2 }]);
});

test('duplicates are marked in several ways, and any report of the same bug counts as found', () => {
  const closedWith = (body: string, role = 'MEMBER') => ({
    state: 'closed',
    comments: [{ body, author_association: role }],
  });
  const { duplicates } = score([
    [{ duplicate_of: 2 }],
    [closedWith('Duplicate of #1'), [], [1, 'duplicate']],
    [{ duplicate_of: 1 }, [], [2, 'related']],
    [{ state: 'closed', stateReason: 'DUPLICATE', duplicateOf: { number: 1 } }, [], [1, 'similar']],
    [{ labels: ['duplicate'] }, [], [1, 'regression']],
    [{ labels: ['possible-duplicate'] }, [], [1, 'duplicate']],
    [closedWith('Duplicate of #1', 'NONE')],
    [{ duplicate_of: 1 }, [], [7, 'duplicate']],
  ]);
  expect(duplicates).toEqual({
    marked: 6,
    markedAndLinked: 3,
    markedAndShown: 4,
    named: 5,
    namedAndFound: 2,
    linked: 4,
  });
});
