import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import type { Octokit } from '@octokit/rest';
import { generateKeyPairSync } from 'node:crypto';
import {
  startGitHub,
  until,
  type GitHub,
  type Installation,
  type Repository,
} from '../../tools/loopback/index.js';
import { client, installationClient, jwt, statusOf } from './clients.js';

const at = { owner: 'acme', repo: 'kernels' };
const first = { ...at, issue_number: 1 };
const CREATE_COMMENT = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';

let github: GitHub;
let repository: Repository;
let installation: Installation;
let api: Octokit;

beforeEach(async () => {
  github = await startGitHub();
  repository = github.createRepository('acme/kernels');
  repository.openIssue({ title: 'First' });
  installation = github.install(repository);
  api = await installationClient(github, installation);
});

afterEach(async () => {
  await github.stop();
  expect(github.violations).toEqual([]);
});

describe('credentials', () => {
  test('the App sees itself and its installations', async () => {
    const { apps } = client(github, jwt(github));
    expect((await apps.getAuthenticated()).data?.slug).toBe('faultline');
    expect((await apps.listInstallations()).data.map(({ id }) => id)).toEqual([installation.id]);
    expect((await apps.getInstallation({ installation_id: installation.id })).data.suspended_at).toBeNull();
    expect((await apps.getRepoInstallation(at)).data.id).toBe(installation.id);
  });

  test('a JWT that is foreign, expired or absent is refused', async () => {
    const otherKey = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({
      type: 'pkcs1',
      format: 'pem',
    });
    for (const token of [
      jwt(github, {}, String(otherKey)),
      jwt(github, { iss: 1 }),
      jwt(github, { exp: 1 }),
      undefined,
    ]) {
      expect(await statusOf(client(github, token).apps.getAuthenticated())).toBe(401);
    }
  });

  test("a token reaches only its installation's repositories", async () => {
    github.install(github.createRepository('rival/secret'));
    expect(await statusOf(api.repos.get(at))).toBe(200);
    expect(await statusOf(api.repos.get({ owner: 'rival', repo: 'secret' }))).toBe(404);
    const repositories = await api.paginate(api.apps.listReposAccessibleToInstallation);
    expect(repositories.map(({ full_name }) => full_name)).toEqual(['acme/kernels']);
  });

  test('suspending and uninstalling end old tokens and refuse new ones', async () => {
    installation.suspend();
    expect(await statusOf(api.repos.get(at))).toBe(403);
    await expect(installationClient(github, installation)).rejects.toMatchObject({ status: 403 });
    installation.uninstall();
    expect(await statusOf(api.repos.get(at))).toBe(401);
    await expect(installationClient(github, installation)).rejects.toMatchObject({ status: 404 });
  });

  test('the rate limit counts down and then refuses', async () => {
    installation.limitRate(1, 60);
    expect((await api.repos.get(at)).headers['x-ratelimit-remaining']).toBe('0');
    await expect(api.repos.get(at)).rejects.toMatchObject({
      status: 403,
      message: expect.stringContaining('rate limit'),
    });
  });
});

