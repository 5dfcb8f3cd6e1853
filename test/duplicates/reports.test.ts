import { describe, expect, test } from '@jest/globals';
import { analyseThread } from '../../src/analysis/analyse.js';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { findMatches } from '../../src/duplicates/find-matches.js';
import { issueFacts, NO_LINKS } from '../../src/duplicates/issue-facts.js';
import type { Match } from '../../src/duplicates/match.js';
import { MemoryIndex } from '../../src/duplicates/memory-index.js';
import { profileIssue, withDefaults, type IssueProfile } from '../../src/duplicates/profile.js';
import { bareReport, crashReport, fenced, question } from '../support/reports.js';
import { triage } from './issues.js';

interface Report {
  title: string;
  body: string;
  author?: string;
  number?: number;
}

const catalogue = await loadCatalogue();

function profileOf({ title, body, author, number: own }: Report, place: number): IssueProfile {
  const number = own ?? place + 1;
  const thread = {
    ...{ number, title, body, author: { login: author ?? null, isBot: false }, byMaintainer: false },
    ...{ createdAt: null, state: 'open' as const, closedAt: null, isPullRequest: false },
    ...{ labels: [], comments: [], attachments: [] },
  };
  return profileIssue(issueFacts(thread, analyseThread(thread, catalogue), number, NO_LINKS));
}

/** What is shown for each report, in turn. */
async function replay(...reports: Report[]): Promise<Match[][]> {
  const index = new MemoryIndex();
  const shown: Match[][] = [];
  for (const profile of reports.map(profileOf))
    shown.push((await triage(index, profile)).filter(({ verdict }) => verdict !== 'similar'));
  return shown;
}

const last = async (...reports: Report[]) => (await replay(...reports)).at(-1)!;
const verdicts = (matches: Match[]) => matches.map(({ verdict, number }) => `${verdict} ${number}`);

const stack = (...functions: string[]) =>
  [
    'PLEASE submit a bug report to https://github.com/llvm/llvm-project/issues/ and include the crash backtrace.',
    'Stack dump:',
    ...['___interceptor_backtrace', 'SignalHandler', 'raise', 'abort', '_nl_load_domain', ...functions].map(
      (name, at) => ` #${at} 0x00005588000${at}1a40 ${name}(int) (bin/opt+0x1a40)`,
    ),
  ].join('\n');
const crash = (title: string, check: string, ...functions: string[]) => ({
  title,
  body: `On trunk.\n${fenced(`${check}\n${stack(...functions)}`)}`,
});
const asserts = (condition: string) =>
  `opt: Type.cpp:8: void llvm::check(): Assertion \`${condition}' failed.`;
const CAST = asserts('isa<To>(Val) && "cast<Ty>() argument of incompatible type!"');
const ELEMENT = asserts('isValidElementType(ElementType) && "Element type must be an integer"');

describe.each(['ana', undefined])('reports by %s', (author) => {
  const scheduler = { ...crashReport('Scheduler'), author };

  test('the 2nd to the 500th report of a crash link to the first, and another crash is not shown', async () => {
    const shown = await replay(...Array<Report>(500).fill(scheduler), { ...crashReport('Spiller'), author });
    expect(shown.map((matches) => verdicts(matches).join())).toEqual([
      '',
      ...Array<string>(499).fill('duplicate 1'),
      '',
    ]);
    expect(await last(scheduler, { ...crashReport('Spiller'), author })).toEqual([]);
  }, 60_000);

  test('a crash links with a remark added', async () => {
    const remarked = { ...crashReport('Scheduler', 'It began after the upgrade last week.'), author };
    expect(verdicts(await last(scheduler, remarked))).toEqual(['duplicate 1']);
  });

  test('a flood links even where no earlier report is linked yet', async () => {
    const index = new MemoryIndex();
    for (let place = 0; place < 100; place++) await index.put(profileOf(scheduler, place));
    expect((await findMatches(profileOf(scheduler, 100), index))[0]).toMatchObject({
      verdict: 'duplicate',
      number: 1,
    });
  });

  test('the same bare report twice is related', async () => {
    expect(verdicts(await last({ ...bareReport, author }, { ...bareReport, author }))).toEqual(['related 1']);
  });
});

describe('a crash', () => {
  test.each([
    [
      'frames of the C library',
      crash('Assertion when parsing widget.load', CAST),
      crash('Assertion when folding gadget.sum', CAST),
    ],
    [
      "a sanitizer's frames",
      crash('Crash in widget printing', '', 'llvm::raw_ostream::write', 'mlir::widget::print'),
      crash('Crash in gadget lowering', '', 'mlir::Type::getWidth', 'mlir::gadget::lower'),
    ],
  ])('is neither linked nor shown by %s', async (_, first, second) => {
    expect(await last(first, second)).toEqual([]);
  });

  test('is not linked by a check with other callers, which the evidence names', async () => {
    const shown = await last(
      crash('Front end asserts on a cast', ELEMENT, 'llvm::VectorType::get', 'clang::emitScalar'),
      crash('Optimiser asserts on an intrinsic', ELEMENT, 'llvm::VectorType::get', 'llvm::visitCall'),
    );
    expect(shown).toMatchObject([{ verdict: 'related', differs: [{ here: 'llvm::visitCall' }] }]);
  });

  test('is linked by its first project frame, which the evidence names', async () => {
    const [link] = await last(
      crash('Crash in widget printing', '', 'mlir::widget::print', 'mlir::printAll'),
      crash(
        'Dumping a module segfaults',
        '',
        'llvm::raw_ostream::write',
        'mlir::widget::print',
        'mlir::printAll',
      ),
    );
    expect(link).toMatchObject({ verdict: 'duplicate' });
    expect(link!.same.map(({ value }) => value)).toContain('mlir::widget::print');
  });

  test('is not told by a frame that many unrelated crashes hold', async () => {
    const reports = ['lexer', 'parser', 'linker', 'printer', 'folder', 'inliner'].map((part) =>
      crash(`The ${part} stops`, '', 'acme::fail_loudly', `acme::${part}::start`),
    );
    const index = new MemoryIndex();
    const frames = [];
    for (const profile of reports.map(profileOf)) {
      const matches = await findMatches(profile, index, [], { show: 'closest' });
      frames.push(matches.some(({ same }) => same.some(({ aspect }) => aspect === 'frame')));
      expect(matches.map(({ verdict }) => verdict)).not.toContain('duplicate');
      await index.put(profile);
    }
    expect(frames.at(-1)).toBe(false);
  });
});

