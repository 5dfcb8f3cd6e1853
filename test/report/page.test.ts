import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { renderReport } from '../../src/report/render-report.js';
import { workspace } from '../cli/run.js';
import { fenced, replayed } from './replayed.js';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => BROWSER_NAMES.map((name) => join(directory, name)))
    .find(existsSync);
const inBrowser = executablePath || process.env.CI ? describe : describe.skip;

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

inBrowser('the report in Chromium (set CHROMIUM_PATH or put it on PATH)', () => {
  const { folder, run, write } = workspace();
  let browser: Browser;
  let complaints: string[] = [];
  let results: { comment: string | null }[];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
    const { stdout } = run([
      'replay',
      write('issues.json', JSON.stringify(ISSUES)),
      '--json',
      '--html',
      'report.html',
    ]);
    results = JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`);
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = complaints;
    complaints = [];
    expect(seen).toEqual([]);
  });

  async function open(name = 'report.html', options: BrowserContextOptions = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    const url = pathToFileURL(join(folder, name)).href;
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('request', (request) => request.url() === url || complaints.push(request.url()));
    await page.goto(url);
    return page;
  }
  const textsOf = async (page: Page, selector: string) =>
    (await page.locator(`${selector}:visible`).allInnerTexts()).map((text) =>
      text.replace(/\s+/g, ' ').trim(),
    );
  const listedIssues = (page: Page) => textsOf(page, '#issues summary .number');

  test('sums up the tracker', async () => {
    const page = await open();
    expect(await textsOf(page, 'h1')).toEqual(['acme/kernels']);
    const comments = results.filter(({ comment }) => comment).length;
    expect(await textsOf(page, '.figures strong')).toEqual(['5', '1', '60%', String(comments)]);
    expect(await textsOf(page, '.legend li')).toEqual(['link 2', 'out-of-memory 2', 'all others 1']);
    expect(await page.locator('.chart rect:visible').count()).toBe(5);
    expect((await textsOf(page, '#missing tbody tr'))[0]).toMatch(/^Driver version 60% \d$/);
  });

  test('tabulates a family by driver, runtime and GPU, and leads to its issues', async () => {
    const page = await open();
    expect(await textsOf(page, '#families tr:has-text("cuda/out-of-memory") td')).toEqual([
      '2',
      '535.104.05 ×1 550.54.14 ×1',
      '12.2 ×2',
      'A100 ×2',
    ]);
    await page.click('[data-search="cuda/out-of-memory"]');
    expect(await listedIssues(page)).toEqual(['#4', '#2']);
  });

  test('shows a duplicate group with its evidence and links', async () => {
    const page = await open();
    await page.click('#duplicates summary');
    expect(await textsOf(page, '#duplicates .links > li')).toEqual([
      expect.stringMatching(/^#3 The demo does not build duplicate of #1 .*Same .*acme::Plan::build/),
    ]);
    expect(await page.getAttribute('#duplicates .links a', 'href')).toBe(ISSUES[2]!.url);
  });

  test('holds the exact comment of every issue', async () => {
    const page = await open();
    const comments = await page.$$eval('#issues details', (rows) =>
      rows.map((row) => row.querySelector('pre')?.textContent ?? null),
    );
    expect(comments.reverse()).toEqual(results.map(({ comment }) => comment));
  });

  test('copies a draft signature that changes the next replay', async () => {
    const page = await open('report.html', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.click('#unknown summary');
    await page.click('[data-copy]');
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

  test('searches every section, and narrows the issues', async () => {
    const page = await open();
    await page.fill('#search', 'MEMORY long prompt');
    expect(await listedIssues(page)).toEqual(['#4']);
    expect(await textsOf(page, 'nav span')).toEqual(['0', '0', '0', '1']);
    expect(await textsOf(page, '#families .empty')).toEqual(['Nothing here matches.']);
    await page.fill('#search', '');
    await page.getByLabel('Show a failure').check();
    expect(await listedIssues(page)).toEqual(['#5', '#4', '#3', '#2', '#1']);
  });

  test('works by keyboard', async () => {
    const page = await open();
    await page.keyboard.type('/dark theme');
    expect(await page.inputValue('#search')).toBe('dark theme');
    // Four links to sections, the choice of view, then the one issue found.
    for (let stop = 0; stop < 6; stop++) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await textsOf(page, '#issues dd')).toContain('None: there is nothing to add.');
  });

  test.each([
    ['light', 'rgb(255, 255, 255)'],
    ['dark', 'rgb(18, 22, 28)'],
  ] as const)('fits a phone in %s', async (colorScheme, background) => {
    const page = await open('report.html', { colorScheme, viewport: { width: 320, height: 640 } });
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
      write('markup.html', await renderReport(await replayed([issue, issue]), options)),
    );
    expect(await page.textContent('h1')).toBe(markup);
    expect(await page.textContent('#issues .title')).toBe(`#2 ${markup}\uFFFD\uFFFD`);
    expect(await page.textContent('#unknown .title')).toContain('onerror=console.log(1)');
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
    const samples = await replayed(ISSUES);
    const entries = Array.from({ length: 10_000 }, (_, index) => {
      const entry = samples[index % samples.length]!;
      return { ...entry, matches: [], thread: { ...entry.thread, number: index + 1 } };
    });
    const page = await open(write('large.html', await renderReport(entries, { title: 'large' })));
    expect(await listedIssues(page)).toHaveLength(25);
    await page.click('#issues [data-more]');
    expect(await listedIssues(page)).toHaveLength(75);
    await page.fill('#search', '#77');
    expect(await listedIssues(page)).toEqual(['#77']);
  });

  test('says so where there are no issues, or no dates', async () => {
    const empty = await open(write('empty.html', await renderReport([], { title: 'empty' })));
    expect(await textsOf(empty, '.figures strong')).toEqual(['0', '0', '0%', '0']);
    expect(await textsOf(empty, '#issues .empty')).toEqual(['There are no issues.']);
    const undated = await renderReport(await replayed([{ body: OUT_OF_MEMORY }]), { title: 'undated' });
    expect(await textsOf(await open(write('undated.html', undated)), '#over-time .empty')).toEqual([
      expect.stringContaining('no dates'),
    ]);
  });
});
