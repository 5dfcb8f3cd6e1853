import type { IncomingMessage, OutgoingHttpHeaders, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { Store } from '../../store/store.js';
import type { Metrics } from './metrics.js';
import type { Registration } from './setup/registration.js';
import { WEBHOOK_PATH } from './setup/webhook-url.js';

/** GitHub sends nothing larger. */
const LARGEST_DELIVERY = 25 * 1024 * 1024;

interface Parts {
  /** Probot's middleware, which verifies the signature and answers once the handlers are through. */
  receive(request: IncomingMessage, response: ServerResponse): unknown;
  store: Store;
  metrics: Metrics;
  log: Logger;
  answerReload: Registration['answerReload'];
}

function answer(response: ServerResponse, status: number, body: string, type = 'text/plain'): void {
  response.writeHead(status, { 'content-type': type }).end(body);
}

/**
 * After nine seconds Probot answers 202, whether or not the delivery is stored. GitHub would take that for success, and
 * nobody would send it again.
 */
function failingWhenLate(response: ServerResponse): ServerResponse {
  const writeHead = response.writeHead.bind(response);
  return Object.assign(response, {
    writeHead: (status: number, headers?: OutgoingHttpHeaders) =>
      writeHead(status === 202 ? 503 : status, headers),
  });
}

/** Reads the body, or gives null if it is too large. The rest is still drained, so that the sender gets our answer. */
function readBody(request: IncomingMessage): Promise<string | null> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] | null = Number(request.headers['content-length']) > LARGEST_DELIVERY ? null : [];
    let size = 0;
    if (!chunks) resolve(null);
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > LARGEST_DELIVERY) resolve((chunks = null));
      chunks?.push(chunk);
    });
    request.on('end', () => resolve(chunks && Buffer.concat(chunks).toString())).on('error', reject);
  });
}

export function createRoutes({ receive, store, metrics, log, answerReload }: Parts): RequestListener {
  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split('?')[0]?.replace(/\/$/, '');
    if (request.method === 'POST' && path === WEBHOOK_PATH) {
      const body = await readBody(request);
      if (body === null) answer(response, 413, 'A delivery may have 25 MiB at most.\n');
      else await receive(Object.assign(request, { body }), failingWhenLate(response));
      return metrics.answered(response.statusCode);
    }
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (isRead && answerReload?.(request, response)) return;
    if (isRead && path === '/metrics')
      return answer(response, 200, await metrics.render(), metrics.contentType);
    if (!isRead || path !== '/healthz') return answer(response, 404, 'Not found\n');
    // This route can be public, so the cause goes to the log alone.
    if (await store.isHealthy()) answer(response, 200, 'ok\n');
    else answer(response, 503, 'Unavailable\n');
  }

  return (request, response) => {
    route(request, response).catch((error: unknown) => {
      log.error({ err: error }, 'cannot answer a request');
      if (!response.headersSent) answer(response, 503, 'Unavailable\n');
    });
  };
}
