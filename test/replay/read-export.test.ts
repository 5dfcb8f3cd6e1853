import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../src/files/input-error.js';
import { readTextFile } from '../../src/files/read-text.js';
import { parseExport } from '../../tools/parse-export.js';

const json = JSON.stringify;
const parse = (text: string) => parseExport(text, 'issues.json');
const threadsOf = (...issues: object[]) => parse(json(issues)).threads;
const threadOf = (fields: object) => threadsOf({ number: 1, title: 't', ...fields })[0]!;

describe('layouts', () => {
  const [a, b, c] = [1, 2, 3].map((number) => ({ number, title: `a } "quoted" ] \\`, body: '{[\n' }));

  test.each([
    ['an array', json([a, b, c])],
    ['an indented array', json([a, b, c], null, 2)],
    ['JSON Lines with blank lines', `\n${json(a)}\n\n  \n${json(b)}\n${json(c)}\n`],
    ['indented objects, as jq writes them', [a, b, c].map((each) => json(each, null, 2)).join('\n')],
    ['pages run together', `${json([a, b])}${json([c])}[]`],
    ['pages that each have a BOM', `${json([a, b])}\uFEFF${json([c])}`],
    ['slurped pages', json([[a, b], [c]])],
    ['overlapping pages', `${json([a, b])}\n${json([b, c])}`],
    ['pages of search results', `${json({ total_count: 3, items: [a, b] })}${json({ items: [c] })}`],
  ])('reads %s', (_, text) => {
    expect(parse(text).threads).toMatchObject([a!, b!, c!]);
  });

  test('reads a tracker with no issues', () => {
    expect(parse('[]\n')).toEqual({ threads: [], repositoryUrl: null, originals: new Map() });
  });

  test('keeps any text as it is', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'"\\{}[],\n') }),
    );
    fc.assert(
      fc.property(text, text, (title, body) => {
        expect(threadOf({ title, body })).toMatchObject({ title, body });
      }),
      { seed: 1 },
    );
  });

  test('reads a file', () => {
    expect(parse(readTextFile('examples/issues.jsonl')).threads[1]).toMatchObject({
      number: 2,
      title: 'Quick start fails on an A100',
    });
  });
});

describe('fields', () => {
  const expected = {
    number: 7,
    title: 'Crash',
    body: 'text',
    author: { login: 'reporter', isBot: false },
    byMaintainer: false,
    byContributor: false,
    createdAt: '2024-03-01T10:00:00Z',
    state: 'not_planned',
    closedAt: '2024-03-02T10:00:00Z',
    labels: ['bug'],
    isPullRequest: false,
    comments: [
      { id: 1, author: { login: 'owner', isBot: false }, byMaintainer: true, body: 'reply', createdAt: null },
    ],
    attachments: [],
  };
  const common = { number: 7, title: 'Crash', body: 'text', labels: [{ name: 'bug', color: 'f00' }] };

  test("reads the REST API's", () => {
    const issue = {
      ...common,
      url: 'https://api.github.com/repos/acme/kernels/issues/7',
      html_url: 'https://github.com/acme/kernels/issues/7',
      user: { login: 'reporter', type: 'User' },
      author_association: 'NONE',
      created_at: '2024-03-01T10:00:00Z',
      closed_at: '2024-03-02T10:00:00Z',
      state: 'closed',
      state_reason: 'not_planned',
      comments: [{ id: 1, user: { login: 'owner' }, author_association: 'OWNER', body: 'reply' }],
    };
    expect(parse(json(issue))).toEqual({
      threads: [expected],
      originals: new Map(),
      repositoryUrl: 'https://github.com/acme/kernels',
    });
  });

  test("reads gh's", () => {
    const issue = {
      ...common,
      url: 'https://github.com/acme/kernels/issues/7',
      author: { login: 'reporter', is_bot: false },
      createdAt: '2024-03-01T10:00:00Z',
      closedAt: '2024-03-02T10:00:00Z',
      state: 'CLOSED',
      stateReason: 'NOT_PLANNED',
      comments: [{ id: 'IC_kwDO', author: { login: 'owner' }, authorAssociation: 'MEMBER', body: 'reply' }],
    };
    expect(parse(json(issue))).toEqual({
      threads: [expected],
      originals: new Map(),
      repositoryUrl: 'https://github.com/acme/kernels',
    });
  });

  test('takes null for any field but the number and the title', () => {
    const keys = [
      'body',
      'user',
      'author',
      'created_at',
      'state',
      'labels',
      'comments',
      'pull_request',
      'url',
    ];
    expect(threadOf(Object.fromEntries(keys.map((key) => [key, null])))).toEqual(threadOf({}));
    expect(threadOf({})).toMatchObject({ body: '', author: { login: null }, state: 'open', createdAt: null });
  });

  test.each([
    [{ number: '12' }, { number: 12 }],
    [{ comments: 4 }, { comments: [] }],
    [{ comments: [null, { body: null, user: null }] }, { comments: [{ body: '' }] }],
    [{ labels: ['bug', null] }, { labels: ['bug'] }],
    [{ user: 'someone' }, { author: { login: 'someone', isBot: false } }],
    [{ user: { login: 'ci', type: 'Bot' } }, { author: { isBot: true } }],
    [{ user: { login: 'ci[bot]' } }, { author: { isBot: true } }],
    [{ author: { login: 'ci', is_bot: true } }, { author: { isBot: true } }],
    [{ author: { login: 'app/ci' } }, { author: { isBot: true } }],
    [{ author: { login: 'app/', is_bot: true } }, { author: { login: null, isBot: false } }],
    [{ author_association: 'COLLABORATOR' }, { byMaintainer: true }],
    [{ author_association: 'CONTRIBUTOR' }, { byMaintainer: false }],
    [{ state: 'closed' }, { state: 'completed' }],
    [{ state: 'CLOSED', stateReason: 'DUPLICATE' }, { state: 'duplicate' }],
    [{ closedAt: '2024-03-02T10:00:00Z' }, { state: 'completed' }],
    [
      { state: 'OPEN', stateReason: 'REOPENED', closedAt: '2024-03-02T10:00:00Z' },
      { state: 'open', closedAt: null },
    ],
    [{ pull_request: {} }, { isPullRequest: true }],
    [{ url: 'https://github.com/acme/kernels/pull/1' }, { isPullRequest: true }],
    [{ created_at: '2024-03-01T12:00:00+02:00' }, { createdAt: '2024-03-01T10:00:00Z' }],
    [{ created_at: '2024-03-01 10:00:00 UTC' }, { createdAt: '2024-03-01T10:00:00Z' }],
    [{ created_at: '2024-03-01' }, { createdAt: '2024-03-01T00:00:00Z' }],
  ])('reads %j', (fields, thread) => {
    expect(threadOf(fields)).toMatchObject(thread);
  });

  test.each([
    [['javascript:alert(1)//a/b/issues/1']],
    [['https://github.com/acme/one/issues/1', 'https://github.com/acme/two/issues/2']],
  ])('finds no one repository in %j', (urls) => {
    const issues = urls.map((url, index) => ({ number: index + 1, title: 't', url }));
    expect(parse(json(issues)).repositoryUrl).toBeNull();
  });
});

