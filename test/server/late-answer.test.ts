import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { Probot } from 'probot';
import { createRoutes } from '../../src/hosts/server/routes.js';

test('a delivery that Probot stops waiting for is answered as failed, so that it is sent again', async () => {
  const log = pino({ level: 'silent' });
  const probot = new Probot({ githubToken: 'unused', secret: 'secret', log });
  probot.on('ping', () => new Promise(() => undefined));
  const answered: number[] = [];
  const parts = {
    receive: await probot.getNodeMiddleware(),
    metrics: { answered: (status: number) => answered.push(status) },
    log,
  };
  const server = createServer(createRoutes(parts as never)).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const { status } = await fetch(
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/github/webhooks`,
    {
      method: 'POST',
      body: '{}',
      headers: {
        'content-type': 'application/json',
        'x-github-event': 'ping',
        'x-github-delivery': '1',
        'x-hub-signature-256': await probot.webhooks.sign('{}'),
      },
    },
  ).finally(() => server.close().closeAllConnections());
  expect([status, answered]).toEqual([503, [503]]);
}, 60_000);
