import { expect, test } from '@jest/globals';
import { timelineOf, timeSpan } from '../../src/report/timeline.js';
import { periodsOf } from '../../src/report/trend.js';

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

test.each([
  [1, 100, null],
  [10, 100, 1],
  [400, 10, 7],
  [400, 2, 30],
  [400, 0.1, 90],
  [1000, 0.1, 365],
])('%d days with %d failures a day are compared by periods of %s days', (days, perDay, length) => {
  const reports = Array.from({ length: days * perDay }, (_, at) => ({
    createdAt: new Date(Date.UTC(2020, 0, 1) + (at / perDay) * 86_400_000).toISOString(),
  }));
  expect(periodsOf(timeSpan(reports)!, reports)?.days ?? null).toBe(length);
});
