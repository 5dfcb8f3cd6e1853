import { expect, test } from '@jest/globals';
import type { Match } from '../../src/duplicates/match.js';
import { parseExport } from '../../tools/parse-export.js';
import { settingsOrDefaults } from '../../src/settings/parse.js';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { analyseThread } from '../../src/analysis/analyse.js';
import { decide, NO_HISTORY } from '../../src/triage/decide.js';
import { readMarker } from '../../src/triage/comment/marker.js';
import { bareReport, crashReport, fenced } from '../support/reports.js';

const catalogue = await loadCatalogue();

const match = (fields: Partial<Match>): Match => ({
  number: 3,
  repository: null,
  title: 'Stops too',
  state: 'open',
  verdict: 'duplicate',
  score: 1,
  same: [{ aspect: 'error', value: null }],
  differs: [],
  ...fields,
});

function decideOn(
  body: string,
  {
    matches = [] as Match[],
    after = null as string | null,
    settings = '',
    repositoryUrl = 'https://github.com/acme/kernels',
  } = {},
) {
  const [thread] = parseExport(JSON.stringify({ number: 9, title: 'It stops', body }), 'issue.json').threads;
  const history = { ...NO_HISTORY, request: after === null ? null : readMarker(after).request };
  const analysis = analyseThread(thread!, catalogue);
  return decide({
    thread: thread!,
    analysis,
    matches,
    history,
    repositoryUrl,
    isRegular: false,
    settings: settingsOrDefaults(settings),
  });
}

test('a link shows what is the same and what differs', () => {
  const differs = [{ aspect: 'driver', here: '550.54.14', there: '535.104.05' }];
  const { comment } = decideOn(bareReport.body, { matches: [match({ differs })] });
  expect(comment).toContain('same bug as #3 (open): same error; driver 535.104.05 there, 550.54.14 here.');
});

test.each([
  ['https://github.com/acme/kernels', '[#3](https://redirect.github.com/acme/kernels/issues/3)'],
  ['https://git.acme.example/acme/kernels', '`#3`'],
])('a related issue on %s gets no backlink and no label', (repositoryUrl, name) => {
  const { comment, labels } = decideOn(bareReport.body, {
    repositoryUrl,
    matches: [match({ verdict: 'related' })],
  });
  expect(comment).toContain(`Possibly related:\n- ${name} (open) \`Stops too\``);
  expect(labels).not.toContain('possible-duplicate');
});

test('a merely similar issue, or a related one where that is off, is no news', () => {
  const { body } = crashReport('Scheduler');
  expect(decideOn(body, { matches: [match({ verdict: 'similar' })] }).comment).toBeNull();
  expect(
    decideOn(body, { matches: [match({ verdict: 'related' })], settings: 'features: { related: false }' })
      .comment,
  ).toBeNull();
});

test('a diagnosis can be switched off', () => {
  const body = `${fenced('CUDA_ERROR_UNSUPPORTED_PTX_VERSION (222)')}\nDriver Version: 515.48.07\nCUDA toolkit 12.1`;
  expect(decideOn(body).comment).toContain('up to 11.7');
  expect(decideOn(body, { settings: 'features: { diagnosis: false }' }).comment ?? '').not.toContain(
    'up to 11.7',
  );
});

test('a duplicate spares the reproducer, and gives the same comment whether it is found at once or later', () => {
  const asked = decideOn(bareReport.body);
  const atOnce = decideOn(bareReport.body, { matches: [match({})] });
  expect([asked.missing.includes('reproducer'), atOnce.missing.includes('reproducer')]).toEqual([
    true,
    false,
  ]);
  expect(decideOn(bareReport.body, { matches: [match({})], after: asked.comment })).toEqual(atOnce);
});

test('a posted checklist does not grow', () => {
  const first = decideOn(`${bareReport.body}\nDriver Version: 550.54.14`);
  expect(decideOn(bareReport.body, { after: first.comment }).missing).toEqual(first.missing);
});

test('the text of a screenshot counts however late it comes', () => {
  const user = { login: 'reporter' };
  const comments = ['Hello?', 'Anyone?', 'Still there.', bareReport.body].map((body) => ({ user, body }));
  const failuresAfter = (body: string) =>
    analyseThread(
      parseExport(JSON.stringify({ number: 1, title: 'It stops', user, body, comments }), 'issue.json')
        .threads[0]!,
      catalogue,
    ).failures;
  expect([
    failuresAfter('![shot](https://example.com/shot.png)').length,
    failuresAfter('No more to say.').length,
  ]).toEqual([1, 0]);
});

test('once the error behind a screenshot arrives, the checklist says what that error needs', () => {
  const first = decideOn('I get this error:\n\n![image](https://example.com/shot.png)');
  expect(first.missing).toEqual(['error-text']);
  expect(decideOn(bareReport.body, { after: first.comment }).missing).toContain('driver');
});

test("advice is for the reporter's vendor", () => {
  const on = (gpu: string) =>
    decideOn(`RuntimeError: CUDA error: an illegal memory access was encountered\nThe GPU is an ${gpu}.`)
      .comment;
  expect(on('RTX 4090')).toContain('compute-sanitizer');
  expect(on('RX 7900 XTX')).toContain('ROCm version');
  expect(on('RX 7900 XTX')).not.toContain('compute-sanitizer');
});
