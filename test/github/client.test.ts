import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import nock from 'nock';
import { pino } from 'pino';
import { fetchAttachment, isAttachmentAddress } from '../../src/github/attachments.js';
import { createClient, forRepository } from '../../src/github/client.js';
import { isRefusal, RetryLater } from '../../src/github/errors.js';
import { toComment } from '../../src/github/normalise.js';
import { listDeliveries, redeliver } from '../../src/github/read-app.js';
import { fetchComments, fetchIssue } from '../../src/github/read-issue.js';
import { canTriage } from '../../src/github/read-repository.js';
import { postComment } from '../../src/github/write-issue.js';

const API = 'https://api.github.com';
const COMMENTS = '/repos/acme/kernels/issues/1/comments';

beforeAll(() => nock.disableNetConnect());
afterEach(() => nock.cleanAll());
afterAll(() => nock.restore());

function connect() {
  const seen = { closedUntil: 0, refreshes: 0 };
  const client = createClient({
    apiUrl: API,
    timeoutMs: 5000,
    clock: Date.now,
    log: pino({ level: 'silent' }),
    token: async (refresh) => `token${(seen.refreshes += Number(refresh))}`,
    gate: {
      waitForTurn: async () => {},
      observe: async () => {},
      countWrite: () => {},
      blockUntil: async (time) => void (seen.closedUntil = time),
    },
  });
  return { github: forRepository(client, 'acme/kernels'), seen };
}

const comment = (id: number) => ({
  id,
  body: null,
  user: { login: 'ghost' },
  created_at: '2024-01-01T00:00:00Z',
});

test('follows Link headers, with the token', async () => {
  nock(API, { reqheaders: { authorization: 'token token0' } })
    .get(`${COMMENTS}?per_page=100`)
    .reply(200, [comment(1)], { link: `<${API}/repositories/9/issues/1/comments?after=Y3Vy%3D>; rel="next"` })
    .get('/repositories/9/issues/1/comments?after=Y3Vy%3D')
    .reply(200, [comment(2)]);
  expect((await fetchComments(connect().github, 1)).map(toComment)).toMatchObject([
    { id: 1, body: '', author: { login: null } },
    { id: 2 },
  ]);
});

test('sends no token to a host that a Link header names', async () => {
  nock(API)
    .get(COMMENTS)
    .query(true)
    .reply(200, [], { link: '<https://elsewhere.example/page2>; rel="next"' });
  await expect(fetchComments(connect().github, 1)).rejects.toThrow('another host');
});

test('never repeats a POST', async () => {
  const scope = nock(API).post(COMMENTS).reply(502).post(COMMENTS).reply(201, { id: 1 });
  await expect(postComment(connect().github, 1, 'text')).rejects.toMatchObject({ status: 502 });
  expect(scope.pendingMocks()).toHaveLength(1);
});

test.each([301, 404, 410])('an issue that answers %i is missing', async (status) => {
  nock(API)
    .get('/repos/acme/kernels/issues/1')
    .reply(status, {}, { location: `${API}/repositories/2/issues/8` });
  expect(await fetchIssue(connect().github, 1)).toBeNull();
});

test('a reply of the wrong shape is an error, not an empty thread', async () => {
  nock(API).get(COMMENTS).query(true).reply(200, '<html>Down for maintenance</html>');
  await expect(fetchComments(connect().github, 1)).rejects.toThrow('expected array');
});

test.each([
  ['whose body is lost', 200, ''],
  ['that answers 409', 409, '{"message":"Conflict"}'],
])('a page %s is an error, not an empty thread', async (_, status, body) => {
  nock(API).get(COMMENTS).query(true).reply(status, body, { 'content-type': 'application/json' });
  await expect(fetchComments(connect().github, 1)).rejects.toThrow();
});

test('a 401 gets a new token for the next try', async () => {
  const { github, seen } = connect();
  nock(API).post(COMMENTS).reply(401);
  await expect(postComment(github, 1, 'text')).rejects.toMatchObject({ status: 401 });
  expect(seen.refreshes).toBe(1);
});

const inAnHour = () => ({
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3600),
});

test.each([
  [403, { 'retry-after': '120', ...inAnHour() }, 'Slow down', 2],
  [403, inAnHour(), 'API rate limit exceeded', 60],
  [403, {}, 'You have exceeded a secondary rate limit', 1],
  [429, {}, 'Too many', 1],
])('a %i with %j and "%s" closes the gate for %i minutes', async (status, headers, message, minutes) => {
  const { github, seen } = connect();
  nock(API).post(COMMENTS).reply(status, { message }, headers);
  await expect(postComment(github, 1, 'text')).rejects.toBeInstanceOf(RetryLater);
  expect(Math.round((seen.closedUntil - Date.now()) / 60_000)).toBe(minutes);
});

test.each([
  ['Repository was archived so is read-only.', true],
  ['Resource not accessible by integration', true],
  ['Forbidden', false],
])('a 403 that says "%s" is final: %s', async (message, isFinal) => {
  nock(API).post(COMMENTS).reply(403, { message });
  expect(await postComment(connect().github, 1, 'text').catch(isRefusal)).toBe(isFinal);
});

test.each([
  [200, { permission: 'write', role_name: 'maintain' }, true],
  [200, { permission: 'read', role_name: 'triage' }, true],
  [200, { permission: 'read', role_name: 'gardener', user: { permissions: { triage: true } } }, true],
  [200, { permission: 'read', role_name: 'read' }, false],
  [404, {}, false],
])('a permission of %i %j may triage: %s', async (status, body, expected) => {
  nock(API).get('/repos/acme/kernels/collaborators/someone/permission').reply(status, body);
  expect(await canTriage(connect().github, 'someone')).toBe(expected);
});

test('a delivery id beyond 2^53 is sent back whole', async () => {
  const { client } = connect().github;
  const listed =
    '[{"id":3800000000000000123,"guid":"g","delivered_at":"2024-01-01T00:00:00Z","status_code":502}]';
  const scope = nock(API)
    .get('/app/hook/deliveries?per_page=100')
    .reply(200, listed, { 'content-type': 'application/json' })
    .post('/app/hook/deliveries/3800000000000000123/attempts')
    .reply(202, {});
  await redeliver(client, (await listDeliveries(client, null)).items[0]!);
  expect(scope.isDone()).toBe(true);
});

test.each([
  ['https://github.com/user-attachments/files/1/a.log', true],
  ['https://github.com/acme/kernels/files/1/a.log', true],
  ['https://objects.githubusercontent.com/file/1', true],
  ['http://github.com/user-attachments/files/1/a.log', false],
  ['https://github.com.example/user-attachments/files/1/a.log', false],
  ['https://github.com@files.example/user-attachments/files/1/a.log', false],
  ['https://github.com/user-attachments/../login', false],
])('%s is an attachment: %s', (address, expected) => {
  expect(isAttachmentAddress(new URL(address), 'https://github.com')).toBe(expected);
});

test('an attachment that redirects in a circle is given up', async () => {
  const path = '/user-attachments/files/1/a.log';
  nock('https://github.com').get(path).times(10).reply(302, '', { location: path });
  await expect(fetchAttachment(`https://github.com${path}`, 'https://github.com', 5000)).rejects.toThrow(
    'too often',
  );
});
