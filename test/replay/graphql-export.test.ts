import { describe, expect, test } from '@jest/globals';
import { parseExport } from '../../tools/parse-export.js';

const json = JSON.stringify;
const [a, b, c] = [1, 2, 3].map((number) => ({ number, title: 'Crash', body: 'text' }));
const edges = (...nodes: unknown[]) => ({ edges: nodes.map((node) => ({ cursor: 'x', node })) });
const reply = (issues: object) => ({ data: { repository: { issues } } });
const paged = (hasNextPage: boolean, ...nodes: unknown[]) => reply({ nodes, pageInfo: { hasNextPage } });

function read(text: string) {
  const warnings: string[] = [];
  return { ...parseExport(text, 'issues.json', (warning) => warnings.push(warning)), warnings };
}

test.each([
  ['nodes', json(reply({ nodes: [a, b, c] }))],
  ['edges', json(reply(edges(a, b, c)), null, 2)],
  ['pages run together', json(paged(true, a, b)) + json(paged(true)) + json(paged(false, c))],
  ['slurped pages', json([paged(true, a), paged(false, b, c)])],
  ['a search, with what was hidden or no issue', json({ data: { search: { nodes: [a, null, b, {}, c] } } })],
  ['a reply that jq took out of "data"', json(reply({ nodes: [a, b, c] }).data)],
  ['bare edges', json(edges(a, b, c).edges)],
  ['one issue a reply', [a, b, c].map((issue) => json({ data: { repository: { issue } } })).join('\n')],
])('reads %s', (_, text) => {
  expect(read(text)).toMatchObject({ threads: [a!, b!, c!], warnings: [] });
});

test.each([(...nodes: object[]) => ({ nodes }), edges])("reads an issue's own connections", (connection) => {
  const issue = {
    ...a,
    state: 'CLOSED',
    stateReason: 'NOT_PLANNED',
    url: 'https://github.com/acme/kernels/issues/1',
    labels: connection({ name: 'bug' }),
    comments: connection(
      { body: 'Hello', author: { login: 'github-actions', __typename: 'Bot' } },
      { body: 'No', author: { login: 'owner', __typename: 'User' }, authorAssociation: 'OWNER' },
    ),
  };
  const counted = { ...b, __typename: 'PullRequest', labels: { totalCount: 2 }, comments: { totalCount: 2 } };
  expect(read(json(reply(connection(issue, counted))))).toMatchObject({
    repositoryUrl: 'https://github.com/acme/kernels',
    threads: [
      {
        state: 'not_planned',
        labels: ['bug'],
        comments: [
          { body: 'Hello', author: { isBot: true } },
          { body: 'No', author: { isBot: false }, byMaintainer: true },
        ],
      },
      { isPullRequest: true, labels: [], comments: [] },
    ],
    warnings: [],
  });
});

test.each([
  [
    { data: { repository: null }, errors: [{ message: 'Could not resolve' }] },
    'API error.*Could not resolve',
  ],
  [reply({ nodes: [{ title: 'No number' }] }), 'record 1 has no "number"'],
  [{ title: 'No number', repository: { nameWithOwner: 'acme/kernels' } }, 'record 1 has no "number"'],
  [reply({ nodes: [{ ...a, labels: { nodes: [7] } }] }), 'issue #1: "labels\\[0\\]" should be a label'],
])('refuses %j', (value, message) => {
  expect(() => read(json(value))).toThrow(new RegExp(message));
});

describe('warns', () => {
  test.each([
    [
      'of no bodies',
      [
        { number: 1, title: 'a' },
        { number: 2, title: 'b', body: null },
      ],
      'no issue has a "body"',
    ],
    ['of a missing page', paged(true, a), 'ends before the last page'],
    [
      'of missing comments',
      [{ ...a, comments: { totalCount: 101, nodes: [{}] } }],
      'comments on 1 of its issues',
    ],
    ['of a partial answer', { ...paged(false, a), errors: [{ message: 'Timeout' }] }, 'answered "Timeout"'],
  ])('%s', (_, value, warning) => {
    expect(read(json(value)).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test('of nothing where some issue has a body, or there is no issue', () => {
    expect([read(json([a, { number: 2, title: 'b' }])).warnings, read('[]').warnings]).toEqual([[], []]);
  });
});
