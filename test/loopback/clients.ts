import { Octokit } from '@octokit/rest';
import { sign } from 'node:crypto';
import type { GitHub, Installation } from '../../tools/loopback/index.js';

const quiet = { debug() {}, info() {}, warn() {}, error() {} };

export function client(github: GitHub, auth?: string) {
  return new Octokit({ baseUrl: github.apiUrl, auth, log: quiet });
}

export function jwt(github: GitHub, claims = {}, key = github.app.privateKey) {
  const now = Math.floor(Date.now() / 1000);
  const parts = [
    { alg: 'RS256', typ: 'JWT' },
    { iss: github.app.id, iat: now - 30, exp: now + 570, ...claims },
  ];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${sign('RSA-SHA256', Buffer.from(signed), key).toString('base64url')}`;
}

export async function installationClient(github: GitHub, { id }: Installation) {
  const { data } = await client(github, jwt(github)).apps.createInstallationAccessToken({
    installation_id: id,
  });
  return client(github, data.token);
}

export const statusOf = (call: Promise<{ status: number }>) =>
  call.then(
    ({ status }) => status,
    ({ status }) => status,
  );
