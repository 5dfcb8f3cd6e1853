import { afterAll, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { createClient, forRepository } from '../../src/github/client.js';
import { triageIssue } from '../../src/live/triage-issue.js';
import { noteIssues } from '../../src/store/issues.js';
import { readRepository, rememberRepository } from '../../src/store/repositories.js';
import { openStore, type Store } from '../../src/store/store.js';
import { startGitHub } from '../../tools/loopback/index.js';
import { client as octokit, jwt } from '../loopback/clients.js';
import { NINJA } from '../support/job-logs.js';
import { storeOptions, useStores } from '../support/stores.js';

const newStore = useStores('embedded');
const github = await startGitHub();
const catalogue = await loadCatalogue();
const stores: Store[] = [];
afterAll(() => Promise.all([github.stop(), ...stores.map((store) => store.close())]));

/** A repository with a failed job, and a host that has only a token, a store and a clock. */
async function scene(name: string) {
  const remote = github.createRepository(`${name}/kernels`);
  const installation = github.install(remote);
  const { data } = await octokit(github, jwt(github)).apps.createInstallationAccessToken({
    installation_id: installation.id,
  });
  const time = { now: Date.now() };
  const nothing = async () => {};
  const gate = { waitForTurn: nothing, observe: nothing, blockUntil: nothing, countWrite() {} };
  const connection = {
    apiUrl: github.apiUrl,
    timeoutMs: 60_000,
    clock: () => time.now,
    log: pino({ level: 'silent' }),
  };
  const client = createClient({ ...connection, token: async () => data.token, gate });
  const store = await openStore(await newStore(), storeOptions);
  stores.push(store);
  const ref = { id: remote.id, full_name: remote.fullName, private: false };
  const { id } = (await rememberRepository(store.db, 0, ref, time.now)).repository;

  async function triage({ number }: { number: number }) {
    await noteIssues(store.db, [
      { repository_id: id, number, is_live: 1, is_gone: 0, comment_deleted: 0, commands_from: null },
    ]);
    const where = {
      github: forRepository(client, remote.fullName),
      botLogin: github.app.bot,
      webUrl: github.url,
    };
    const repository = (await readRepository(store.db, id))!;
    return triageIssue(
      { ...connection, ...where, store, repository, catalogue, enqueue: nothing, onCutThread() {} },
      number,
    );
  }
  const job = github.actions.addRun(remote).addJob('build', [{ run: 'ninja', output: NINJA, exitCode: 1 }]);
  return {
    installation,
    time,
    triage,
    job,
    open: (body = job.url) => remote.openIssue({ title: 'Nightly is red', body }),
  };
}

test('a host with only a token reads runs and gists', async () => {
  const { open, triage } = await scene('plain');
  for (const issue of [open(), open(github.gists.add({ 'build.log': NINJA }).url)]) {
    expect(await triage(issue)).toBe('done');
    expect(issue.labels).toContain('failure: compile');
  }
  expect(github.violations).toEqual([]);
});

test('a permission that is granted is noticed within an hour', async () => {
  const { open, triage, installation, time } = await scene('late');
  github.actions.withheldBy.add(installation);
  await triage(open());
  github.actions.withheldBy.clear();
  const [early, late] = [open(), open()];
  await triage(early);
  time.now += 3600_000;
  await triage(late);
  expect([early, late].map(({ labels }) => labels.includes('failure: compile'))).toEqual([false, true]);
});

test('a log that keeps failing is given up after ten tries, but a running job is waited for', async () => {
  const { open, triage, job } = await scene('flaky');
  job.storageStatus = 404;
  const [failing, running] = [open(), open(job.run.addJob('test').url)];
  const outcomes = [];
  for (let tries = 0; tries < 12; tries++) outcomes.push([await triage(failing), await triage(running)]);
  expect(outcomes.slice(8, 10)).toEqual([
    ['incomplete', 'incomplete'],
    ['done', 'incomplete'],
  ]);
  expect(github.actions.downloads.filter((one) => one.job === job.id)).toHaveLength(10);
});
