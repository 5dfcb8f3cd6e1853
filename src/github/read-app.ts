import { z } from 'zod';
import { readAll, readPage, type Client, type Page } from './client.js';
import { nullOnStatus } from './errors.js';
import { repositoryRef, time } from './shapes.js';

// All but `listRepositories` take the App's own client, not an installation's.

const installationShape = z.object({
  id: z.number(),
  created_at: time,
  updated_at: time.optional(),
  repository_selection: z.string().optional(),
  suspended_at: z.string().nullish(),
});
export type Installation = z.output<typeof installationShape>;

export async function fetchBotLogin(app: Client): Promise<string> {
  return `${z.object({ slug: z.string() }).parse((await app.apps.getAuthenticated()).data).slug}[bot]`;
}

export function listInstallations(app: Client): Promise<Installation[]> {
  return readAll(app, '/app/installations?per_page=100', z.array(installationShape));
}

export async function fetchInstallation(app: Client, id: number): Promise<Installation | null> {
  const response = await nullOnStatus([404], app.apps.getInstallation({ installation_id: id }));
  return response && installationShape.parse(response.data);
}

export async function findInstallation(
  app: Client,
  at: { owner: string; repo: string },
): Promise<Installation | null> {
  const response = await nullOnStatus([404], app.apps.getRepoInstallation(at));
  return response && installationShape.parse(response.data);
}

export function listRepositories(installation: Client): Promise<z.output<typeof repositoryRef>[]> {
  const page = z
    .object({ repositories: z.array(repositoryRef) })
    .transform(({ repositories }) => repositories);
  return readAll(installation, '/installation/repositories?per_page=100', page);
}

const deliveryShape = z.object({
  id: z.union([z.number(), z.bigint()]),
  guid: z.string(),
  delivered_at: time.transform(Date.parse),
  status_code: z.number(),
  redelivery: z.boolean().default(false),
});
export type Delivery = z.output<typeof deliveryShape>;

/** Newest first. */
export async function listDeliveries(app: Client, page: string | null): Promise<Page<Delivery>> {
  const route = page ?? '/app/hook/deliveries?per_page=100';
  return (
    (await nullOnStatus([404], readPage(app, route, z.array(deliveryShape)))) ?? { items: [], next: null }
  );
}

/** Asks GitHub to resend a delivery. It refuses those that are more than three days old. */
export async function redeliver(app: Client, { id }: Delivery): Promise<void> {
  await nullOnStatus(
    [400, 404, 422],
    app.request({ method: 'POST', url: `/app/hook/deliveries/${id}/attempts` }),
  );
}
