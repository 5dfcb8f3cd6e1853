import { appJson, installationJson, repositoryJson } from '../json/accounts.js';
import type { Installation } from '../state/installation.js';
import { issueToken, requireApp, requireInstallation } from './credentials.js';
import { refuse, type ApiRequest, type Routes } from './exchange.js';
import { page } from './listing.js';
import { namedRepository } from './lookup.js';

const TOKEN_LIFE_MS = 3_600_000;

function findInstallation(request: ApiRequest): Installation {
  requireApp(request);
  const wanted = Number(request.params.installation_id);
  return request.world.installations.find(({ id }) => id === wanted) ?? refuse(404, 'Not Found');
}

export const appRoutes: Routes = {
  'GET /app': (request) => {
    requireApp(request);
    return { status: 200, body: appJson(request.world) };
  },

  'GET /app/installations': (request) => {
    requireApp(request);
    return page(request, request.world.installations, installationJson);
  },

  'GET /app/installations/{installation_id}': (request) => ({
    status: 200,
    body: installationJson(findInstallation(request)),
  }),

  'POST /app/installations/{installation_id}/access_tokens': (request) => {
    const installation = findInstallation(request);
    if (installation.suspendedAt) refuse(403, 'This installation has been suspended');
    const body = {
      token: issueToken(installation),
      expires_at: new Date(Date.now() + TOKEN_LIFE_MS).toISOString(),
      permissions: request.world.app.permissions,
      repository_selection: 'selected',
    };
    return { status: 201, body };
  },

  'GET /installation/repositories': (request) => {
    const { repositories } = requireInstallation(request);
    const reply = page(request, repositories, repositoryJson);
    return { ...reply, body: { total_count: repositories.length, repositories: reply.body } };
  },

  'GET /repos/{owner}/{repo}/installation': (request) => {
    requireApp(request);
    const installation = namedRepository(request).installation ?? refuse(404, 'Not Found');
    return { status: 200, body: installationJson(installation) };
  },

  'POST /app-manifests/{code}/conversions': ({ world, params }) => {
    if (!world.manifestCodes.delete(params.code ?? '')) refuse(404, 'Not Found');
    const secrets = {
      client_id: 'loopback-client',
      client_secret: 'loopback-client-secret',
      webhook_secret: world.app.webhookSecret,
      pem: world.app.privateKey,
    };
    return { status: 201, body: { ...appJson(world), ...secrets } };
  },
};
