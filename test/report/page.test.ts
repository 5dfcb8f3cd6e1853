import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { renderReport } from '../../src/report/render-report.js';
import { CLIPBOARD, inBrowser, listedIssues, PHONE, textsOf, useBrowser } from './browser.js';
import { fenced, surveyed } from './replayed.js';

const OUT_OF_MEMORY = fenced('RuntimeError: CUDA error: out of memory');
const linkError = (file: string) =>
  fenced(`${file}:(.text+0x1c): undefined reference to \`acme::Plan::build()'`);
const ISSUES = [
  { title: 'Cannot link', body: linkError('main.cpp') },
  { title: 'Big batch', body: `${OUT_OF_MEMORY}\nGPU: A100\nDriver version: 535.104.05\nCUDA version: 12.2` },
  { title: 'The demo does not build', body: linkError('demo.cpp') },
  {
    title: 'Long prompt',
    body: `${OUT_OF_MEMORY}\nGPU: A100\nDriver version: 550.54.14\nCUDA version: 12.2`,
  },
  { title: 'Tuning stops', body: fenced('ValueError: the planner gave up after 3 tries') },
  { title: 'Add a dark theme', body: 'It would be nice.' },
].map((issue, index) => ({
  number: index + 1,
  createdAt: `2024-0${1 + index}-15T00:00:00Z`,
  url: `https://github.example/acme/kernels/issues/${index + 1}`,
  ...issue,
}));

inBrowser('the report in Chromium', () => {
  const { folder, run, write, complaints, open, reportOn } = useBrowser();
  let results: { comment: string | null }[];

  beforeAll(() => {
    const issues = write('issues.json', JSON.stringify(ISSUES));
    const { stdout } = run(['replay', issues, '--json', '--html', 'report.html']);
    results = JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`);
  });

  test('sums up the tracker', async () => {
    const page = await open('report.html');
    expect(await textsOf(page, 'h1')).toEqual(['acme/kernels']);
    const comments = results.filter(({ comment }) => comment).length;
    expect(await textsOf(page, '.figures strong')).toEqual(['5', '1', '60%', String(comments), '2', '0']);
    expect(await textsOf(page, '.legend li')).toEqual(['link 2', 'out-of-memory 2', 'all others 1']);
    expect(await page.locator('.chart rect:visible').count()).toBe(5);
    expect((await textsOf(page, '#missing tbody tr'))[0]).toMatch(/^Driver version 60% \d$/);
  });

  test('links to GitHub, and closes an issue there by its address', async () => {
    const page = await open('report.html#pair-3');
    expect(await page.getAttribute('#pair-3 .pair a', 'href')).toBe(ISSUES[2]!.url);
    expect(await textsOf(page, '#pair-3 pre')).toContain(`gh issue close ${ISSUES[2]!.url} --duplicate-of 1`);
  });

  test('copies a draft signature that changes the next replay', async () => {
    const page = await open('report.html', CLIPBOARD);
    await page.click('#unknown summary');
    await page.click('#unknown [data-copy]');
    await page.waitForSelector('[data-copy]:text("Copied")');
    const settings = write(
      'faultline.yml',
      `signatures:\n${await page.evaluate('navigator.clipboard.readText()')}`,
    );
    expect(run(['replay', 'issues.json', '--config', settings, '--html', 'next.html']).status).toBe(0);

    const next = await open('next.html');
    expect(await textsOf(next, '#unknown .empty')).toEqual(['Every failure has a signature.']);
    expect(await textsOf(next, '#families small')).toContainEqual(
      expect.stringContaining('local/valueerror-the-planner'),
    );
  });

  test.each([
    ['light', 'rgb(255, 255, 255)'],
    ['dark', 'rgb(18, 22, 28)'],
  ] as const)('fits a phone in %s', async (colorScheme, background) => {
    const page = await open('report.html', { colorScheme, ...PHONE });
    await page.$$eval('details', (rows) => rows.forEach((row) => row.setAttribute('open', '')));
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(background);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  });

  test('is readable without scripts', async () => {
    expect(await listedIssues(await open('report.html', { javaScriptEnabled: false }))).toHaveLength(6);
  });

  test('treats issue text as text', async () => {
    const markup = `</title></pre></script><!--"'><img src=x onerror=console.log(1)><script>console.log(2)</script>&amp;`;
    const issue = {
      title: `${markup}\uD800\u202E`,
      body: fenced(`ValueError: the planner rejects ${markup}`),
    };
    const options = { title: markup, repositoryUrl: 'javascript:console.log(3)//' };
    const page = await open(
      write('markup.html', renderReport(await surveyed([issue, issue]), options).source),
    );
    expect(await page.textContent('h1')).toBe(markup);
    expect(await page.textContent('#issues .title')).toBe(`#2 ${markup}\uFFFD\uFFFD`);
    expect(await page.textContent('#unknown .title')).toContain('onerror=console.log(1)');
    expect(await page.textContent('#issue-2 .comment')).toContain('#1');
    expect(await page.locator('img, a:not([href^="#"])').count()).toBe(0);
    expect(await page.locator('script').count()).toBe(1);
  });

  test('would run no script but its own', async () => {
    const tampered = readFileSync(join(folder, 'report.html'), 'utf8').replace(
      '<main>',
      '<script>window.ran = 1</script>$&',
    );
    const page = await open(write('tampered.html', tampered));
    expect(await page.evaluate('window.ran')).toBeUndefined();
    expect(complaints.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
  });

  test('shows 10,000 issues a page at a time, and searches them all', async () => {
    const survey = await surveyed(ISSUES);
    const issues = Array.from({ length: 10_000 }, (_, index) => ({
      ...survey.issues[index % ISSUES.length]!,
      number: index + 1,
      links: [],
      suspect: null,
    }));
    const page = await open(
      write('large.html', renderReport({ ...survey, issues }, { title: 'large' }).source),
    );
    expect(await listedIssues(page)).toHaveLength(25);
    await page.click('#issues [data-more]');
    expect(await listedIssues(page)).toHaveLength(75);
    await page.fill('#search', '#77');
    expect(await listedIssues(page)).toEqual(['#77']);
  });

  test('says so where there are no issues, or no dates', async () => {
    const empty = await open(await reportOn([]));
    expect(await textsOf(empty, '.figures strong')).toEqual(['0', '0', '0%', '0', '0', '0']);
    expect(await textsOf(empty, '#issues .empty')).toEqual(['There are no issues.']);
    const undated = await reportOn([{ body: OUT_OF_MEMORY }]);
    expect(await textsOf(await open(undated), '#over-time .empty')).toEqual([
      expect.stringContaining('no dates'),
    ]);
  });
});
