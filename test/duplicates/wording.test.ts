import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { valueAtRank } from '../../src/duplicates/select.js';
import { MOST_TERMS } from '../../src/duplicates/wording.js';
import { wordsOf } from '../../src/duplicates/words.js';
import { issue } from './issues.js';

test.each([
  ['Loading the kernels', 'loaded kernel'],
  ['load_binary', 'loadBinary'],
  ['COMPILERS', 'compilation'],
])('%s has the words of %s', (a, b) => {
  expect(wordsOf(a)).toEqual(wordsOf(b));
});

test.each([
  ['error 700', 'error 701'],
  ['gfx1030', 'gfx1031'],
  ['6.2.1', '6.2.4'],
  ['显存不足', '驱动错误'],
])('%s has not the words of %s', (a, b) => {
  expect(wordsOf(a)).not.toEqual(wordsOf(b));
});

test('a profile is small plain data, and prose comes before a long log', () => {
  const log = Array.from({ length: 5000 }, (_, at) => `step${at} done`).join('\n');
  const profile = issue(1, 'Slow', { body: `\`\`\`\n${log}\n\`\`\`\nThe walrus option helps.` });
  expect(profile.wording.terms).toHaveLength(MOST_TERMS);
  expect(profile.wording.terms).toContain(wordsOf('walrus')[0]);
  expect(JSON.stringify(profile).length).toBeLessThan(2500);
  expect(JSON.parse(JSON.stringify(profile))).toEqual(profile);
});

test('selecting by rank agrees with sorting', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20), { minLength: 1, maxLength: 80 }), fc.nat(), (values, pick) => {
      const rank = pick % values.length;
      expect(valueAtRank(Int32Array.from(values), rank)).toBe(values.toSorted((a, b) => b - a)[rank]);
    }),
    { seed: 3 },
  );
});
