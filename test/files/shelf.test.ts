import { expect, test } from '@jest/globals';
import { Shelf } from '../../src/files/shelf.js';

test('gives back each value, and holds only the first few megabytes in memory', () => {
  const shelf = new Shelf();
  const values = ['é😀\uD800', 'x'.repeat(5_000_000), 'after "that"\n\uD800é'].map((text) => ({ text }));
  const fetchers = values.map((value) => shelf.put(value));
  const fetched = fetchers
    .toReversed()
    .map((fetch) => fetch())
    .reverse();
  expect(fetched.map(({ text }, at) => text === values[at]!.text)).toEqual([true, true, true]);
  expect(fetched.map((value, at) => value === values[at])).toEqual([true, false, false]);
});
