import { expect, test } from '@jest/globals';
import { ALL_FACTS, bareReport, crashReport } from '../support/reports.js';
import { CLIPBOARD, inBrowser, listedIssues, textsOf, useBrowser } from './browser.js';
import { fenced } from './replayed.js';

const NO_MEMORY = 'RuntimeError: HIP out of memory. Tried to allocate 2.00 GiB';
const SEGFAULT = 'Segmentation fault (core dumped)';
const day = (number: number) => new Date(Date.UTC(2024, 0, number, 12)).toISOString();
const reportsOf = (...logs: string[]) => logs.map((log) => ({ body: fenced(log) }));
const linkError = (file: string) => `${file}:(.text+0x1c): undefined reference to \`acme::Plan::build()'`;
const byMaintainer = (body: string) => ({ body, user: 'owner', author_association: 'OWNER' });

inBrowser("the report's sections", () => {
  const { open, reportOn } = useBrowser();

  test('a comment looks as it would on GitHub', async () => {
    const settings =
      "footer: '<sub>See the [guide](https://acme.example/guide) ![logo](https://acme.example/a.png)</details><u>'";
    const report = await reportOn([bareReport, crashReport('Scheduler'), crashReport('Scheduler')], settings);
    const page = await open(`${report}#issue-1`);
    expect(await page.locator('#issue-1 .comment li > input:disabled:not(:checked)').count()).toBeGreaterThan(
      0,
    );
    expect(await page.innerHTML('#issue-1 .comment')).not.toContain('faultline:triage');
    expect(await page.innerText('#issue-1 .comment')).not.toMatch(/`|\[ \]|\*\*/);
    expect(await textsOf(page, '.comment sub')).toEqual(['See the guide [image: logo]</details><u>']);
    expect(await page.getAttribute('#issue-3 .comment a.number', 'href')).toBe('#issue-2');
  });

  test('an issue is judged as it was opened, and the scorecard sets that against what maintainers did', async () => {
    const answered = {
      ...bareReport,
      user: 'reporter',
      labels: ['cuda'],
      comments: [{ user: 'reporter', body: ALL_FACTS }],
    };
    const issues = [
      answered,
      { ...bareReport, title: 'Another', labels: ['docs'] },
      { ...crashReport('Scheduler'), labels: ['compiler'] },
      { ...crashReport('Scheduler'), state: 'closed', comments: [byMaintainer('Duplicate of #3')] },
      { title: 'Faster plots', state: 'closed', duplicate_of: 1 },
    ];
    const page = await open(`${await reportOn(issues, 'labels: { vendors: { nvidia: cuda } }')}#issue-1`);
    expect(await textsOf(page, '#issue-1 .comment')).toEqual([expect.stringContaining('please add')]);
    expect(await textsOf(page, '#scorecard tr:has-text("cuda")')).toEqual([
      expect.stringMatching(/^cuda \d 1 of \d \(\d+%\) 1 of 1 \(100%\)$/),
    ]);
    expect(await textsOf(page, '#scorecard tr:has-text("All subjects") td:last-child')).toEqual([
      '1 of 3 (33%)',
    ]);
    expect((await textsOf(page, '#marked td')).slice(0, 3)).toEqual(Array(3).fill('1 of 2 (50%)'));
  });

  test('a duplicate group shows the error of each report, and why they were linked', async () => {
    const issues = ['main.cpp', 'demo.cpp'].map((file) => ({
      title: `Cannot link ${file}`,
      body: fenced(linkError(file)),
    }));
    const page = await open(`${await reportOn(issues)}#group-1`);
    expect(await textsOf(page, '#group-1 > summary')).toEqual([
      `#1 Cannot link main.cpp 2 reports ${linkError('main.cpp')}`,
    ]);
    expect(await textsOf(page, '#group-1 li .error')).toEqual([linkError('main.cpp'), linkError('demo.cpp')]);
    expect(await textsOf(page, '#group-1 .evidence li')).toEqual([
      expect.stringMatching(/^Both stop at one error.*: Undefined/),
      expect.stringMatching(/^Same symbol: acme::Plan::build/),
      expect.stringMatching(/^Score \d\.\d\d of 1$/),
    ]);
  });

  test('open duplicates come surest first, side by side, with the command that closes each', async () => {
    const wish = (title: string, body: string) => ({ title, body });
    const issues = [
      wish(
        'Dark theme for the plot viewer',
        'The plot viewer glares at night. A dark theme would help on laptops.',
      ),
      wish('Night mode', 'Could we have darker colours in the plot viewer?'),
      crashReport('Scheduler'),
      { ...crashReport('Scheduler'), state: 'closed' },
      crashReport('Scheduler'),
      { ...crashReport('Scheduler'), comments: [byMaintainer('/faultline not-duplicate')] },
      wish('Translate the manual', 'Many of our students read only Polish.'),
    ];
    const page = await open(await reportOn(issues), CLIPBOARD);
    expect(await textsOf(page, '#open-duplicates summary :is(.number, .tag)')).toEqual([
      ...['#5', 'probably the same bug', '#3'],
      ...['#2', 'too unsure to post', '#1'],
    ]);
    await page.click('#pair-2 summary');
    expect(await textsOf(page, '#pair-2 .evidence li')).toHaveLength(2);
    await page.click('#pair-5 summary');
    const [left, right] = await page.$$eval('#pair-5 .pair:not(.commands) > div', (cards) =>
      cards.map((card) => ({
        top: card.getBoundingClientRect().top,
        error: card.querySelector('.error')?.textContent,
      })),
    );
    expect([left, left!.error]).toEqual([right, expect.stringContaining('Scheduler')]);
    expect(await textsOf(page, '#pair-5 pre')).toEqual([
      'gh issue close 5 --duplicate-of 3',
      '/faultline duplicate #3',
    ]);
    await page.click('#pair-5 [data-copy]');
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe('gh issue close 5 --duplicate-of 3');
  });

  test('no issue is offered for closing that is a regression, or that maintainers chose to keep', async () => {
    const issues = [
      { ...crashReport('Scheduler'), created_at: day(1), state: 'closed', closed_at: day(2) },
      { ...crashReport('Scheduler'), created_at: day(3) },
      { ...crashReport('Spiller'), created_at: day(4), state: 'closed', duplicate_of: 4 },
      { ...crashReport('Spiller'), created_at: day(5) },
    ];
    const page = await open(await reportOn(issues));
    expect(await textsOf(page, '#duplicates summary .number')).toEqual(['#1', '#3']);
    expect(await textsOf(page, '#open-duplicates .empty')).toEqual([
      'No open issue looks like an older one.',
    ]);
  });

  test('a family shows its last period beside the one before, and the rising ones are named', async () => {
    const on = (log: string, ...days: number[]) =>
      days.map((one) => ({ body: fenced(log), created_at: day(one) }));
    const issues = [
      ...on(SEGFAULT, 1, 10, 20, 30, 40, 50, 62),
      ...on(NO_MEMORY, 15, 41, 52, 61, 63),
      ...on('ValueError: the planner gave up early', 55, 56, 57),
      ...on('Error: Process completed with exit code 1.', 58, 59, 60),
    ];
    const page = await open(await reportOn(issues));
    expect(
      await textsOf(page, '#families :is([data-family$="segfault"], [data-family$="memory"]) .trend'),
    ).toEqual(['7 3 now, 3 before', '5 4 now, 1 before']);
    expect(await textsOf(page, '#rising .lead')).toEqual([
      expect.stringContaining('30 days up to 3 Mar 2024'),
    ]);
    expect(await textsOf(page, '#rising tr')).toEqual([
      expect.stringMatching(/memory 4 now, 1 before$/i),
      'ValueError: the planner gave up early 3 now, 0 before',
    ]);
    await page.click('#rising a');
    expect(await listedIssues(page)).toEqual(['#12', '#11', '#10', '#9', '#8']);
  });

  test('the chart marks a period that is not over', async () => {
    const until = (last: number) =>
      reportOn([1, last].map((one) => ({ body: fenced(SEGFAULT), created_at: day(one) })));
    const [tuesday, sunday] = [await open(await until(65)), await open(await until(63))];
    expect(await tuesday.locator('.unfinished title').allTextContents()).toEqual([
      expect.stringContaining('so far'),
    ]);
    expect(await sunday.locator('.unfinished').count()).toBe(0);
  });

  test('a family gives each GPU and runtime one name, with its vendor, and counts those who gave none', async () => {
    const setups = [
      'GPU: AMD Radeon 8060S\nROCm version: 7.13',
      'GPU: gfx1151\nROCm version: 7.13.0',
      'GPU: Radeon RX 580 (gfx803)',
      'GPU: Radeon RX 580 (gfx803)',
      'GPU: Radeon RX 580',
      '',
    ];
    const page = await open(
      await reportOn(setups.map((setup) => ({ body: `${fenced(NO_MEMORY)}\n${setup}` }))),
    );
    expect(await textsOf(page, '#families [data-column]')).toEqual([
      'not given ×6',
      'ROCm 7.13 ×2 not given ×4',
      'AMD gfx803 ×3 RX 580 AMD gfx1151 ×2 Radeon 8060S not given ×1',
    ]);
  });

  test('a wrapper gets no draft, nor does a line that mostly comes with known errors', async () => {
    const stopped = 'RuntimeError: the nightly pipeline stopped early';
    const issues = reportsOf(
      'Error: Process completed with exit code 1.',
      "subprocess.CalledProcessError: Command '['./plan-test']' returned non-zero exit status 1.",
      stopped,
      `${NO_MEMORY}\n${stopped}`,
      `${linkError('main.cpp')}\n${stopped}`,
    );
    const page = await open(await reportOn(issues));
    expect(await page.locator('#unknown .rows > *').evaluateAll((rows) => rows.map(({ id }) => id))).toEqual([
      'error-2',
      'error-3',
    ]);
    expect(await page.locator('#unknown pre').count()).toBe(0);
    expect(await page.textContent('#error-3')).toMatch(/would take 3 reports/);
  });

  test('a draft says how many reports it would take and from where, and takes just those', async () => {
    const gaveUp = (tries: number) => `ValueError: the planner gave up after ${tries} tries`;
    const issues = reportsOf(gaveUp(3), gaveUp(5), `${NO_MEMORY}\n${gaveUp(7)}`, NO_MEMORY);
    const page = await open(`${await reportOn(issues)}#error-1`);
    expect(await textsOf(page, '#error-1 :is(.caution, li)')).toEqual([
      expect.stringContaining('would take 3 reports'),
      expect.stringMatching(/^1 from .*memory: #3$/i),
    ]);
    const next = await open(await reportOn(issues, `signatures:\n${await page.textContent('#error-1 pre')}`));
    await next.click('#families [data-family^="local/"] th > a');
    expect(await listedIssues(next)).toEqual(['#3', '#2', '#1']);
  });
});
