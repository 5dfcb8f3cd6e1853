import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LIMITS, type IssueIndex } from '../../src/duplicates/issue-index.js';
import { MemoryIndex } from '../../src/duplicates/memory-index.js';
import type { IssueProfile } from '../../src/duplicates/profile.js';
import { missingSymbol, segfault } from '../fingerprint/failures.js';
import { DAY, issue, triage } from './issues.js';

const numbers = (profiles: IssueProfile[]) => profiles.map((profile) => profile.number);
const termsOf = (text: string) => issue(0, text).wording.terms;
const queryFor = (text: string) => termsOf(text).map((term) => ({ term, weight: 1 }));
const failing = (number: number, symbol: string, facts = {}) =>
  issue(number, 'Import fails', { failures: [missingSymbol(symbol)], ...facts });
const END = { openedAt: 1e6 * DAY, number: 0 };

/** What every IssueIndex must do. */
export function testIndexContract(newIndex: () => Promise<IssueIndex>) {
  async function indexOf(...profiles: IssueProfile[]) {
    const index = await newIndex();
    for (const profile of profiles) await index.put(profile);
    return index;
  }

  test('gives a profile back as it was put, whatever its text', async () => {
    const profiles = [failing(1, 'pool_grow', { title: "nul \0, lone \ud800, quote '" }), issue(2, '')];
    const index = await indexOf(...profiles);
    expect([await index.get(1), await index.get(2), await index.get(3)]).toEqual([...profiles, null]);
  });

  test('a put replaces the words, the keys and the counts', async () => {
    const [before, after] = [
      failing(1, 'pool_grow', { title: 'walrus' }),
      failing(1, 'ring_push', { title: 'heron' }),
    ];
    const index = await indexOf(before, after);
    expect(await index.countTerms([...termsOf('walrus'), ...termsOf('heron')], END)).toEqual({
      issues: 1,
      counts: [0, 1],
    });
    expect(await index.search(queryFor('walrus'), END)).toEqual([]);
    expect(await index.search(queryFor('heron'), END)).toEqual([after]);
    expect(await index.withKeys(before.keys, END)).toEqual([]);
    expect(await index.withKeys(after.keys, END)).toEqual([after]);
  });

  test('a removed issue leaves no trace, and removing it twice does no harm', async () => {
    const kept = failing(2, 'pool_grow');
    const index = await indexOf(failing(1, 'pool_grow'), kept);
    await index.remove(1);
    await index.remove(1);
    expect(await index.get(1)).toBeNull();
    expect(await index.countTerms(termsOf('import'), END)).toEqual({ issues: 1, counts: [1] });
    expect(await index.search(queryFor('import'), END)).toEqual([kept]);
    expect(await index.withKeys(kept.keys, END)).toEqual([kept]);
  });

  test('age is the time of opening, then the number', async () => {
    const at = (number: number, day: number) => failing(number, 'pool_grow', { openedAt: day * DAY });
    const self = at(5, 2);
    const index = await indexOf(at(6, 2), at(1, 3), self, at(9, 1), at(4, 2));
    expect(numbers(await index.withKeys(self.keys, self))).toEqual([9, 4]);
    expect(numbers(await index.search(queryFor('import'), self)).sort()).toEqual([4, 9]);
    expect(await index.newerTwins(self)).toEqual([6, 1]);
  });

  test('newer twins share specific evidence or are linked to the issue', async () => {
    const self = failing(2, 'pool_grow');
    const linked = [issue(4, 'Ours', { linkedTo: 2 }), issue(5, 'Theirs', { duplicateOf: 2 })];
    const index = await indexOf(
      failing(1, 'pool_grow'),
      failing(3, 'pool_grow'),
      ...linked,
      failing(6, 'ring_push'),
    );
    expect(await index.newerTwins(self)).toEqual([3, 4, 5]);
    const crash = (number: number) => issue(number, 'Crash', { failures: [segfault()] });
    await index.put(crash(8));
    expect(await index.newerTwins(crash(7))).toEqual([]);
  });

  test('every read is capped', async () => {
    const count = Math.max(LIMITS.postingsPerTerm, LIMITS.newerTwins) + 2;
    const index = await indexOf(issue(1, 'Import'));
    for (let number = 2; number <= count; number++) await index.put(failing(number, 'pool_grow'));
    const found = numbers(await index.search(queryFor('import'), END));
    expect(found).toHaveLength(LIMITS.searchResults);
    expect(found).not.toContain(1);
    const filed = numbers(await index.withKeys(failing(0, 'pool_grow').keys, END));
    expect([filed.length, filed[0], filed.at(-1)]).toEqual([2 * LIMITS.issuesPerKeyEnd, 2, count]);
    expect(await index.newerTwins(failing(0, 'pool_grow'))).toHaveLength(LIMITS.newerTwins);
  }, 60_000);

  test('counts stay exact when issues are put, replaced and removed at once', async () => {
    const index = await newIndex();
    const all = Array.from({ length: 24 }, (_, at) => at + 1);
    await Promise.all(all.map((n) => index.put(issue(n, n % 2 ? 'walrus otter' : 'heron otter'))));
    const swap = (n: number) => index.put(issue(n, n % 2 ? 'heron otter' : 'walrus otter'));
    await Promise.all(all.flatMap((n) => (n > 20 ? [index.remove(n)] : [swap(n), swap(n)])));
    const terms = ['walrus', 'heron', 'otter'].flatMap(termsOf);
    expect(await index.countTerms(terms, END)).toEqual({ issues: 20, counts: [10, 10, 20] });
  }, 60_000);

  test('gives the same matches in any order of indexing as a fresh index in order of age', async () => {
    const word = fc.constantFrom(...'walrus heron otter lynx gecko stoat tapir ibis newt vole'.split(' '));
    const text = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
    const symbol = fc.option(fc.constantFrom('pool_grow', 'ring_push', 'heap_trim'), { freq: 2 });
    const profiles = fc
      .sample(fc.tuple(text, text, symbol), { seed: 7, numRuns: 60 })
      .map(([title, body, name], at) =>
        issue(at + 1, title, { body, failures: name ? [missingSymbol(name)] : [] }),
      );
    const [index, reference] = [await indexOf(...profiles.toReversed()), new MemoryIndex()];
    const verdicts = new Set();
    for (const profile of profiles) {
      const matches = await triage(index, profile);
      expect(matches).toEqual(await triage(reference, profile));
      for (const match of matches) verdicts.add(match.verdict);
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(['duplicate', 'similar']));
  }, 60_000);
}