test('the same failing test links two reports, and another does not', async () => {
  const failing = (title: string, name: string) => ({
    title,
    body: fenced(`[ RUN      ] Pool.${name}\n[  FAILED  ] Pool.${name} (12 ms)`),
  });
  const first = failing('Pool.GrowsTwice fails in the nightly run', 'GrowsTwice');
  const [link] = await last(first, failing('GrowsTwice is flaky', 'GrowsTwice'));
  expect(link).toMatchObject({ verdict: 'duplicate' });
  expect(link!.same).toContainEqual({ aspect: 'test', value: 'Pool.GrowsTwice' });
  expect(await last(first, failing('ARM is red', 'GrowsTwice'))).toMatchObject([{ number: 1 }]);
  const { body } = failing('', 'GrowsTwice');
  const otherCause = { title: 'A box runs dry', body: `${fenced('what():  std::bad_alloc')}\n${body}` };
  expect(await last(failing('ARM is red', 'GrowsTwice'), otherCause)).toEqual([]);
  expect(verdicts(await last(first, failing('Shrinks is flaky', 'Shrinks')))).not.toContain('duplicate 1');
});

test("one author's reports in a row, one for each operation, are not shown", async () => {
  const report = (operation: string) => ({
    author: 'ana',
    title: `Wrong result from the ${operation} shader`,
    body: fenced('Error: output tensor differs from the reference tensor'),
  });
  expect(await last(report('resample'), report('reverse'))).toEqual([]);
});

describe('without an error', () => {
  test('requests that name the same rare thing are shown with that name', async () => {
    const [match] = await last(
      { title: 'Support WalrusNet', body: 'Please add this model.' },
      { title: 'WalrusNet support', body: 'It would be good to have.' },
    );
    expect(match!.same).toEqual([{ aspect: 'name', value: 'WalrusNet' }]);
  });

  test('the same text twice is linked, unless it says nothing', async () => {
    expect(await last(question, question)).toMatchObject([
      { verdict: 'duplicate', same: [{ aspect: 'text', value: null }] },
    ]);
    const blank = { title: 'Deleted', body: 'Nothing to see.' };
    expect(await last(blank, blank)).toEqual([]);
  });

  test('a form that nobody filled in is not linked, once its lines are known', async () => {
    const form = 'Describe the expected behaviour in detail.\nList every step needed to trigger the problem.';
    const filled = ['Dark theme', 'Slow start', 'Broken link'].map((title) => ({
      title,
      body: `${form}\n${title}`,
    }));
    const empty = { title: 'Insert a summary', body: form };
    expect(await last(...filled, empty, empty)).toEqual([]);
  });
});

test('`sure` shows less than `likely`, and `closest` explains the best three of the rest', async () => {
  const index = new MemoryIndex();
  const titles = ['Search is slow', 'Search misses crates', 'Search box is hidden', 'Search needs filters'];
  for (const [place, title] of titles.entries()) await index.put(profileOf({ title, body: '' }, place));
  const matchesAt = (title: string, show: 'sure' | 'likely' | 'closest', number: number) =>
    findMatches(profileOf({ title, body: '', number }, 0), index, [], { show });

  const explained = (matches: Match[]) => matches.map(({ verdict, same }) => [verdict, same.length > 0]);
  expect(explained(await matchesAt('Document how to search', 'closest', 9))).toEqual(
    [true, true, true, false].map((isShowable) => ['similar', isShowable]),
  );
  expect(explained(await matchesAt('Document how to search', 'likely', 9))).not.toContainEqual([
    'similar',
    true,
  ]);

  // The score falls with the distance, and so passes between the two cut-offs.
  const seen = new Set<string>();
  for (let number = 10; number < 1e9; number *= 3) {
    const best = async (show: 'sure' | 'likely') =>
      (await matchesAt('Search misses some new crates', show, number))[0]!.verdict;
    seen.add(`${await best('sure')}, ${await best('likely')}`);
  }
  expect(seen).toContain('similar, related');
  expect(seen).not.toContain('related, similar');
});

test('a profile that an earlier method stored is still matched', async () => {
  const profile = profileOf(crashReport('Scheduler'), 0);
  const newer = new Set(['tests', 'names', 'marks', 'lines']);
  const stored = JSON.stringify(profile, (key, value: unknown) => (newer.has(key) ? undefined : value));
  const index = new MemoryIndex();
  await index.put(withDefaults(JSON.parse(stored) as IssueProfile));
  expect(verdicts(await findMatches(profileOf(crashReport('Scheduler'), 1), index))).toEqual(['duplicate 1']);
});
