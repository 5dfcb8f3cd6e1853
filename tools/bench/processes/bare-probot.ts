import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createNodeMiddleware, createProbot } from 'probot';
import { answerParent } from '../child.js';

await answerParent(async (env: NodeJS.ProcessEnv) => {
  const middleware = await createNodeMiddleware((app) => app.on('issues', () => undefined), {
    probot: createProbot({ env }),
  });
  const server = createServer((request, response) => void middleware(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port };
});
