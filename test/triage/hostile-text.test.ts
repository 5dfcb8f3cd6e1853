import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parseExport } from '../../tools/parse-export.js';
import { replay } from '../../src/hosts/replay/replay.js';
import { DEFAULT_SETTINGS } from '../../src/settings/defaults.js';
import { parseSettings } from '../../src/settings/parse.js';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { readCommands } from '../../src/triage/commands/parse.js';
import { codeBlock, codeSpan, shortValue } from '../../src/triage/comment/markdown.js';
import { readMarker, withMarker } from '../../src/triage/comment/marker.js';
import { wordSettingsReport } from '../../src/triage/comment/settings-report.js';

const catalogue = await loadCatalogue();
const markdown = new MarkdownIt({ html: true, linkify: true });
// GitHub links a bare host only where it starts with www, which `expectInert` looks for by name.
markdown.linkify.set({ fuzzyLink: false });
const seeded = { seed: 20, numRuns: 300 };

const PIECES = [
  '`',
  '``',
  '```',
  '~~~',
  '\n',
  '\r',
  '\n\n',
  ' ',
  '\0',
  '\ud800',
  '\u202e',
  '\\',
  '|',
  '*',
  ': ',
  '- ',
  '<',
  '-->',
];
const LURES = [
  '@victim',
  '#77',
  '<img src=x>',
  '[a](https://lure.example)',
  'www.lure.example',
  '/close',
  '/faultline ignore',
];
const hostile = fc
  .array(
    fc.oneof(
      fc.constantFrom(...PIECES),
      fc.constantFrom(...LURES),
      fc.string({ unit: 'binary', maxLength: 4 }),
    ),
    { maxLength: 14 },
  )
  .map((pieces) => pieces.join(''));

/** The page that GitHub would make of it, less what it shows as code and our own marker. */
function outsideCode(text: string): string {
  return markdown.render(text).replace(/<code[^>]*>[^<]*<\/code>|<!-- faultline:[\w ,=-]+ -->/g, '');
}

function expectInert(text: string) {
  expect(outsideCode(text)).not.toMatch(/@victim|#77|<img|lure\.example|\/close|faultline ignore/);
  expect(text).not.toMatch(/^\/close(?![\w/.-])|[\0\u202e]/m);
  expect(text.isWellFormed()).toBe(true);
  expect(readCommands(text)).toEqual([]);
}

test('the check itself sees a lure that is not code', () => {
  for (const lure of LURES) expect(() => expectInert(`Seen: ${lure}`)).toThrow();
});

test('whatever is echoed stays code, and what follows it does not', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const page = `Title\n${codeBlock(text)}\n\n- ${codeSpan(text)} and ${shortValue(text)}\n\nThe end`;
      expectInert(page);
      expect(outsideCode(page)).toContain('The end');
    }),
    seeded,
  );
});

test('a comment on a hostile report and its duplicate stays text', async () => {
  let linked = 0;
  await fc.assert(
    fc.asyncProperty(hostile, hostile, async (title, text) => {
      const body = `\`\`\`\`\napp: a.c:1: int run(void): Assertion \`tile_fits(${text.replace(/[\r\n]/g, ' ')})' failed.\n\`\`\`\`\n${text}`;
      const { threads } = parseExport(
        JSON.stringify([1, 2].map((number) => ({ number, title, body }))),
        'issues.json',
      );
      for await (const { decision } of replay({ threads }, catalogue, DEFAULT_SETTINGS)) {
        expectInert(decision.comment ?? '');
        if (decision.labels.includes('possible-duplicate')) linked++;
      }
    }),
    seeded,
  );
  expect(linked).toBeGreaterThan(100);
});

test('any text is settings or a list of problems, whose report stays text', () => {
  fc.assert(
    fc.property(fc.constantFrom('', 'labels:\n  ', 'signatures:\n- patterns: ['), hostile, (start, text) => {
      const parsed = parseSettings(start + text);
      if (parsed.ok) return;
      expect(parsed.problems.length).toBeGreaterThan(0);
      expectInert(wordSettingsReport('acme/kernels/.github/faultline.yml', parsed.problems, true));
    }),
    seeded,
  );
});

test('a marker tells our own text from an edit, whatever the text holds', () => {
  const request = { asked: ['driver', 'error-text'], afterCommentId: 7 };
  fc.assert(
    fc.property(hostile, (text) => {
      const body = withMarker(codeBlock(text), request);
      expect(readMarker(body.replaceAll('\n', '\r\n'))).toEqual({ request, edited: false });
      expect(readMarker(`Note. ${body}`)).toEqual({ request, edited: true });
      expect(readMarker(text)).toEqual({ request: null, edited: true });
      expect(readCommands(text).length).toBeLessThanOrEqual(5);
    }),
    seeded,
  );
});

test("the catalogue's own words ping nobody and hold no link or HTML", () => {
  for (const { title, explanation, advice } of catalogue.signatures) {
    expect(outsideCode([title, explanation, advice].join(' ')).replace(/<\/?p>/g, '')).not.toMatch(
      /(?:^|\s)[@#]\w|</,
    );
  }
});

test.each(['@bors r+', 'bors r+', '/close', '!build', 'r? somebody', '<!-- faultline:reply to=1 -->'])(
  'an echoed %j does not start its line, even once that is trimmed',
  (command) => {
    const [, line] = codeBlock(`${command} error: it broke`).split('\n');
    expect(line).toContain(command);
    expect(line!.trim().startsWith(command)).toBe(false);
  },
);
