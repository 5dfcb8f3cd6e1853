import { afterAll, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { createClient, forRepository } from '../../src/github/client.js';
import { RetryLater } from '../../src/github/errors.js';
import { triageIssue } from '../../src/live/triage-issue.js';
import { readRepository, rememberRepository } from '../../src/store/repositories.js';
import { noteIssues } from '../../src/store/issues.js';
import { openStore } from '../../src/store/store.js';
import { startGitHub } from '../../tools/loopback/index.js';
import { client as octokit, jwt } from '../loopback/clients.js';
import { commentOn } from '../support/app.js';
import { bareReport } from '../support/reports.js';
import { storeOptions, useStores } from '../support/stores.js';

const newStore = useStores('embedded');
const github = await startGitHub();
afterAll(() => github.stop());

test('a token and a clock are all that a host needs', async () => {
  const remote = github.createRepository('acme/kernels');
  const installation_id = github.install(remote).id;
  const { token } = (
    await octokit(github, jwt(github)).apps.createInstallationAccessToken({ installation_id })
  ).data;
  const issue = remote.openIssue(bareReport);

  let now = Date.now();
  const clock = () => now;
  const log = pino({ level: 'silent' });
  const nothing = async () => {};
  const gate = { waitForTurn: nothing, observe: nothing, blockUntil: nothing, countWrite() {} };
  const connection = { apiUrl: github.apiUrl, timeoutMs: 3_600_000, clock, log };
  const client = createClient({ ...connection, token: async () => token, gate });
  const store = await openStore(await newStore(), { ...storeOptions, clock });
  const { id } = (
    await rememberRepository(store.db, 0, { id: remote.id, full_name: remote.fullName, private: false }, now)
  ).repository;
  await noteIssues(store.db, [
    { repository_id: id, number: 1, is_live: 1, is_gone: 0, comment_deleted: 0, commands_from: null },
  ]);
  const host = {
    ...connection,
    ...{ github: forRepository(client, remote.fullName), botLogin: github.app.bot, webUrl: github.url },
    ...{ store, catalogue: await loadCatalogue(), enqueue: nothing, onCutThread() {} },
  };
  const run = async () => triageIssue({ ...host, repository: (await readRepository(store.db, id))! }, 1);

  // A post that may still arrive is waited out by the host's clock, not the machine's.
  github.failNext('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', { status: 502 });
  await expect(run()).rejects.toMatchObject({ status: 502 });
  await expect(run()).rejects.toThrow(RetryLater);
  now += connection.timeoutMs;
  expect(await run().finally(() => store.close())).toBe('done');
  expect(commentOn(issue)).toContain('nvidia-smi');
  expect(github.violations).toEqual([]);
});
