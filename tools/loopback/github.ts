import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { deliveryViolations } from './conformance/check.js';
import { fetchDescriptions } from './conformance/published.js';
import { LOG_STORAGE_PREFIX, serveLogStorage } from './http/actions-routes.js';
import { API_PREFIX, serveApi, type Call, type Fault, type FaultHook } from './http/api.js';
import { ATTACHMENT_PREFIX, Attachments } from './http/attachments.js';
import { serveRawGist } from './http/gist-routes.js';
import { GRAPHQL_PATH } from './http/graphql.js';
import { REGISTRATION_PAGE, serveRegistration } from './http/registration.js';
import { Replica } from './http/replica.js';
import type { App } from './state/app.js';
import type { Clock } from './state/clock.js';
import { GIST_PREFIX } from './state/gists.js';
import { Installation } from './state/installation.js';
import { Repository } from './state/repository.js';
import { World } from './state/world.js';
import { Webhooks } from './webhooks.js';

export interface GitHubOptions {
  /** Check requests, replies and deliveries against GitHub's published descriptions. On by default. */
  check?: boolean;
}

export async function startGitHub({ check = true }: GitHubOptions = {}): Promise<GitHub> {
  // Not at the first request, which would time out meanwhile.
  if (check) fetchDescriptions();
  // Idle connections stay open: closing one just as a client reuses it would be a fault nobody asked for.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return new GitHub(server, check);
}

/** A stateful stand-in for GitHub on the loopback interface. */
export class GitHub {
  /** `http://127.0.0.1:PORT`. */
  readonly url: string;
  readonly apiUrl: string;
  readonly app: App;
  readonly listings: World['listings'];
  readonly clock: Clock;
  readonly graphql: World['graphql'];
  readonly webhooks: Webhooks;
  readonly attachments: Attachments;
  readonly actions: World['actions'];
  readonly gists: World['gists'];
  /** Every API call, in order of arrival. Empty it to count from a known point. */
  readonly calls: Call[] = [];
  /** Departures from GitHub's descriptions, and the loopback's own errors. Tests expect none. */
  readonly violations: string[] = [];
  readonly replica = new Replica();
  fault: FaultHook | undefined;
  private readonly plannedFaults: { route: string | RegExp; fault: Fault }[] = [];
  private readonly world: World;

  constructor(
    private readonly server: Server,
    private readonly check: boolean,
  ) {
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.webhooks = new Webhooks((delivery) => {
      if (check) this.violations.push(...deliveryViolations(delivery));
    });
    this.world = new World(this.url, this.webhooks);
    this.apiUrl = this.world.api;
    this.app = this.world.app;
    this.listings = this.world.listings;
    this.clock = this.world.clock;
    this.graphql = this.world.graphql;
    this.attachments = new Attachments(this.world);
    this.actions = this.world.actions;
    this.gists = this.world.gists;
    this.webhooks.secret = this.app.webhookSecret;
    server.on('request', (request, response) => {
      this.serve(request, response).catch((error: unknown) => {
        // A client that is killed halfway through its request is nobody's mistake.
        if (!request.errored) this.violations.push(`${request.method} ${request.url}: ${String(error)}`);
        response.destroy();
      });
    });
  }

  /** The variables that make a Probot app the App of this GitHub. */
  get env(): Record<'APP_ID' | 'PRIVATE_KEY' | 'WEBHOOK_SECRET' | 'GHE_HOST' | 'GHE_PROTOCOL', string> {
    return {
      APP_ID: String(this.app.id),
      PRIVATE_KEY: this.app.privateKey,
      WEBHOOK_SECRET: this.app.webhookSecret,
      GHE_HOST: new URL(this.url).host,
      GHE_PROTOCOL: 'http',
    };
  }

  get repositories(): Repository[] {
    return this.world.repositories;
  }

  /** The calls that tried to change a repository. */
  get writes(): Call[] {
    return this.calls.filter(({ method, route }) => method !== 'GET' && route.includes(' /repos/'));
  }

  /** Until the App is installed on it, what happens there is history: nothing is delivered. */
  createRepository(fullName: string, { isPrivate = false } = {}): Repository {
    const [owner, name] = fullName.split('/');
    if (!owner || !name) throw new Error(`Expected OWNER/NAME, not "${fullName}"`);
    return new Repository(this.world, owner, name, isPrivate);
  }

  /** Installs the App on the first repository's owner. */
  install(first: Repository, ...others: Repository[]): Installation {
    return new Installation(this.world, first.owner, [first, ...others]);
  }

  /** Spoils the next calls to a route, given whole (see `Call.route`) or as a pattern. */
  failNext(route: string | RegExp, fault: Fault, times = 1): void {
    for (let count = 0; count < times; count++) this.plannedFaults.push({ route, fault });
  }

  async stop(): Promise<void> {
    this.webhooks.hold();
    this.server.close().closeAllConnections();
    await Promise.all([once(this.server, 'close'), this.webhooks.sent()]);
  }

  private chooseFault(call: Call): ReturnType<FaultHook> {
    const index = this.plannedFaults.findIndex(({ route }) =>
      typeof route === 'string' ? route === call.route : route.test(call.route),
    );
    return index < 0 ? this.fault?.(call) : this.plannedFaults.splice(index, 1)[0]?.fault;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '' } = request;
    const { world, calls } = this;
    if (url.startsWith(API_PREFIX) || url === GRAPHQL_PATH) {
      const violations = this.check ? this.violations : undefined;
      return serveApi(
        { replica: this.replica, world, calls, violations, fault: (call) => this.chooseFault(call) },
        request,
        response,
      );
    }
    if (url.startsWith(ATTACHMENT_PREFIX)) return this.attachments.serve(request, response);
    if (url.startsWith(LOG_STORAGE_PREFIX)) return serveLogStorage(world, request, response);
    if (url.startsWith(GIST_PREFIX)) return serveRawGist(world, request, response);
    if (REGISTRATION_PAGE.test(url)) return serveRegistration(world, request, response);
    response.writeHead(404).end();
  }
}
