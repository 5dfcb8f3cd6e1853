import { expect, test } from '@jest/globals';
import { existsSync } from 'node:fs';
import { withFaultline } from '../../tools/loopback/index.js';

test('deliveries fail while the server is killed, and reach it once it is started again', async () => {
  let dataDir = '';
  await withFaultline(async (github, server) => {
    dataDir = server.dataDir;
    expect(await server.kill('SIGKILL')).toBeNull();
    const { delivery } = github.install(github.createRepository('acme/kernels'));
    await github.webhooks.sent();
    await server.start();
    await github.webhooks.send(delivery);
    await server.settled();
    expect(delivery.statuses.map((status) => Math.floor(status / 100))).toEqual([0, 2]);
    expect(await server.kill('SIGTERM')).toBe(0);
  });
  expect(existsSync(dataDir)).toBe(false);
});

test('a server that will not start is reported with its log', async () => {
  const attempt = withFaultline(async () => {}, { env: { WEBHOOK_SECRET: undefined } });
  await expect(attempt).rejects.toThrow(/exited with 2[\s\S]*set WEBHOOK_SECRET/);
});

test('settling waits for work in hand', async () => {
  await withFaultline(async (github, server) => {
    const repository = github.createRepository('acme/kernels');
    github.install(repository);
    await server.settled();
    github.fault = () => 'hang';
    repository.openIssue({ title: 'CUDA error: out of memory' });
    await expect(server.settled(500)).rejects.toThrow('in vain for an empty queue');
  });
});
