import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../src/files/input-error.js';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { checkCatalogue } from '../../src/analysis/signatures/check.js';
import { LiteralIndex, tabulateLiterals } from '../../src/analysis/signatures/literal-index.js';
import { patternProblem } from '../../src/analysis/signatures/own-patterns.js';
import { requiredLiterals } from '../../src/analysis/signatures/required-literals.js';
import { directoryWith, failuresIn } from './fixtures.js';

const file = (...signatures) =>
  JSON.stringify({
    signatures: signatures.map((fields) => ({ id: 't/a', kind: 'other', title: 'A', ...fields })),
  });

test('the shipped catalogue passes its own checks', async () => {
  const { signatures, problems } = await checkCatalogue();
  expect(problems).toEqual([]);
  expect(signatures).toBeGreaterThanOrEqual(250);
}, 120_000);

test('every status is known by each of its names', async () => {
  const catalogue = await loadCatalogue(directoryWith({}));
  const missed = [...new Set(catalogue.statuses.byName.values())].flatMap(({ names }) =>
    names.filter((name) => failuresIn(catalogue, { body: `got ${name}` })[0]?.status !== names[0]),
  );
  expect(missed).toEqual([]);
});

describe('loading', () => {
  const load = (text) => loadCatalogue(directoryWith({ 'a.yml': text }));

  test('the version follows the content', async () => {
    const versions = await Promise.all(
      ['x', 'x', 'y'].map(async (pattern) => (await load(file({ patterns: [pattern] }))).version),
    );
    expect(versions[0]).toBe(versions[1]);
    expect(versions[0]).not.toBe(versions[2]);
  });

  test.each([
    [
      'signatures:\n  - id: t/a\n    title: A\n    kind: boom',
      /a\.yml:4: signatures\.0\.kind: Invalid option/,
    ],
    ['signatures:\n  - id: t/a\n    id: t/b', /a\.yml:3: Map keys must be unique/],
    [
      'signatures:\n  - id: t/a\n    title: A\n    kind: other\n    patterns:\n      - "("',
      /a\.yml:6: .*Unterminated group/,
    ],
  ])('names the file, line and cause of fault %#', async (text, message) => {
    await expect(load(text)).rejects.toThrow(InputError);
    await expect(load(text)).rejects.toThrow(message);
  });

  test('names a directory that is missing', async () => {
    await expect(loadCatalogue(`${directoryWith({})}/gone`)).rejects.toThrow(
      /Cannot read signatures from .*gone/,
    );
  });
});

describe('checking', () => {
  const check = (...signatures) => checkCatalogue(directoryWith({ 'a.yml': file(...signatures) }));

  test('counts what passes', async () => {
    const examples = { match: ['tile lost'], no_match: ['tile found'] };
    expect(await check({ patterns: ['tile lost'], examples })).toEqual({
      signatures: 1,
      examples: 2,
      problems: [],
    });
  });

  test.each([
    [[{ patterns: ['x'] }, { patterns: ['y'] }], /id is already used/],
    [[{}], /neither patterns nor statuses/],
    [[{ statuses: ['CUDA_ERROR_MADE_UP'] }], /CUDA_ERROR_MADE_UP is not a failing status/],
    [[{ patterns: ['tile(?= lost)'] }], /not valid RE2/],
    [[{ patterns: ['tile (a+)+$'] }], /not linear in time/],
    [[{ patterns: ['x'], unless: ['\\w+ lost'] }], /not linear in time/],
    [[{ patterns: ['tile lost'], examples: { match: ['tile found'] } }], /does not match its example/],
    [[{ patterns: ['tile'], examples: { no_match: ['tile found'] } }], /matches its no_match example/],
    [
      [
        { patterns: ['tile'], examples: { match: ['tile lost'] } },
        { id: 't/b', patterns: ['tile lost'] },
      ],
      /t\/b wins its example/,
    ],
    [[{ kind: 'boom' }], /kind: Invalid option/],
  ])('finds problem %#', async (signatures, problem) => {
    expect((await check(...signatures)).problems).toEqual([expect.stringMatching(problem)]);
  });

  test('refuses a directory without signatures', async () => {
    await expect(checkCatalogue(directoryWith({}))).rejects.toThrow(InputError);
  });

  test('tells what RE2 makes of one pattern', () => {
    expect(patternProblem('tile \\d+')).toBeNull();
    expect(patternProblem('(a)\\1')).toMatch(/invalid escape/);
  });
});

describe('the prefilter', () => {
  test.each([
    ['Tile \\d+ was never filled', [' was never filled']],
    ['(?:cuda|hip)Malloc failed', ['cudamalloc failed', 'hipmalloc failed']],
    ['[Nn]o tiles? left', ['no tile left', 'no tiles left']],
    ['\\d+', ['']],
  ])('takes from %s', (pattern, literals) => {
    expect(requiredLiterals(pattern)).toEqual(literals);
  });

  test('never hides a match', () => {
    const atom = fc.constantFrom(
      'ab',
      'tile',
      'C',
      '\\d',
      '[xy]',
      '(?:no|none)',
      '(?:q|)',
      '(z\\d|w)',
      '\\.',
    );
    const pattern = fc.array(fc.tuple(atom, fc.constantFrom('', '', '?', '+', '*', '{2}')), {
      minLength: 1,
      maxLength: 6,
    });
    const source = pattern.map((parts) => parts.flat().join(''));
    fc.assert(
      fc.property(
        source.chain((each) => fc.tuple(fc.constant(each), fc.stringMatching(new RegExp(each)))),
        ([each, text]) => requiredLiterals(each).some((literal) => text.toLowerCase().includes(literal)),
      ),
      { seed: 13, numRuns: 300 },
    );
  });

  test('finds exactly the literals that a text holds', () => {
    const word = (maxLength) =>
      fc.string({ unit: fc.constantFrom('a', 'b', '(', '错'), minLength: 1, maxLength });
    fc.assert(
      fc.property(fc.uniqueArray(word(9)), fc.array(word(9)), (literals, others) => {
        const index = new LiteralIndex(tabulateLiterals(literals.map((literal) => [literal])), literals);
        const text = [...others, ...literals.slice(0, 2)].join('');
        expect(index.find(text).sort()).toEqual(literals.filter((literal) => text.includes(literal)).sort());
      }),
      { seed: 17, numRuns: 200 },
    );
  });
});
