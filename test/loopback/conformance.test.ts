import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { deliveryViolations, replyViolations } from '../../tools/loopback/conformance/check.js';
import { descriptionFile, RELEASES } from '../../tools/loopback/conformance/published.js';
import { simulatedRoutes } from '../../tools/loopback/http/router.js';
import { startGitHub } from '../../tools/loopback/index.js';
import { issueJson } from '../../tools/loopback/json/issues.js';
import { installationClient, statusOf } from './clients.js';

const ISSUE = '/repos/acme/kernels/issues/1';

async function violationsOf(route: string, fields: object, options = {}) {
  const github = await startGitHub(options);
  const repository = github.createRepository('acme/kernels');
  repository.openIssue({ title: 'First' });
  const api = await installationClient(github, github.install(repository));
  await statusOf(
    api.request(route, { ...fields, ...(route === 'POST /graphql' && { baseUrl: `${github.url}/api` }) }),
  );
  await github.stop();
  return github.violations;
}

test.each([
  ['GET /repos/acme/kernels/issues', { state: 'any' }, 'state must be equal to one of the allowed values'],
  ['GET /repos/acme/kernels/issues', { since: 'yesterday' }, 'since must match format "date-time"'],
  ['GET /repos/acme/kernels/issues', { perPage: 5 }, 'unknown query parameter "perPage"'],
  ['GET /repos/acme/kernels/issues/undefined', {}, 'issue_number must be integer'],
  ['GET /repos/acme/kernels/isues', {}, 'no such route'],
  ['POST /graphql', { query: '{ viewer { nickname } }' }, 'Cannot query field "nickname"'],
  [`POST ${ISSUE}/comments`, {}, 'the body is missing'],
  [`POST ${ISSUE}/comments`, { body: 5 }, 'body/body must be string'],
  [`POST ${ISSUE}/labels`, { labels: [] }, 'must NOT have fewer than 1 items'],
  [`PATCH ${ISSUE}`, { stateReason: 'duplicate' }, 'unknown body key "stateReason"'],
  [
    `PATCH ${ISSUE}`,
    { state_reason: 'twin' },
    'body/state_reason must be equal to one of the allowed values',
  ],
])('%s with %j is a violation', async (route, fields, problem) => {
  expect(await violationsOf(route, fields)).toEqual([expect.stringContaining(problem)]);
});

test('the check can be switched off', async () => {
  expect(await violationsOf('GET /repos/acme/kernels/issues', { perPage: 5 }, { check: false })).toEqual([]);
});

test('a wrong reply or delivery is a violation', async () => {
  const github = await startGitHub();
  const repository = github.createRepository('acme/kernels');
  github.install(repository);
  const issue = repository.openIssue({ title: 'First' });
  await github.stop();

  const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}';
  const body = issueJson(issue);
  expect(replyViolations(route, { status: 200, body })).toEqual([]);
  expect(replyViolations(route, { status: 201, body })[0]).toContain('201 is not described');
  expect(replyViolations(route, { status: 200, body: { ...body, number: '1' } })[0]).toContain(
    'number must be',
  );
  expect(replyViolations(route, { status: 200, body: { ...body, user: {} } })[0]).toContain('user must have');
  expect(replyViolations(route, { status: 500, body: {} })[0]).toContain("'message'");
  expect(replyViolations('GET /nowhere', { status: 200 })[0]).toContain('no such operation');

  const { name, payload } = issue.delivery!;
  expect(deliveryViolations({ name, payload: { ...payload, sender: undefined } })[0]).toContain("'sender'");
  expect(deliveryViolations({ name: 'issues.exploded', payload })[0]).toContain('no such event');
});

test('GitHub describes every route that the loopback has', () => {
  const refusal = { status: 500, body: { message: 'Failed' } };
  expect(simulatedRoutes.flatMap((route) => replyViolations(route, refusal))).toEqual([]);
});

test('a description with another checksum is refused, and nothing of it is kept', () => {
  const folder = mkdtempSync(join(tmpdir(), 'faultline-'));
  const release = { ...RELEASES['openapi-webhooks'], integrity: RELEASES.openapi.integrity };
  expect(() => descriptionFile(release, folder)).toThrow('checksum');
  expect(readdirSync(folder)).toEqual([]);
  rmSync(folder, { recursive: true });
});
