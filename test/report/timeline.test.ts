import { expect, test } from '@jest/globals';
import { timelineOf, timeSpan } from '../../src/report/timeline.js';

test.each([
  ['2024-03-05', '2024-03-05', 'day', '5 Mar 2024', 1],
  ['2024-01-07', '2024-03-04', 'week', '1 Jan 2024', 10],
  ['2023-11-30', '2024-12-01', 'month', 'Nov 2023', 14],
  ['2016-04-20', '2024-12-24', 'quarter', 'Q2 2016', 35],
  ['2010-06-01', '2024-01-01', 'year', '2010', 15],
])('%s to %s goes by the %s', (first, last, unit, firstLabel, periods) => {
  const timeline = timelineOf([first, last]);
  expect([timeline.unit, timeline.labels[0], timeline.labels.length]).toEqual([unit, firstLabel, periods]);
});

test('counts by period, with the empty ones, and leaves out undated issues', () => {
  const issues = ['2024-03-03T23:59:59Z', null, '2024-03-01T00:00:00Z', '2024-03-03T00:00:00Z'].map(
    (createdAt) => ({ createdAt }),
  );
  expect(timelineOf(timeSpan(issues)!).count(issues)).toEqual([1, 0, 2]);
  expect(timeSpan([{ createdAt: null }])).toBeNull();
});
