import { Octokit } from '@octokit/rest';
import type { Logger } from 'pino';
import { Probot, ProbotOctokit } from 'probot';
import { z } from 'zod';
import type { Client } from '../../github/client.js';
import { nonApiResponse, statusOf, Uninstalled } from '../../github/errors.js';
import { fetchBotLogin } from '../../github/read-app.js';
import type { App } from '../../queue/services.js';
import type { Config } from './config.js';
import type { Credentials } from './setup/credentials.js';

type Auth = (request: { type: string }) => Promise<unknown>;

const authentication = z.object({ token: z.string() });

/** Probot asks for a new client with every delivery, which is slow. We never use them, so all get the same blank one. */
function withOneClientForDeliveries({ auth }: { auth: Auth }): { auth: Auth } {
  const blank = Promise.resolve(new Octokit());
  return { auth: (request) => (request.type === 'event-octokit' ? blank : auth(request)) };
}

/** It drops Probot's own plugins, which only API calls need. */
class TokenOnlyOctokit extends ProbotOctokit {
  static override plugins = [withOneClientForDeliveries];
}

/** Probot verifies deliveries and mints tokens. It makes no other call: its retries could post twice. */
export function createProbot(
  { appId, privateKey, webhookSecret }: Credentials,
  config: Config,
  log: Logger,
): Probot {
  const timedFetch: typeof fetch = (url, options) =>
    fetch(url, { ...options, signal: AbortSignal.timeout(config.timeoutMs) });
  return new Probot({
    appId,
    privateKey,
    secret: webhookSecret,
    baseUrl: config.apiUrl,
    log,
    request: { fetch: timedFetch },
    Octokit: TokenOnlyOctokit.defaults((options: { auth: { request: Client['request'] } }) => ({
      ...options,
      // Asked for a token directly, Probot would otherwise go to github.com whatever its baseUrl.
      auth: { ...options.auth, request: options.auth.request.defaults({ baseUrl: config.apiUrl }) },
    })),
  });
}

export interface KnownApp extends App {
  /** The App's bot login, or null until it has been fetched. */
  knownBotLogin: string | null;
}

export function createApp(probot: Probot, { apiUrl, webUrl, timeoutMs, writeIntervalMs }: Config): KnownApp {
  const app: KnownApp = {
    apiUrl,
    webUrl,
    timeoutMs,
    writeIntervalMs,
    knownBotLogin: null,
    async botLogin(client) {
      return (app.knownBotLogin ??= await fetchBotLogin(client));
    },
    async token(installationId, refresh) {
      const request =
        installationId === 0 ? { type: 'app' } : { type: 'installation', installationId, refresh };
      try {
        return authentication.parse(await (await probot.auth()).auth(request)).token;
      } catch (error) {
        // Wrap the 404, or the caller would take it to mean that the thing it asked for does not exist.
        if (statusOf(error) !== 404) throw error;
        throw nonApiResponse(error) ?? new Uninstalled('the App is no longer installed', { cause: error });
      }
    },
  };
  return app;
}
