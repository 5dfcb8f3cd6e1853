import { beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { bareReport, crashReport } from '../support/reports.js';
import { inBrowser, isInView, listedIssues, PHONE, textsOf, useBrowser } from './browser.js';
import { fenced } from './replayed.js';

const STATUS = 'RuntimeError: miopenStatusUnknownError';
const NO_MEMORY = 'RuntimeError: HIP out of memory. Tried to allocate 2.00 GiB';
const AWKWARD = [
  'ValueError: option "tile-size", given twice, is not "valid".',
  `KeyError: 'unknown "stage'   in the plan (see plan.log)`,
  'RuntimeError: planner: expected one of [a|b], got {c*}?',
];
const FAMILY = '#families tr:has-text("hip/out-of-memory") th > a';

const ISSUES = [
  { title: 'Convolution fails', body: fenced(STATUS) },
  { title: 'Big batch', body: fenced(`${NO_MEMORY}\n${STATUS}`), state: 'closed' },
  {
    title: 'Training stops',
    body: 'It just stops.',
    user: 'reporter',
    comments: [{ user: 'reporter', body: fenced(STATUS) }],
  },
  crashReport('Scheduler'),
  crashReport('Scheduler'),
  bareReport,
  ...AWKWARD.map((error) => ({ title: 'Odd input', body: fenced(error) })),
  { title: 'Follow-up to #4 and #40', body: 'A list of chores.' },
  ...Array.from({ length: 60 }, (_, at) => ({ title: `Wish ${at}`, body: `Please add widget${at}.` })),
];

inBrowser('finding things in the report', () => {
  const { open, reportOn } = useBrowser();
  let report: string;
  beforeAll(async () => {
    report = await reportOn(ISSUES);
  });
  const stateOf = async (page: Page) => ({
    search: await page.inputValue('#search'),
    issues: await listedIssues(page),
    opened: await page.$$eval('.rows > [open]', (rows) => rows.map(({ id }) => id)),
    view: await page.inputValue('[name="view"]:checked'),
  });

  test('an error finds every issue that shows it, first or not, and its family', async () => {
    const page = await open(report);
    await page.fill('#search', 'miopenStatusUnknownError');
    expect(await listedIssues(page)).toEqual(['#3', '#2', '#1']);
    expect(await textsOf(page, '#families tbody th')).toEqual([
      expect.stringContaining('A lesser error in 1 more'),
    ]);
    await page.fill('#search', 'tried to allocate');
    expect(await textsOf(page, '#families tbody code')).toEqual(['hip/out-of-memory']);
  });

  test('an error is found just as the page prints it, and in quotation marks', async () => {
    const page = await open(report);
    for (const number of [7, 8, 9]) {
      await page.fill('#search', `#${number}`);
      const [printed] = await textsOf(page, `#issue-${number} summary .error`);
      for (const pasted of [printed, `"${printed}"`, `“${printed}”,`, `\`${printed}\``]) {
        await page.fill('#search', pasted!);
        expect([pasted, await listedIssues(page)]).toEqual([pasted, [`#${number}`]]);
      }
    }
  });

  test('all words must match, in any order, and a phrase in its own', async () => {
    const page = await open(report);
    await page.fill('#search', 'MEMORY batch big');
    expect(await listedIssues(page)).toEqual(['#2']);
    await page.fill('#search', '"batch big"');
    expect(await textsOf(page, 'main > section .empty')).toEqual(['Nothing here matches.']);
  });

  test.each([
    ['a desktop', {}],
    ['a phone', PHONE],
  ])('a number finds that issue, first and in view, on %s', async (_, device) => {
    const page = await open(`${report}#issues&view=comment`, device);
    await page.fill('#search', '#4');
    expect([(await listedIssues(page))[0], await isInView(page, '#issue-4')]).toEqual(['#4', true]);
    await page.check('[value="all"]');
    expect(await listedIssues(page)).toEqual(['#4', '#10', '#5']);
    await page.fill('#search', '');
    expect((await listedIssues(page)).slice(0, 2)).toEqual(['#70', '#69']);
    expect(await page.$$eval('#issues .rows > *', (rows) => rows.at(-4)!.id)).toBe('issue-4');
  });

  test('#issue-N opens that issue with its comment, however far down the list it is', async () => {
    const page = await open(`${report}#issue-5`, PHONE);
    expect(await isInView(page, '#issue-5')).toBe(true);
    expect(await textsOf(page, '.comment')).toEqual([expect.stringContaining('#4')]);
    await page.evaluate('location.hash = "issue-6"');
    await page.waitForSelector('#issue-6[open]');
    expect([await isInView(page, '#issue-6'), (await stateOf(page)).opened]).toEqual([true, ['issue-6']]);
  });

  test('each view has an address that survives a reload, a new tab and going back', async () => {
    const page = await open(report);
    const steps = [
      () => page.click(FAMILY),
      () => page.click('#issue-2 summary'),
      async () => {
        await page.keyboard.type('/odd "input" & #');
      },
      () => page.fill('#search', '').then(() => page.getByLabel('Still open').check()),
    ];
    const views = [];
    for (const step of steps) {
      await step();
      const view = await stateOf(page);
      views.push(view);
      expect(await stateOf(await open(`${report}${new URL(page.url()).hash}`))).toEqual(view);
    }
    expect(views.map(({ issues }) => issues.length)).toEqual([1, 1, 3, 25]);
    await page.reload();
    expect(await stateOf(page)).toEqual(views[3]);
    for (let back = 0; back < 2; back++) await page.goBack();
    expect(await stateOf(page)).toEqual(views[1]);
    await page.goBack();
    expect(await stateOf(page)).toEqual(views[0]);
    await page.goBack();
    expect([await isInView(page, FAMILY), await page.evaluate('scrollY > 0')]).toEqual([true, true]);
  });

  test('choosing a family shows its issues, whichever were listed before', async () => {
    const page = await open(report);
    await page.getByLabel('Still open').check();
    await page.click(FAMILY);
    expect(await stateOf(page)).toMatchObject({ issues: ['#2'], view: 'all' });
    expect(await isInView(page, '#issue-2')).toBe(true);

    await page.getByLabel('Still open').check();
    expect(await textsOf(page, '.views label')).toEqual([
      'All 1',
      'Still open 0',
      'Show a failure 1',
      expect.anything(),
    ]);
    expect(await isInView(page, '.views')).toBe(true);
    expect(await textsOf(page, '.toolbar p')).toEqual(['Only the family hip/out-of-memory. Show all']);
    await page.click('#narrowed a');
    expect(await listedIssues(page)).toHaveLength(25);
  });

  test('works by keyboard', async () => {
    const page = await open(report);
    const tabTo = async (selector: string) => {
      for (let stops = 0; stops < 30; stops++) {
        await page.keyboard.press('Tab');
        if (await page.locator(`${selector}:focus`).count()) return;
      }
      throw new Error(`Tab does not reach ${selector}`);
    };
    await page.keyboard.type('/tried to allocate');
    await tabTo(FAMILY);
    await page.keyboard.press('Enter');
    await tabTo('[name="view"]');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await tabTo('#issue-2 summary');
    await page.keyboard.press('Enter');
    expect(await stateOf(page)).toEqual({ search: '', issues: ['#2'], opened: ['issue-2'], view: 'failure' });
    expect(new URL(page.url()).hash).toBe('#issue-2&family=hip/out-of-memory&view=failure');
  });

  test('prints every row with all that it holds, on white', async () => {
    const page = await open(report, { colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    const printed = await page.innerText('body');
    expect(await listedIssues(page)).toHaveLength(ISSUES.length);
    expect(printed.match(/^Comment$/gm)).toHaveLength(ISSUES.length);
    expect(printed).toContain('--duplicate-of 4');
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(255, 255, 255)');
  });
});
