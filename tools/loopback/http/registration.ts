import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import type { World } from '../state/world.js';

export const REGISTRATION_PAGE = /^(\/organizations\/[^/]+)?\/settings\/apps\/new\b/;

const manifestSchema = z.object({
  url: z.url(),
  redirect_url: z.url(),
  hook_attributes: z.object({ url: z.url() }),
});

/** The page that takes an App's manifest, as if its visitor pressed "Create GitHub App" at once. */
export async function serveRegistration(
  world: World,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const form = new URLSearchParams(await text(request));
  const manifest = manifestSchema.safeParse(JSON.parse(form.get('manifest') ?? '{}'));
  if (!manifest.success) return void response.writeHead(422).end(z.prettifyError(manifest.error));

  const code = randomUUID();
  world.manifestCodes.add(code);
  const location = new URL(manifest.data.redirect_url);
  location.searchParams.set('code', code);
  const state = new URL(request.url ?? '', world.web).searchParams.get('state');
  if (state) location.searchParams.set('state', state);
  response.writeHead(302, { location: location.href }).end();
}
