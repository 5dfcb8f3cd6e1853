import { expect, test } from '@jest/globals';
import { startFaultline } from '../../tools/loopback/index.js';
import { commentOn, useApp } from '../support/app.js';
import { bareReport, crashReport } from '../support/reports.js';
import { describePostgres, useStores } from '../support/stores.js';

describePostgres('copy-store', () => {
  const newStore = useStores('postgres');
  const app = useApp();

  test('moves the index and what people decided into PostgreSQL, once', async () => {
    const repository = await app.repository();
    const [, asked] = await app.after(() =>
      [crashReport('Scheduler'), bareReport].map((report) => repository.openIssue(report)),
    );
    await app.after(() => asked!.botComments[0]!.delete());
    await app.server.kill('SIGTERM');

    const { url } = (await newStore()) as { url: string };
    expect(await app.run(['copy-store'], { DATABASE_URL: url })).toMatchObject({ status: 0, stderr: '' });
    expect(await app.run(['copy-store'], { DATABASE_URL: url })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('empty'),
    });

    const embedded = app.server;
    const calls = await app.callsAfter(async () => {
      app.server = await startFaultline(app.github, { databaseUrl: url });
      await embedded.stop();
      asked!.edit({ title: 'Still stops' });
      repository.openIssue(crashReport('Scheduler'));
    });
    await app.server.kill('SIGTERM');
    expect(commentOn(repository.issue(3))).toContain('same bug as #1');
    expect(asked!.botComments).toEqual([]);
    expect(calls.filter(({ path }) => path.includes('sort=created'))).toEqual([]);
  });
});
