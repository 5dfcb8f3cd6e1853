import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { loadCatalogue } from '../src/analysis/signatures/catalogue.js';
import { analyze } from '../src/index.js';
import { DEFAULT_SETTINGS } from '../src/settings/defaults.js';
import { readWrittenSettings } from '../src/settings/parse.js';
import { findWarnings } from '../src/settings/warnings.js';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
/** How a workflow and a single step begin. All other YAML in the manual is settings. */
const WORKFLOW = /^(?:name:|- )/;

const read = (path: string) => readFileSync(path, 'utf8');
const tokensOf = (page: string) => new MarkdownIt().parse(read(page), {});
const inlineOf = (page: string) => tokensOf(page).flatMap(({ children }) => children ?? []);

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  const tokens = tokensOf(page);
  return tokens
    .filter((_, at) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

function settingsExamplesOf(page: string): string[] {
  const blocks = tokensOf(page).filter(({ info, content }) => info === 'yaml' && !WORKFLOW.test(content));
  const spans = inlineOf(page).filter(
    ({ type, content }) =>
      type === 'code_inline' && Object.keys(DEFAULT_SETTINGS).some((key) => content.startsWith(`${key}: `)),
  );
  return [...blocks, ...spans].map(({ content }) => content);
}

test.each(PAGES)('the links and repository paths in %s lead somewhere', (page) => {
  const inline = inlineOf(page);
  const brokenLinks = inline
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((link) => {
      if (URL.canParse(link)) return false;
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
  const brokenPaths = inline
    .flatMap(({ type, content }) => (type === 'code_inline' ? content : []))
    .filter((code) => /^(?:src|test|tools|knowledge|labels|examples)\/[\w./-]+$/.test(code))
    .filter((path) => !existsSync(path));
  expect([...brokenLinks, ...brokenPaths]).toEqual([]);
});

const catalogue = await loadCatalogue();

test.each(PAGES.flatMap((page) => settingsExamplesOf(page).map((text, at) => [at + 1, page, text] as const)))(
  'settings example %i of %s is valid, without warnings',
  async (_at, _page, text) => {
    const settings = readWrittenSettings(text);
    expect(settings.ok ? await findWarnings(settings.written, catalogue) : settings.problems).toEqual([]);
  },
);

test('the settings page lists every key with its default', () => {
  const listing = settingsExamplesOf('docs/settings.md').find((text) => text.startsWith('dry_run:'));
  expect(parse(listing!)).toEqual(DEFAULT_SETTINGS);
});

test('the README opens with the comment and labels that its example gets', async () => {
  const { comment, labels } = await analyze(read('examples/issue.md'));
  const quoted = comment!
    .replace(/\n\n<!--.*/, '')
    .replace(/^(?=.)/gm, '> ')
    .replace(/^$/gm, '>');
  for (const text of [quoted, ...labels]) expect(read('README.md')).toContain(text);
});
