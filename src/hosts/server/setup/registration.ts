import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { InputError } from '../../../files/input-error.js';
import type { Html } from '../../../report/html.js';
import { credentialVariables, type Credentials } from './credentials.js';
import { checkEnvFileIsWritable, saveToEnvFile } from './env-file.js';
import { exchangeCode, proposeApp } from './manifest.js';
import { donePage, noticePage, questionsPage, reviewPage } from './pages.js';

const DEFAULT_HOST = 'localhost';
const DEFAULT_PORT = 3000;
const EVERY_INTERFACE = ['0.0.0.0', '::'];
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  'cache-control': 'no-store',
};

interface Flow {
  env: NodeJS.ProcessEnv;
  log: Logger;
  /** A secret that every step requires and only the terminal shows, because the port may already be public. */
  state: string;
  port: number;
  /** The exchange in progress. GitHub's code works only once, so a page reload must reuse this result. */
  finishing?: Promise<Step> | undefined;
}

interface Step {
  status: number;
  page: Html;
  credentials?: Credentials;
}

export interface Registration {
  credentials: Credentials;
  /** Serves the last page again if the user reloads it after the App has started. Returns whether it did. */
  answerReload?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

/** Leads the user through GitHub's manifest flow in a browser, and saves the result in `.env`. */
export async function registerApp(env: NodeJS.ProcessEnv, log: Logger): Promise<Registration> {
  checkEnvFileIsWritable();
  const server = createServer();
  const origin = await listen(server, env);
  const { port } = server.address() as AddressInfo;
  const flow = { env, log, port, state: randomBytes(16).toString('hex') };
  // A warning, so that it shows at any usual log level.
  log.warn(`No GitHub App is set up yet. To register one, open ${origin}/?state=${flow.state}`);

  const last = await new Promise<Required<Step>>((resolve) => {
    server.on('request', (request, response) => {
      void takeStep(flow, request)
        .catch((error: unknown) => failedStep(flow, error))
        .then(({ status, page, credentials }) => {
          response.writeHead(status, HEADERS).end(page.source);
          if (!credentials) return;
          if (response.closed) resolve({ status, page, credentials });
          else response.once('close', () => resolve({ status, page, credentials }));
        });
    });
  });
  server.close().closeAllConnections();
  await once(server, 'close');
  return {
    credentials: last.credentials,
    answerReload(request, response) {
      const [path, query] = (request.url ?? '').split('?');
      if (path !== '/registered' || !isSame(new URLSearchParams(query).get('state') ?? '', flow.state))
        return false;
      response.writeHead(last.status, HEADERS).end(last.page.source);
      return true;
    },
  };
}

async function listen(server: Server, env: NodeJS.ProcessEnv): Promise<string> {
  const host = env.HOST || DEFAULT_HOST;
  const port = env.PORT || DEFAULT_PORT;
  try {
    await once(server.listen(Number(port), host), 'listening');
  } catch (error) {
    throw new InputError(`cannot listen on HOST ${host}, PORT ${port}: ${messageOf(error)}`);
  }
  const name = EVERY_INTERFACE.includes(host) ? DEFAULT_HOST : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}

async function takeStep(flow: Flow, request: IncomingMessage): Promise<Step> {
  const protocol = request.headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
  const url = new URL(request.url ?? '/', `${protocol}://${request.headers.host}`);
  const field = (name: string): string => url.searchParams.get(name)?.trim() ?? '';
  if (!['/', '/review', '/registered'].includes(url.pathname)) return notSetUp(503);
  if (!isSame(field('state'), flow.state)) return notSetUp(403);
  if (url.pathname === '/registered') {
    return (flow.finishing ??= finish(flow, field('code')).catch((error: unknown) => {
      flow.finishing = undefined;
      throw error;
    }));
  }

  const answers = { publicUrl: field('url'), organisation: field('organisation') };
  if (url.pathname === '/') return { status: 200, page: questionsPage(flow.state, flow.port, answers, null) };
  try {
    return {
      status: 200,
      page: reviewPage(proposeApp(flow.env, answers, `${url.origin}/registered`, flow.state)),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { status: 400, page: questionsPage(flow.state, flow.port, answers, error.message) };
  }
}

async function finish({ env, log }: Flow, code: string): Promise<Step> {
  const { credentials, installUrl } = await exchangeCode(env, code);
  const variables = credentialVariables(credentials);
  const file = saveToEnvFile(variables);
  Object.assign(env, variables);
  log.info(`The App is registered, and its credentials are in ${file}. Install it at ${installUrl}`);
  return { status: 200, page: donePage(file, installUrl), credentials };
}

function notSetUp(status: number): Step {
  const text = 'To register its GitHub App, open the link that Faultline printed in the terminal.';
  return { status, page: noticePage('Faultline is not set up yet', text) };
}

function failedStep({ log }: Flow, error: unknown): Step {
  log.error(`Registration failed: ${messageOf(error)}`);
  return { status: 500, page: noticePage('Registration failed', messageOf(error)) };
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
