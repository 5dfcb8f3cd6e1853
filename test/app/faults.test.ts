import { expect, test } from '@jest/globals';
import { until, type Fault } from '../../tools/loopback/index.js';
import { commentOn, useApp } from '../support/app.js';
import { bareReport } from '../support/reports.js';
import { describeEachStore } from '../support/stores.js';

const POST_COMMENT = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
const GET_ISSUE = 'GET /repos/{owner}/{repo}/issues/{issue_number}';
const LABELS = ['failure: memory-fault', 'gpu: nvidia', 'needs-info'];

describeEachStore('faults at GitHub', (newStore) => {
  const app = useApp({ newStore, env: { FAULTLINE_GITHUB_TIMEOUT_SECONDS: '2', FAULTLINE_JOB_TRIES: '3' } });

  test.each<[string, string | RegExp, Fault]>([
    ['a lost reply to the comment', POST_COMMENT, 'lose-reply'],
    ['a 502 on the comment', POST_COMMENT, { status: 502 }],
    ['a lost reply to the labels', /POST .*issue_number\}\/labels/, 'lose-reply'],
    ['a hang', GET_ISSUE, 'hang'],
    ['an expired token', GET_ISSUE, { status: 401 }],
    ['a new issue that is not visible yet', GET_ISSUE, { status: 404 }],
  ])('%s ends with one comment and all labels', async (_, route, fault) => {
    const repository = await app.repository();
    app.github.failNext(route, fault);
    const issue = await app.after(() => repository.openIssue(bareReport));
    expect(commentOn(issue)).toContain('nvidia-smi');
    expect(issue.labels).toEqual(LABELS);
  });

  test('a comment that a person deletes while its reply is lost is not posted again', async () => {
    const repository = await app.repository();
    app.github.failNext(POST_COMMENT, 'lose-reply');
    const issue = repository.openIssue(bareReport);
    await until('the comment', () => issue.botComments.length > 0);
    await app.after(() => issue.botComments[0]!.delete());
    expect(issue.botComments).toEqual([]);
  });

  test.each([403, 429])('retry-after on a %i stops that installation and no other', async (status) => {
    const [limited, other] = [await app.repository(), await app.repository()];
    app.github.failNext(GET_ISSUE, { status, headers: { 'retry-after': '3' } });
    const start = app.github.calls.length;
    const first = limited.openIssue(bareReport);
    await until('the postponement', () =>
      new RegExp(`"installation":${limited.installation!.id},.*postponed`).test(app.server.log),
    );
    const [second, unaffected] = await app.after(() => [
      limited.openIssue(bareReport),
      other.openIssue(bareReport),
    ]);

    const calls = app.github.calls.slice(start);
    const [refused, next] = calls.filter((call) => call.installation === limited.installation!.id);
    expect(next!.at - refused!.at).toBeGreaterThanOrEqual(3000);
    expect(calls.findIndex((call) => call.installation === other.installation!.id)).toBeLessThan(
      calls.indexOf(next!),
    );
    expect([first.labels, second!.labels, unaffected!.labels]).toEqual([LABELS, LABELS, LABELS]);
  });

  test('a spent hourly quota is waited out', async () => {
    const repository = await app.repository();
    repository.installation!.limitRate(8, 2);
    const calls = await app.callsAfter(() => repository.openIssue(bareReport));
    expect(repository.issue(1).labels).toEqual(LABELS);
    expect(calls.filter((call) => call.status === 403 || call.status === 429)).toEqual([]);
  });

  test('a busy installation does not keep another waiting', async () => {
    const [busy, quiet] = [await app.repository(), await app.repository()];
    let open = () => {};
    const gate = new Promise<undefined>((resolve) => (open = () => resolve(undefined)));
    app.github.fault = (call) => (call.installation === busy.installation!.id ? gate : undefined);
    for (let i = 0; i < 30; i++) busy.openIssue({ title: `Wish ${i}` });
    const issue = quiet.openIssue(bareReport);
    await until("the quiet installation's labels", () => issue.labels.length > 0);
    await app.after(open);
    expect(issue.labels).toEqual(LABELS);
  });

  test.each(['locked', 'archived', 'deleted', 'transferred', 'suspended'])(
    'a %s one ends quietly',
    async (state) => {
      const repository = await app.repository();
      app.github.webhooks.hold();
      const issue = repository.openIssue(bareReport);
      if (state === 'locked') issue.setLocked(true);
      if (state === 'archived') repository.setArchived(true);
      if (state === 'deleted') issue.delete();
      if (state === 'transferred') issue.transfer(app.bareRepository());
      if (state === 'suspended') repository.installation!.suspend();
      await app.after(() => app.github.webhooks.send(app.github.webhooks.take()[0]!));
      expect([issue.labels, issue.botComments]).toEqual([[], []]);
      expect(await app.server.metric('faultline_jobs_set_aside')).toBe(0);
    },
  );

  test('a job that keeps failing is set aside, blocks nothing, and can be listed and retried', async () => {
    const repository = await app.repository();
    app.github.fault = (call) => (call.params.issue_number === '1' ? { status: 500 } : undefined);
    const [stuck, next] = await app.after(() => [
      repository.openIssue(bareReport),
      repository.openIssue(bareReport),
    ]);
    expect([stuck!.labels, next!.labels]).toEqual([[], LABELS]);
    const jobs = JSON.parse((await app.run(['jobs', 'list', '--json'])).stdout);
    expect(jobs).toMatchObject([
      { repository: repository.fullName, issue: 1, error: expect.stringContaining('Injected') },
    ]);
    expect((await app.run(['jobs', 'retry', 'nonsense'])).status).toBe(2);

    app.github.fault = undefined;
    await app.after(() => app.run(['jobs', 'retry', jobs[0].id]));
    expect(stuck!.labels).toEqual(LABELS);
    expect((await app.run(['jobs', 'list'])).stdout).toBe('No job is set aside.\n');
  });
});
