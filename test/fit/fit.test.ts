import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';
import { marginCurve, recall } from '../../tools/fit/figures.js';
import { fitWeights } from '../../tools/fit/fit-weights.js';
import { observe } from '../../tools/fit/observe.js';
import { readTracker } from '../../tools/fit/tracker.js';

const directory = mkdtempSync(join(tmpdir(), 'faultline-'));
afterAll(() => rmSync(directory, { recursive: true }));

/** Each subject is reported once, and later again with a link to the first report. */
async function observeTracker(isMarked: boolean) {
  const subjects = ['walrus', 'heron', 'otter', 'gecko'];
  const lines = [...subjects, ...subjects].map((subject, at) =>
    JSON.stringify({
      number: at + 1,
      title: `The ${subject} plugin will not load`,
      body: `ImportError: ext.so: undefined symbol: ${subject}_start`,
      created_at: `2024-01-0${at + 1}T00:00:00Z`,
      duplicate_of: isMarked && at >= subjects.length ? at + 1 - subjects.length : null,
    }),
  );
  const path = join(directory, 'tracker.jsonl.gz');
  writeFileSync(path, gzipSync(lines.join('\n')));
  return observe(await readTracker(path));
}

test('fitted weights rank the marked twins first, and their opposites do not', async () => {
  const observations = await observeTracker(true);
  const weights = fitWeights(observations);
  const opposite = Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, -weight]));
  expect(recall(observations, weights)).toMatchObject({ duplicates: 4, 'recall@1': 1 });
  expect(recall(observations, opposite as typeof weights)).toMatchObject({ 'recall@1': 0 });
  expect(marginCurve(observations)).toContainEqual({ threshold: 0, issues: 4, marked: 1, recall: 1 });
});

test('a tracker without marked duplicates is refused', async () => {
  const observations = await observeTracker(false);
  expect(() => fitWeights(observations)).toThrow('nothing to fit');
});