describe('reading', () => {
  test('issues are filtered, sorted and paged, with pull requests among them', async () => {
    github.clock.advance(60);
    const since = github.clock.now();
    repository.openPullRequest({ title: 'Second', by: 'other' });
    repository.openIssue({ title: 'Third' }).close();
    const numbers = async (query = {}) =>
      (await api.paginate(api.issues.listForRepo, { ...at, per_page: 1, ...query })).map(
        ({ number }) => number,
      );

    expect(await numbers()).toEqual([2, 1]);
    expect(await numbers({ state: 'all', direction: 'asc' })).toEqual([1, 2, 3]);
    expect(await numbers({ state: 'all', since })).toEqual([3, 2]);
    expect(await numbers({ creator: 'other' })).toEqual([2]);
    github.clock.advance(60);
    repository.issue(1).comment('Still there');
    expect(await numbers({ state: 'all', sort: 'updated' })).toEqual([1, 3, 2]);
    expect((await api.issues.get({ ...at, issue_number: 2 })).data.pull_request).toBeDefined();
  });

  test("a repository's comments come in one listing", async () => {
    const early = repository.issue(1).comment('early');
    repository.openIssue({ title: 'Second' }).comment('late');
    github.clock.advance(60);
    early.edit('edited');
    const bodies = async (query = {}) =>
      (await api.issues.listCommentsForRepo({ ...at, ...query })).data.map(({ body }) => body);

    expect(await bodies()).toEqual(['edited', 'late']);
    expect(await bodies({ sort: 'updated', direction: 'asc' })).toEqual(['late', 'edited']);
    expect(await bodies({ since: early.updatedAt })).toEqual(['edited']);
  });

  test('events name their actors', async () => {
    const issue = repository.issue(1);
    await api.issues.addLabels({ ...first, labels: ['bug'] });
    issue.unlabel('bug', 'triager');
    issue.close();
    issue.reopen('reporter');
    const { data } = await api.issues.listEvents(first);
    expect(data.map(({ event, actor }) => `${event} ${actor.login}`)).toEqual([
      'labeled faultline[bot]',
      'unlabeled triager',
      'closed maintainer',
      'reopened reporter',
    ]);
  });

  test('a file comes as base64 or raw, from the default branch only', async () => {
    const file = { ...at, path: '.github/faultline.yml' };
    repository.push(file.path, 'dry_run: false', { branch: 'draft' });
    expect(await statusOf(api.repos.getContent(file))).toBe(404);
    repository.push(file.path, 'dry_run: true');
    expect((await api.repos.getContent(file)).data).toMatchObject({ content: `${btoa('dry_run: true')}\n` });
    expect((await api.repos.getContent({ ...file, mediaType: { format: 'raw' } })).data).toBe(
      'dry_run: true',
    );
  });

  test.each([
    ['triage', 'read'],
    ['maintain', 'write'],
    ['admin', 'admin'],
  ] as const)('the role %s has the permission %s', async (role, permission) => {
    repository.setRole('someone', role);
    const { data } = await api.repos.getCollaboratorPermissionLevel({ ...at, username: 'someone' });
    expect(data).toMatchObject({ permission, role_name: role });
  });

  test('a deleted issue is gone, and a transferred one or a renamed repository redirects', async () => {
    const target = github.createRepository('acme/runtime');
    installation.addRepository(target);
    repository.issue(1).delete();
    repository.openIssue({ title: 'Moving' }).transfer(target);
    expect(await statusOf(api.issues.get(first))).toBe(410);
    expect((await api.issues.get({ ...at, issue_number: 2 })).data.url).toMatch(/acme\/runtime\/issues\/1$/);
    expect(github.calls.at(-2)?.status).toBe(301);

    target.rename('driver');
    await api.issues.createComment({ ...first, repo: 'runtime', body: 'Found you' });
    expect(github.calls.slice(-2).map(({ status }) => status)).toEqual([307, 201]);
  });
});

