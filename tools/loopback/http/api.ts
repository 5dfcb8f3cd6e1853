import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { checkWorkflowToken } from '../actions/token.js';
import { replyViolations, requestViolations } from '../conformance/check.js';
import type { World } from '../state/world.js';
import { tokenOwner, withinRateLimit } from './credentials.js';
import { failure, Refusal, type ApiRequest, type Reply } from './exchange.js';
import { answerQuery, GRAPHQL_PATH, GRAPHQL_ROUTE, queryViolations } from './graphql.js';
import type { Replica } from './replica.js';
import { findRoute, type Routed } from './router.js';

export interface Call {
  method: string;
  /** As Octokit writes it: `POST /repos/{owner}/{repo}/issues/{issue_number}/comments`. */
  route: string;
  /** With its query, without `/api/v3`. */
  path: string;
  params: Record<string, string>;
  body: unknown;
  /** The id of the installation whose token came with it. */
  installation: number | undefined;
  /** When it arrived, in real milliseconds. */
  at: number;
  /** 0 until it is answered. A lost reply keeps the status that it would have had. */
  status: number;
  fault?: Fault;
}

/**
 * Refuse the call (with more `fields` in the reply), answer with a proxy's HTML 404, answer as things stood a moment
 * ago, never answer it, or carry it out and then cut the connection.
 */
export type Fault =
  | { status: number; headers?: Record<string, string>; message?: string; fields?: object }
  | 'proxy-page'
  | 'stale'
  | 'hang'
  | 'lose-reply';

/** Runs before each call is carried out, which waits for it. */
export type FaultHook = (call: Call) => Fault | undefined | Promise<Fault | undefined>;

export interface ApiContext {
  world: World;
  replica: Replica;
  calls: Call[];
  fault: FaultHook;
  /** Where to note departures from GitHub's description; undefined switches the check off. */
  violations: string[] | undefined;
}

export const API_PREFIX = '/api/v3';

export async function serveApi(
  context: ApiContext,
  incoming: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { world, replica, calls, violations } = context;
  const { method = 'GET', headers } = incoming;
  const url = new URL(incoming.url ?? '', world.web);
  const isQuery = method === 'POST' && url.pathname === GRAPHQL_PATH;
  const path = isQuery ? '/graphql' : url.pathname.slice(API_PREFIX.length);
  const routed: Routed | undefined = isQuery
    ? { route: GRAPHQL_ROUTE, params: {}, handle: answerQuery }
    : findRoute(world, method, path);
  if (!routed) {
    violations?.push(`${method} ${path}: the loopback has no such route`);
    return send(response, failure(404, 'Not Found'));
  }

  const { route, params } = routed;
  const body = parseBody(await text(incoming));
  const installation = tokenOwner(world, headers.authorization);
  const call: Call = {
    method,
    route,
    path: path + url.search,
    params,
    body,
    installation: installation?.id,
    at: Date.now(),
    status: 0,
  };
  calls.push(call);
  violations?.push(
    ...(isQuery
      ? queryViolations(body)
      : requestViolations(route, { params, query: url.searchParams, body })),
  );

  const fault = await context.fault(call);
  if (fault) call.fault = fault;
  if (fault === 'hang') return;
  if (fault === 'proxy-page') {
    call.status = 404;
    return void response.writeHead(404, { 'content-type': 'text/html' }).end('<h1>404 Not Found</h1>');
  }
  if (typeof fault === 'object') {
    call.status = fault.status;
    return send(response, {
      ...failure(fault.status, fault.message ?? 'Injected fault', fault.fields),
      headers: fault.headers,
    });
  }

  const stale = fault === 'stale' ? replica.staleReply(route, call.path) : undefined;
  if (stale) {
    call.status = stale.status;
    return send(response, stale);
  }
  if (fault === 'stale') delete call.fault;

  const answer = (): Reply => carryOut(routed, method, { world, params, url, headers, body, installation });
  // GraphQL has a rate limit of its own.
  const reply = installation && !isQuery ? withinRateLimit(installation, answer) : answer();
  call.status = reply.status;
  replica.note(route, call.path, reply);
  if (!isQuery) violations?.push(...replyViolations(route, reply));
  if (fault === 'lose-reply') response.destroy();
  else send(response, reply);
}

function parseBody(raw: string): unknown {
  try {
    return raw ? JSON.parse(raw) : undefined;
  } catch {
    return raw;
  }
}

function carryOut({ handle, route }: Routed, method: string, request: ApiRequest): Reply {
  try {
    checkWorkflowToken(route, request);
    return handle(request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A client would repeat a write as a GET after 301, so GitHub redirects writes with 307.
    return error.reply.status === 301 && method !== 'GET' ? { ...error.reply, status: 307 } : error.reply;
  }
}

function send(response: ServerResponse, { status, body, headers }: Reply): void {
  const type = body === undefined ? {} : { 'content-type': 'application/json; charset=utf-8' };
  response.writeHead(status, { ...type, ...headers });
  response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
}