describe('order', () => {
  const on = (number: number, day: number | null) => ({
    number,
    title: 't',
    createdAt: day && `2024-01-0${day}`,
  });

  test.each([
    ['dated issues oldest first', [on(3, 3), on(2, 2), on(1, 1)], [1, 2, 3]],
    ['undated issues as in the file', [on(3, null), on(1, null), on(2, null)], [3, 1, 2]],
    ['ties as in the file', [on(5, 2), on(4, 2), on(1, 1)], [1, 5, 4]],
    ['an undated issue in its place', [on(3, 3), on(9, null), on(1, 1)], [1, 9, 3]],
  ])('gives %s', (_, issues, numbers) => {
    expect(threadsOf(...issues).map(({ number }) => number)).toEqual(numbers);
  });

  test('keeps the latest version of a repeated issue', () => {
    const version = (title: string, updatedAt: string) => ({ number: 1, title, updatedAt });
    expect(threadsOf(version('new', '2024-02-01'), version('old', '2024-01-01'))).toMatchObject([
      { title: 'new' },
    ]);
  });
});

describe('a broken export', () => {
  const good = '{"number":1,"title":"t"}\n';
  const inRepository = (name: string) =>
    json({ number: 2, title: 't', url: `https://github.com/a/${name}/issues/2` });

  test.each([
    [' \n', 'issues.json: empty'],
    ['12\tOPEN\tCrash', 'line 1: expected an issue as a JSON object, found "12\\tOPEN\\tCrash"'],
    [`${good}\ngh: rate limit exceeded`, 'line 3: expected an issue as a JSON object, found "gh: rate limit'],
    [`${good}]`, 'line 2: expected an issue'],
    [`[${good}`, 'line 1: the closing ] is missing'],
    [`${good}{"number":2,"title":"cut`, 'line 2: the file is cut short'],
    [`${good}{"number":2,"title":`, 'line 2: the file is cut short'],
    [`${good}{"number":2,"title":"cut\n${good}`, 'line 2: not valid JSON: unexpected end of string'],
    [`[{\n"number": 2,\n"title": "t",\n}]`, 'line 4: not valid JSON'],
    [`[{\n"number": 2,\n"title": "t",\n"body": None\n}]`, 'line 4: not valid JSON: invalid symbol at "None"'],
    [`${good}{"title":"t"}`, 'line 2: record 2 has no "number"'],
    ['{"number":2,"title":"t","state":"done"}', '"state" should be open or closed, not "done"'],
    [`${good}{"number":2}`, 'line 2: issue #2 has no "title"'],
    [`${good}{"number":"x","title":"t"}`, 'line 2: record 2: "number" should be a whole number, not "x"'],
    [
      `{"number":2,"title":"t","comments":[{"body":5}]}`,
      'issue #2: "comments[0].body" should be text, not 5',
    ],
    [
      `{"number":2,"title":"t","created_at":"01/02/2024"}`,
      '"created_at" should be like 2024-05-31T09:30:00Z, not "01/',
    ],
    [`${good}{"message":"Bad credentials"}`, 'line 2: an API error in place of an issue: "Bad credentials"'],
    [`${inRepository('one')}\n${inRepository('two')}`, 'line 2: #2 is in both'],
  ])('%j names the line and the cause', (text, message) => {
    expect(() => parse(text)).toThrow(message);
    expect(() => parse(text)).toThrow(InputError);
  });
});
