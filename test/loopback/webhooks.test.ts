import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Probot } from 'probot';
import { startGitHub, type GitHub } from '../../tools/loopback/index.js';

let github: GitHub;
let receiver: Server;
let received: string[];

beforeEach(async () => {
  github = await startGitHub();
  received = [];
  const { id: appId, privateKey, webhookSecret: secret } = github.app;
  const probot = new Probot({ appId, privateKey, secret, logLevel: 'fatal' });
  await probot.load((app) => app.onAny(({ id }) => void received.push(id)));
  receiver = createServer(await probot.getNodeMiddleware()).listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  github.webhooks.targets.push(
    `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/api/github/webhooks`,
  );
});

afterEach(async () => {
  await github.stop();
  receiver.close().closeAllConnections();
});

test("every action's delivery fits GitHub's schema and reaches Probot in order", async () => {
  const repository = github.createRepository('acme/kernels');
  const sister = github.createRepository('acme/runtime');
  const installation = github.install(repository);
  const issue = repository.openIssue({ title: 'Crash', labels: ['bug'] });
  const comment = issue.comment('More');
  const pull = repository.openPullRequest({ title: 'Fix' });
  const deliveries = {
    'installation.created': installation.delivery,
    'installation_repositories.added': installation.addRepository(sister),
    'issues.opened': issue.delivery,
    'issues.edited': issue.edit({ title: 'Hang', body: 'Text' }),
    'issues.labeled': issue.label('urgent'),
    'issues.unlabeled': issue.unlabel('urgent'),
    'issues.closed': issue.close('not_planned'),
    'issues.reopened': issue.reopen(),
    'issues.locked': issue.setLocked(true),
    'issues.unlocked': issue.setLocked(false),
    'issue_comment.created': pull.comment('Looks good').delivery,
    'issue_comment.edited': comment.edit('Less'),
    'issue_comment.deleted': comment.delete(),
    'issues.transferred': issue.transfer(sister),
    'issues.deleted': sister.issue(1).delete(),
    'pull_request.opened': pull.delivery,
    'pull_request.edited': pull.edit({ body: 'Text' }),
    'pull_request.labeled': pull.label('bug'),
    'pull_request.unlabeled': pull.unlabel('bug'),
    'pull_request.closed': pull.close(),
    'pull_request.reopened': pull.reopen(),
    push: repository.push('.github/faultline.yml', 'dry_run: true'),
    'label.deleted': repository.deleteLabel('bug'),
    'repository.renamed': repository.rename('compiler'),
    'repository.privatized': repository.setPrivate(true),
    'repository.publicized': repository.setPrivate(false),
    'repository.archived': repository.setArchived(true),
    'repository.unarchived': repository.setArchived(false),
    'repository.deleted': repository.delete(),
    'installation_repositories.removed': installation.removeRepository(sister),
    'installation.suspend': installation.suspend(),
    'installation.unsuspend': installation.unsuspend(),
    'installation.deleted': installation.uninstall(),
  };
  await github.webhooks.sent();

  expect(github.violations).toEqual([]);
  expect(Object.values(deliveries)).toMatchObject(
    Object.keys(deliveries).map((name) => ({ name, statuses: [200] })),
  );
  expect(received).toEqual(github.webhooks.all.map(({ id }) => id));
});

test('nothing is delivered before the installation or while it is suspended', () => {
  const repository = github.createRepository('acme/kernels');
  const issue = repository.openIssue({ title: 'History' });
  github.install(repository).suspend();
  issue.close();
  expect(github.webhooks.all.map(({ name }) => name)).toEqual([
    'installation.created',
    'installation.suspend',
  ]);
});

test('held deliveries can be dropped, repeated and reordered', async () => {
  const { webhooks } = github;
  webhooks.hold();
  const repository = github.createRepository('acme/kernels');
  github.install(repository);
  repository.openIssue({ title: 'Crash' }).close();
  const [, opened, closed] = webhooks.take();
  for (const delivery of [closed, opened, closed]) expect(await webhooks.send(delivery)).toBe(200);
  const reopened = repository.issue(1).reopen()!;
  webhooks.release();
  await webhooks.sent();
  expect(received).toEqual([closed.id, opened.id, closed.id, reopened.id]);
});

test('the status shows a wrong secret and an absent server', async () => {
  github.webhooks.hold();
  const { delivery } = github.install(github.createRepository('acme/kernels'));
  await github.webhooks.send(delivery, { secret: 'wrong' });
  github.webhooks.targets.length = 0;
  await github.webhooks.send(delivery);
  expect(delivery.statuses).toEqual([400, 0]);
});
