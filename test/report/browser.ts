import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect } from '@jest/globals';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { renderReport } from '../../src/report/render-report.js';
import { workspace } from '../cli/run.js';
import { surveyed } from './replayed.js';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => BROWSER_NAMES.map((name) => join(directory, name)))
    .find(existsSync);

/** Skipped where there is no Chromium, except in CI. Set CHROMIUM_PATH or put it on PATH. */
export const inBrowser = executablePath || process.env.CI ? describe : describe.skip;

export const PHONE = { viewport: { width: 320, height: 640 } };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** A folder of pages, and a browser in which any error, message or request fails the test. */
export function useBrowser() {
  const files = workspace();
  const complaints: string[] = [];
  let browser: Browser;
  let pages = 0;

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });

  /** `address` is a file's name, with or without a `#` part. */
  async function open(address: string, options: BrowserContextOptions = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    const url = `${pathToFileURL(files.folder).href}/${address}`;
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('request', (request) => url.startsWith(request.url()) || complaints.push(request.url()));
    await page.goto(url);
    return page;
  }

  /** Writes the report on some issues, and gives its name. */
  async function reportOn(issues: object[], settings = '') {
    return files.write(
      `page-${++pages}.html`,
      renderReport(await surveyed(issues, settings), { title: 'acme' }).source,
    );
  }

  return { ...files, complaints, open, reportOn };
}

export const textsOf = async (page: Page, selector: string) =>
  (await page.locator(`${selector}:visible`).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

export const listedIssues = (page: Page) => textsOf(page, '#issues summary .title .number');

/** Whether the element's top is on the screen, and not under the toolbar. */
export async function isInView(page: Page, selector: string) {
  const [box, toolbar] = [
    await page.locator(selector).boundingBox(),
    await page.locator('.toolbar').boundingBox(),
  ];
  return box!.y >= toolbar!.y + toolbar!.height - 1 && box!.y < page.viewportSize()!.height - 20;
}
