import { listDeliveries, listInstallations, redeliver, type Delivery } from '../github/read-app.js';
import { knownInstallationIds } from '../store/installations.js';
import { markOnce, setMark } from '../store/marks.js';
import { newJob } from '../store/queue/job.js';
import type { JobContext } from './context.js';

const REDELIVERY_MARK = 'deliveries read up to';
const MOST_PAGES = 50;
const MOST_REDELIVERIES = 200;
/** A delivery can enter GitHub's list a while after its time. */
const OVERLAP_MS = 60_000;

/** Finds what was missed: it has every installation compared with GitHub, and failed deliveries sent again. */
export async function sweep(context: JobContext): Promise<void> {
  const { db, queue } = context.store;
  const listed = (await listInstallations(context.appClient)).map((installation) => installation.id);
  const installations = new Set([...listed, ...(await knownInstallationIds(db))]);
  await queue.add([...installations].map((id) => newJob(id, { type: 'sync' })));
  await redeliverFailed(context);
}

/** Listings show what changed, but not what was deleted or reopened. Only the deliveries do. */
async function redeliverFailed({ appClient, store: { db } }: JobContext): Promise<void> {
  const since = (await markOnce(db, REDELIVERY_MARK, Date.now())) - OVERLAP_MS;
  const deliveries: Delivery[] = [];
  let next: string | null = null;
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const page = await listDeliveries(appClient, next);
    const recent = page.items.filter((delivery) => delivery.delivered_at >= since);
    deliveries.push(...recent);
    next = page.next;
    if (!next || recent.length < page.items.length) break;
  }

  const seen = new Set(deliveries.filter((delivery) => !isWorthRepeating(delivery)).map((delivery) => delivery.guid));
  const failed = deliveries.filter(({ guid }) => !seen.has(guid) && seen.add(guid));
  const batch = failed.reverse().slice(0, MOST_REDELIVERIES);
  for (const delivery of batch) await redeliver(appClient, delivery);
  const readUpTo = failed[MOST_REDELIVERIES] ?? deliveries[0];
  if (readUpTo) await setMark(db, REDELIVERY_MARK, readUpTo.delivered_at);
}

/** No answer, or a fault on our side. One that we refused would be refused again. */
function isWorthRepeating({ status_code }: Delivery): boolean {
  return status_code === 0 || status_code >= 500;
}