describe('writing', () => {
  test('labels are created once, by name or by use', async () => {
    const label = { ...at, name: 'gpu: amd', color: 'ff0000' };
    await api.issues.createLabel(label);
    expect(await statusOf(api.issues.createLabel(label))).toBe(422);
    await api.issues.addLabels({ ...first, labels: ['gpu: amd', 'new'] });
    expect((await api.issues.listLabelsForRepo(at)).data.map(({ color }) => color)).toEqual([
      'ff0000',
      'ededed',
    ]);
    await api.issues.removeLabel({ ...first, name: 'gpu: amd' });
    expect(await statusOf(api.issues.removeLabel({ ...first, name: 'gpu: amd' }))).toBe(404);
    expect(repository.issue(1).labels).toEqual(['new']);
  });

  test('a comment is created, edited, reacted to and deleted, and each change comes back from the bot', async () => {
    const comment = {
      ...at,
      comment_id: (await api.issues.createComment({ ...first, body: 'one' })).data.id,
    };
    await api.issues.updateComment({ ...comment, body: 'two' });
    expect(await statusOf(api.reactions.createForIssueComment({ ...comment, content: '+1' }))).toBe(201);
    expect(await statusOf(api.reactions.createForIssueComment({ ...comment, content: '+1' }))).toBe(200);
    expect((await api.issues.listComments(first)).data).toMatchObject([
      { body: 'two', reactions: { '+1': 1 } },
    ]);
    await api.issues.deleteComment(comment);
    expect(await statusOf(api.issues.getComment(comment))).toBe(404);

    const payload = { sender: { login: 'faultline[bot]', type: 'Bot' } };
    expect(github.webhooks.all.slice(1)).toMatchObject(
      ['created', 'edited', 'deleted'].map((action) => ({ name: `issue_comment.${action}`, payload })),
    );
  });

  test("closing as a duplicate takes the original's id, not its number", async () => {
    const { number } = (await api.issues.create({ ...at, title: 'Again' })).data;
    const close = (id: number) =>
      api.issues.update({
        ...at,
        issue_number: number,
        state: 'closed',
        state_reason: 'duplicate',
        duplicate_issue_id: id,
      });
    expect(await statusOf(close(1))).toBe(422);
    expect((await close(repository.issue(1).id)).data.state_reason).toBe('duplicate');
    expect(repository.issue(number).duplicateOf?.number).toBe(1);
  });

  test.each([
    ['a locked issue', () => repository.issue(1).setLocked(true)],
    ['an archived repository', () => repository.setArchived(true)],
  ])('%s refuses writes', async (_, freeze) => {
    freeze();
    expect(await statusOf(api.issues.createComment({ ...first, body: 'Hello' }))).toBe(403);
    expect(await statusOf(api.issues.addLabels({ ...first, labels: ['bug'] }))).toBe(403);
    expect(await statusOf(api.issues.get(first))).toBe(200);
  });
});

describe('faults', () => {
  const comment = (request = {}) => api.issues.createComment({ ...first, body: 'Hello', request });

  test('a refusal carries its headers, changes nothing and happens once', async () => {
    github.failNext(CREATE_COMMENT, { status: 429, headers: { 'retry-after': '7' } });
    await expect(comment()).rejects.toMatchObject({ response: { headers: { 'retry-after': '7' } } });
    await comment();
    expect(repository.issue(1).comments).toHaveLength(1);
    expect(github.writes).toMatchObject(
      [429, 201].map((status) => ({ status, installation: installation.id })),
    );
  });

  test('a lost reply is carried out', async () => {
    github.failNext(/^POST .*comments$/, 'lose-reply');
    await expect(comment()).rejects.toThrow();
    expect(repository.issue(1).botComments).toHaveLength(1);
  });

  test('a stale replica answers a read, and never swallows a write to the same path', async () => {
    github.replica.lagMs = Infinity;
    await api.issues.get(first);
    github.fault = () => 'stale';
    await api.issues.update({ ...first, state: 'closed' });
    expect([repository.issue(1).state, (await api.issues.get(first)).data.state]).toEqual(['closed', 'open']);
  });

  test('a hang is neither carried out nor answered', async () => {
    github.fault = () => 'hang';
    const giveUp = new AbortController();
    const outcome = comment({ signal: giveUp.signal }).catch(() => 'gave up');
    await until('the call', () => github.writes[0]?.fault);
    giveUp.abort();
    expect(await outcome).toBe('gave up');
    expect(github.writes[0]?.status).toBe(0);
    expect(repository.issue(1).comments).toEqual([]);
  });
});

test('attachments are served, redirected, withheld or slow, and their requests are recorded', async () => {
  const { attachments } = github;
  const file = attachments.add('build log.txt', 'error');
  const moved = attachments.add('moved.log', { redirect: file });
  expect(await (await fetch(moved, { headers: { 'x-probe': 'yes' } })).text()).toBe('error');
  expect(attachments.requests.map(({ headers }) => headers['x-probe'])).toEqual(['yes', 'yes']);
  expect((await fetch(attachments.add('private.log', { status: 404 }))).status).toBe(404);

  const slow = await fetch(attachments.add('slow.log', { body: 'error', stallMs: 60_000 }));
  const reader = slow.body!.getReader();
  expect((await reader.read()).value).toHaveLength(1);
  await reader.cancel();
});
