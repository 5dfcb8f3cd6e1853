import { readFileSync } from 'node:fs';
import { Octokit } from '@octokit/rest';
import { parse } from 'yaml';
import { z } from 'zod';
import { InputError } from '../../../files/input-error.js';
import { packageUrl } from '../../../package/files.js';
import { statusOf } from '../../../github/errors.js';
import type { Credentials } from './credentials.js';
import { webhookUrlOf } from './webhook-url.js';

const LOGIN = /^[\w-]{1,39}$/;
const CONVERSION_TIMEOUT_MS = 30_000;

const templateSchema = z.looseObject({ default_permissions: z.record(z.string(), z.string()) });
const conversionSchema = z.object({
  id: z.number(),
  html_url: z.url({ protocol: /^https?$/ }),
  pem: z.string(),
  webhook_secret: z.string().min(1),
});

export interface Answers {
  publicUrl: string;
  /** Empty for the user's own account. */
  organisation: string;
}

export interface Proposal {
  /** GitHub's page that takes the manifest. */
  action: string;
  /** JSON. */
  manifest: string;
  webhookUrl: string;
  permissions: Record<string, string>;
}

function githubUrl(env: NodeJS.ProcessEnv): string {
  return env.GHE_HOST ? `${env.GHE_PROTOCOL || 'https'}://${env.GHE_HOST}` : 'https://github.com';
}

/** app.yml, completed from the user's answers. Throws an InputError for an answer that GitHub would refuse. */
export function proposeApp(
  env: NodeJS.ProcessEnv,
  answers: Answers,
  redirectUrl: string,
  state: string,
): Proposal {
  const webhook = webhookUrlOf(answers.publicUrl, githubUrl(env));
  const { organisation } = answers;
  if (organisation && !LOGIN.test(organisation)) {
    throw new InputError('Give the organisation as it stands in its GitHub address, such as "acme".');
  }
  const template = templateSchema.parse(parse(readFileSync(packageUrl('app.yml'), 'utf8')));
  const manifest = {
    url: webhook.origin,
    ...template,
    hook_attributes: { url: webhook.href },
    redirect_url: redirectUrl,
  };
  const owner = organisation && `/organizations/${organisation}`;
  return {
    action: `${githubUrl(env)}${owner}/settings/apps/new?state=${state}`,
    manifest: JSON.stringify(manifest),
    webhookUrl: webhook.href,
    permissions: template.default_permissions,
  };
}

/** Does not quote the error, because the reply could be a proxy's whole HTML page. */
function explainFailedExchange(error: unknown): string {
  const status = statusOf(error);
  if (status === 404 || status === 422)
    return 'GitHub does not know this code: it lasts an hour and works once. If GitHub did create the App, delete it there and start over from the link in the terminal.';
  const wasAnswered = error instanceof Error && 'response' in error && error.response !== undefined;
  const trouble = wasAnswered ? `GitHub answered with status ${status}` : 'GitHub could not be reached';
  return `${trouble}. Reload this page to try again.`;
}

/** Trades the code that GitHub sent the user back with for the new App's credentials. */
export async function exchangeCode(
  env: NodeJS.ProcessEnv,
  code: string,
): Promise<{ credentials: Credentials; installUrl: string }> {
  const ignore = (): void => undefined;
  const octokit = new Octokit({
    baseUrl: env.GHE_HOST ? `${githubUrl(env)}/api/v3` : undefined,
    // Octokit would print the URL of a failed request, and the code in it is as good as the key.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  const request = { signal: AbortSignal.timeout(CONVERSION_TIMEOUT_MS) };
  const reply = await octokit.apps.createFromManifest({ code, request }).catch((error: unknown) => {
    throw new Error(explainFailedExchange(error));
  });
  const app = conversionSchema.safeParse(reply.data).data;
  if (!app) throw new Error('The answer did not hold the credentials of an App. A proxy may be in the way.');
  return {
    credentials: { appId: app.id, privateKey: app.pem, webhookSecret: app.webhook_secret },
    installUrl: `${app.html_url}/installations/new`,
  };
}
