import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { openDatabase } from '../../src/store/database.js';
import { until } from '../../tools/loopback/index.js';
import { useApp } from '../support/app.js';
import { bareReport, question } from '../support/reports.js';
import { describeEachStore } from '../support/stores.js';

describeEachStore('a store that fails', (newStore) => {
  const app = useApp({ newStore });

  test('makes a delivery fail with 5xx and no detail, and the redelivery succeed', async () => {
    const repository = await app.repository();
    const db = await openDatabase(app.store);
    await sql`alter table issues rename to mislaid`.execute(db);
    const issue = repository.openIssue(bareReport);
    await app.github.webhooks.sent();
    await sql`alter table mislaid rename to issues`.execute(db);
    await db.destroy();
    await app.after(() => app.github.webhooks.send(issue.delivery!));
    expect(issue.delivery!.statuses).toEqual([500, 200]);
    expect(issue.labels).toContain('needs-info');
  });
});

describe('the server', () => {
  const app = useApp({ env: { FAULTLINE_WRITE_INTERVAL_SECONDS: '0.2' } });

  test('refuses a wrong signature and a malformed payload', async () => {
    const repository = await app.repository();
    app.github.webhooks.hold();
    const { delivery } = repository.openIssue(bareReport);
    app.github.webhooks.take();
    const calls = await app.callsAfter(async () => {
      expect(await app.github.webhooks.send(delivery!, { secret: 'development' })).toBe(400);
      expect(
        await app.github.webhooks.send({ ...delivery!, payload: { ...delivery!.payload, issue: 'one' } }),
      ).toBe(400);
    });
    expect(calls).toEqual([]);
  });

  test('refuses a delivery larger than any that GitHub sends', async () => {
    const response = await fetch(app.server.webhookUrl, {
      method: 'POST',
      body: Buffer.alloc(26 * 1024 * 1024),
    });
    expect([response.status, await response.text()]).toEqual([413, expect.stringContaining('25 MiB')]);
  });

  test('reads the start of an endless thread, and says so', async () => {
    const repository = await app.repository();
    app.github.webhooks.hold();
    const issue = repository.openIssue(bareReport);
    for (let i = 0; i < 501; i++) issue.comment('+1', `fan${i}`);
    await app.after(() => app.github.webhooks.send(app.github.webhooks.take()[0]!));
    expect(issue.labels).toContain('needs-info');
    expect(await app.server.metric('faultline_threads_cut_total')).toBe(1);
    expect(app.server.log).toContain('past the limits on size');
  });

  test("books an installation's writes one interval apart", async () => {
    const repository = await app.repository();
    const startedAt = Date.now();
    const writes = await app.writesAfter(() =>
      Array.from({ length: 10 }, () => repository.openIssue(bareReport)),
    );
    expect(app.github.writes.at(-1)!.at - startedAt).toBeGreaterThanOrEqual((writes.length - 16) * 200);
  });

  test('reports its work on /metrics, without naming a repository', async () => {
    const repository = await app.repository();
    await app.after(() => [repository.openIssue(bareReport), repository.openIssue(question)]);
    for (const name of [
      'triage_seconds_count',
      'github_writes_total',
      'rate_limit_remaining',
      'deliveries_total',
    ]) {
      expect(await app.server.metric(`faultline_${name}`)).toBeGreaterThan(0);
    }
    expect(await (await fetch(`${app.server.url}/metrics`)).text()).not.toContain('acme');

    app.github.failNext(/issue_number\}$/, { status: 502 });
    repository.openIssue(question);
    await until(
      'a job to age',
      async () => (await app.server.metric('faultline_queue_oldest_age_seconds')) > 0,
    );
    await app.settled();
  });

  test.each([
    [['serve'], { PORT: '0' }, 'Another "faultline serve" is already using the store'],
    [['serve'], { PORT: 'eighty' }, 'PORT: expected a number'],
    [['serve'], { WEBHOOK_SECRET: '' }, 'WEBHOOK_SECRET'],
    [['serve'], { DATABASE_URL: 'mysql://localhost' }, 'DATABASE_URL'],
    [['backfill', 'acme/kernels'], { APP_ID: '99' }, 'This store belongs to App'],
    [['backfill', 'kernels'], {}, 'expected OWNER/REPO'],
    [['copy-store'], {}, 'set DATABASE_URL'],
  ])('%j with %j exits 2 and names the cause', async (args, env, cause) => {
    expect(await app.run(args, env)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  test('a command pointed at a folder without a store says so', async () => {
    const empty = mkdtempSync(join(tmpdir(), 'faultline-'));
    const { stderr } = await app.run(['jobs', 'list'], { FAULTLINE_DATA_DIR: empty });
    rmSync(empty, { recursive: true });
    expect(stderr).toContain('there is no store');
  });
});
