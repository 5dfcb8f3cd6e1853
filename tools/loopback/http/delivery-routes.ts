import type { Attempt } from '../webhooks.js';
import { requireApp } from './credentials.js';
import { refuse, type Routes } from './exchange.js';

const PAGE_SIZE = 100;

function attemptJson({ id, delivery, status, at, isRepeat }: Attempt): unknown {
  return {
    id,
    guid: delivery.id,
    delivered_at: new Date(at).toISOString(),
    redelivery: isRepeat,
    duration: 0,
    status: status === 0 ? 'failed to connect to host' : String(status),
    status_code: status,
    event: delivery.event,
    action: delivery.payload.action ?? null,
    installation_id: null,
    repository_id: null,
  };
}

export const deliveryRoutes: Routes = {
  'GET /app/hook/deliveries': (request) => {
    requireApp(request);
    const { attempts } = request.world.webhooks;
    const end = Number(request.url.searchParams.get('cursor') ?? attempts.length);
    const start = Math.max(0, end - PAGE_SIZE);
    const next = new URL(request.url);
    next.searchParams.set('cursor', String(start));
    const body = attempts.slice(start, end).reverse().map(attemptJson);
    return { status: 200, body, headers: start > 0 ? { link: `<${next.href}>; rel="next"` } : undefined };
  },

  'POST /app/hook/deliveries/{delivery_id}/attempts': (request) => {
    requireApp(request);
    const { webhooks } = request.world;
    const { delivery } =
      webhooks.attempts[Number(request.params.delivery_id) - 1] ?? refuse(404, 'Not Found');
    void webhooks.send(delivery);
    return { status: 202, body: {} };
  },
};
