import { afterAll, afterEach, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { createClient, forRepository } from '../../src/github/client.js';
import type { Host } from '../../src/live/host.js';
import { labelBacklog, planBacklog, type BacklogOptions } from '../../src/live/label-backlog.js';
import { rememberRepository } from '../../src/store/repositories.js';
import { openStore, type Store } from '../../src/store/store.js';
import { startGitHub, type Issue } from '../../tools/loopback/index.js';
import { client as octokit, jwt } from '../loopback/clients.js';
import { SETTINGS } from '../support/app.js';
import { bareReport, crashReport, fenced, ILLEGAL_ADDRESS, question } from '../support/reports.js';
import { describeEachStore, storeOptions, useStores } from '../support/stores.js';

const FAULT = ['failure: memory-fault', 'gpu: nvidia'];
const ADD_LABELS = 'POST /repos/{owner}/{repo}/issues/{issue_number}/labels';

const newEmbeddedStore = useStores('embedded');
const github = await startGitHub();
const stores: Store[] = [];
afterEach(async () => {
  github.fault = undefined;
  await Promise.all(stores.splice(0).map((store) => store.close()));
  expect(github.violations.splice(0)).toEqual([]);
});
afterAll(() => github.stop());

let owners = 0;

/** A repository, and a host whose clock jumps wherever the run would sleep. */
async function setUp(settings?: string, newStore = newEmbeddedStore) {
  const remote = github.createRepository(`acme${++owners}/kernels`);
  if (settings) remote.push(SETTINGS, settings);
  const installation_id = github.install(remote).id;
  const { data } = await octokit(github, jwt(github)).apps.createInstallationAccessToken({ installation_id });

  const time = { now: Date.now() + 60_000 };
  const clock = () => time.now;
  const nothing = async () => {};
  const gate = { waitForTurn: nothing, observe: nothing, blockUntil: nothing, countWrite() {} };
  const connection = { apiUrl: github.apiUrl, timeoutMs: 10_000, clock, log: pino({ level: 'silent' }) };
  const client = createClient({ ...connection, token: async () => data.token, gate });
  const store = await openStore(await newStore(), { ...storeOptions, clock });
  stores.push(store);
  const ref = { id: remote.id, full_name: remote.fullName, private: false };
  const { repository } = await rememberRepository(store.db, 0, ref, time.now);
  const host: Host = {
    ...connection,
    ...{ github: forRepository(client, remote.fullName), botLogin: github.app.bot, webUrl: github.url },
    ...{ store, repository, catalogue: await loadCatalogue(), enqueue: nothing, onCutThread() {} },
  };
  const options: BacklogOptions = { mayWait: (until) => Boolean((time.now = until)) };
  github.calls.length = 0;
  const plan = (more = {}) => planBacklog(host, { ...options, ...more });
  const run = async (more = {}) => labelBacklog(host, await plan(more), { ...options, ...more });
  return { remote, host, options, time, plan, run };
}

test('a plan writes nothing, and carrying it out adds only labels that need no comment', async () => {
  const rules = `labels:\n  rules:\n    - { label: question, title: '^how do', reply: See the manual. }\n`;
  const { remote, host, options, plan } = await setUp(rules);
  remote.ensureLabel('question');
  const issues = [bareReport, crashReport('Fold'), crashReport('Fold'), question, { title: 'Thanks' }].map(
    (report) => remote.openIssue(report),
  );
  const planned = await plan();
  expect(github.writes).toEqual([]);
  expect(planned).toMatchObject({ examined: 5, newLabels: ['failure: compiler-crash', ...FAULT] });
  expect(planned.issues.map(({ number }) => number)).toEqual([4, 3, 2, 1]);

  expect(await labelBacklog(host, planned, options)).toEqual({
    labelled: planned.issues,
    left: 0,
    resumeAt: null,
  });
  const crash = ['failure: compiler-crash'];
  expect(issues.map(({ labels }) => labels)).toEqual([FAULT, crash, crash, ['question'], []]);
  expect(github.writes.filter(({ route }) => !route.endsWith('/labels'))).toEqual([]);
  expect(remote.findLabel('gpu: nvidia')?.color).toBe('76b900');
  expect((await plan()).issues).toEqual([]);
});

const removed = (issue: Issue, label: string) => {
  issue.label(label);
  issue.unlabel(label);
};

test.each<[string, (issue: Issue) => unknown, string[]]>([
  ['is closed', (issue) => issue.close(), []],
  ['is locked', (issue) => issue.setLocked(true), []],
  ['bears a label to skip', (issue) => issue.label('wontfix'), ['wontfix']],
  ['a maintainer told us to ignore', (issue) => issue.comment('/faultline ignore', 'maintainer'), []],
  [
    'was ignored in a comment that was edited since',
    (issue) => {
      const comment = issue.comment('/faultline ignore', 'maintainer');
      github.clock.advance(5);
      comment.edit('/faultline ignore\nNot a bug.');
      github.clock.reset();
    },
    [],
  ],
  ['a stranger told us to ignore', (issue) => issue.comment('/faultline ignore', 'stranger'), FAULT],
  [
    'was ignored and then retriaged',
    (issue) => ['ignore', 'retriage'].map((name) => issue.comment(`/faultline ${name}`, 'maintainer')),
    FAULT,
  ],
  ['a person took a label off', (issue) => removed(issue, 'gpu: nvidia'), ['failure: memory-fault']],
  ['a person chose a kind for', (issue) => issue.label('failure: hang'), ['failure: hang', 'gpu: nvidia']],
  [
    'we once gave another kind',
    (issue) => issue.label('failure: hang', github.app.bot),
    ['failure: hang', 'gpu: nvidia'],
  ],
])('an issue that %s', async (_, act, labels) => {
  const { remote, host, options, plan, run } = await setUp('skip:\n  labels: [wontfix]\n');
  const before = remote.openIssue(bareReport);
  act(before);
  const between = remote.openIssue(bareReport);
  const planned = await plan();
  act(between);
  await labelBacklog(host, planned, options);
  await run();
  expect([before.labels, between.labels]).toEqual([labels, labels]);
});

test('pull requests are left alone, and an error in a comment counts', async () => {
  const { remote, run } = await setUp('features:\n  pull_requests: true\n');
  const pull = remote.openPullRequest(bareReport);
  const issue = remote.openIssue({ title: 'Training stops', body: 'The log follows.' });
  issue.comment(fenced(ILLEGAL_ADDRESS));
  await run();
  expect([pull.labels, issue.labels]).toEqual([[], FAULT]);
});

test('an issue gets no label that the plan did not show, and a deleted one is passed over', async () => {
  const { remote, host, options, plan } = await setUp();
  const [edited, deleted] = [remote.openIssue(crashReport('Fold')), remote.openIssue(bareReport)];
  const planned = await plan();
  edited.edit(bareReport);
  deleted.delete();
  expect(await labelBacklog(host, planned, options)).toEqual({ labelled: [], left: 0, resumeAt: null });
  expect(github.writes).toEqual([]);
});

test('dry_run shows the plan and writes nothing', async () => {
  const { remote, host, options, plan } = await setUp('dry_run: true\n');
  remote.openIssue(bareReport);
  remote.openIssue(bareReport).comment('/faultline ignore', 'maintainer');
  const planned = await plan();
  expect(planned).toMatchObject({ isDryRun: true, issues: [{ number: 1, labels: FAULT }] });
  expect(await labelBacklog(host, planned, options)).toEqual({ labelled: [], left: 1, resumeAt: null });
  expect(github.writes).toEqual([]);
});

test('a dry_run that is pushed during a run stops it within five minutes', async () => {
  const { remote, time, run } = await setUp();
  const issues = [1, 2, 3].map(() => remote.openIssue(bareReport));
  const onProgress = () => {
    if (issues[2]!.labels.length === 0) return;
    remote.push(SETTINGS, 'dry_run: true\n');
    time.now += 301_000;
  };
  expect(await run({ onProgress })).toMatchObject({ labelled: [{ number: 3 }], left: 2 });
});

test('a broken settings file is refused, though an earlier one was valid', async () => {
  const { remote, plan } = await setUp('dry_run: false\n');
  await plan();
  remote.push(SETTINGS, 'dry_run: maybe\n');
  await expect(plan()).rejects.toThrow(/mend .github\/faultline.yml in acme\d+\/kernels first:\n {2}line 1/);
});

test('an issue is left alone where GitHub will not say who may command us', async () => {
  const { remote, plan } = await setUp();
  remote.openIssue(bareReport);
  remote.openIssue(bareReport).comment('/faultline ignore', 'maintainer');
  github.failNext(/permission$/, { status: 403, message: 'Must have push access' });
  expect(await plan()).toMatchObject({ unreadable: [2], issues: [{ number: 1 }] });
});

test('faults and rate limits are waited out, and the issue is read again afterwards', async () => {
  const { remote, host, options, plan } = await setUp();
  const [older, newer] = [remote.openIssue(bareReport), remote.openIssue(bareReport)];
  github.failNext(/comments$/, { status: 502 });
  const planned = await plan();
  github.failNext(ADD_LABELS, { status: 403, headers: { 'retry-after': '60' } });
  const reasons: string[] = [];
  const mayWait: BacklogOptions['mayWait'] = (until, reason) => {
    reasons.push(reason);
    newer.comment('/faultline ignore', 'maintainer');
    return options.mayWait(until, reason);
  };
  await labelBacklog(host, planned, { mayWait });
  expect([reasons, older.labels, newer.labels]).toEqual([['rate limit'], FAULT, []]);
});

test('writes stay within 80 a minute and 500 an hour, across interruptions', async () => {
  const rules = Array.from({ length: 50 }, (_, n) => `    - { label: part${n}, title: '^part ${n}$' }\n`);
  const { remote, time, run } = await setUp(`labels:\n  rules:\n${rules.join('')}`);
  const issues = Array.from({ length: 480 }, (_, n) => remote.openIssue({ title: `part ${n % 50}` }));
  const times: number[] = [];
  github.fault = ({ method }) => void (method === 'POST' && times.push(time.now));

  const first = await run({ mayWait: () => false, limit: 60 });
  expect(first.resumeAt).toBeGreaterThan(time.now);
  expect(first.labelled.length + first.left).toBe(60);
  expect(await run({ mayWait: () => false, limit: 60 })).toMatchObject({ labelled: [], left: 60 });
  await run();

  expect(issues.filter(({ labels }) => labels.length !== 1)).toEqual([]);
  expect(times).toHaveLength(530);
  const mostWithin = (ms: number) =>
    Math.max(...times.map((start) => times.filter((at) => at >= start && at <= start + ms).length));
  expect(mostWithin(60_000)).toBeLessThanOrEqual(50);
  expect(mostWithin(3_600_000)).toBeLessThanOrEqual(345);
}, 180_000);

test('a clock that has stepped back holds nothing up', async () => {
  const { remote, time, run } = await setUp();
  [1, 2].forEach(() => remote.openIssue(bareReport));
  await run({ limit: 1 });
  time.now -= 24 * 3600_000;
  expect(await run({ mayWait: () => false })).toMatchObject({ labelled: [{ number: 1 }], resumeAt: null });
});

describeEachStore('a plan that was cut short', (newStore) => {
  test('goes on without reading an unchanged issue again', async () => {
    const { remote, time, plan } = await setUp(undefined, newStore);
    const issues = [bareReport, question, bareReport, question].map((report) => remote.openIssue(report));
    const issuesRead = () =>
      github.calls
        .splice(0)
        .flatMap(({ route, params }) => (route.endsWith('/comments') ? Number(params.issue_number) : []));
    github.fault = ({ params }) =>
      params.issue_number === '2' ? { status: 429, headers: { 'retry-after': '600' } } : undefined;
    expect(await plan({ mayWait: () => false })).toMatchObject({ examined: 2, resumeAt: time.now + 600_000 });
    github.fault = undefined;
    issuesRead();

    expect((await plan()).issues.map(({ number }) => number)).toEqual([3, 1]);
    expect(issuesRead()).toEqual([2, 1]);
    issues[3]!.edit(bareReport);
    expect((await plan()).issues.map(({ number }) => number)).toEqual([4, 3, 1]);
    expect(issuesRead()).toEqual([4]);
    remote.push(SETTINGS, 'labels:\n  gpu: false\n');
    expect((await plan({ limit: 1 })).issues).toMatchObject([{ labels: ['failure: memory-fault'] }]);
  });
});
