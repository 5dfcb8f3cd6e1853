import type { Page } from '../../github/client.js';
import { listDeliveries, redeliver, type Delivery } from '../../github/read-app.js';
import { putSharedValueOnce, putSharedValue } from '../../store/shared-values.js';
import { newJob } from '../../store/queue/job.js';
import type { AppHost } from './app-host.js';
import { withRetries } from '../../github/retry.js';

const CURSOR_KEY = 'deliveries read up to';
/** Our own writes are delivered too, so a flood makes thousands of deliveries in minutes. */
const MOST_PAGES = 500;
/** Each pass reads the list anew, so once a first pass has got through, a longer list earns more. */
const REDELIVERIES = { perPass: 40, perListed: 0.1 };
/** A delivery can enter GitHub's list a while after its time. */
const OVERLAP_MS = 60_000;
/** Long enough for the list to show how a pass went. */
const BETWEEN_PASSES_MS = 3000;
const REJECTED_STATUSES = [400, 413];

/** Has failed deliveries sent again. Listings show what changed, but not what was deleted or reopened. Only the deliveries do. */
export async function redeliverFailed(
  { appClient, clock, log, store: { db, queue } }: AppHost,
  isFollowUp: boolean,
): Promise<void> {
  const isShortWait = (until: number): boolean => until - clock() < 5000;
  const since = (await putSharedValueOnce(db, CURSOR_KEY, clock())) - OVERLAP_MS;
  const deliveries: Delivery[] = [];
  let next: string | null = null;
  for (let pages = 1; ; pages++) {
    const page: Page<Delivery> = await withRetries(() => listDeliveries(appClient, next), clock, isShortWait);
    const recent = page.items.filter((delivery) => delivery.delivered_at >= since);
    deliveries.push(...recent);
    next = page.next;
    if (!next || recent.length < page.items.length) break;
    if (pages < MOST_PAGES) continue;
    log.warn(
      { read: deliveries.length },
      'too many deliveries to check: older ones that failed are not sent again',
    );
    break;
  }

  const seen = new Set(
    deliveries.filter((delivery) => !shouldRedeliver(delivery)).map((delivery) => delivery.guid),
  );
  const failed = deliveries.filter(({ guid }) => !seen.has(guid) && seen.add(guid));
  // While even a repeated delivery fails, each catch-up tries only one.
  const [latest] = deliveries;
  const isUnreachable = latest !== undefined && latest.redelivery && shouldRedeliver(latest);
  if (isUnreachable && isFollowUp)
    return log.warn(
      { status: latest.status_code, waiting: failed.length },
      "GitHub's deliveries do not reach us",
    );
  const most = Math.max(REDELIVERIES.perPass, isFollowUp ? deliveries.length * REDELIVERIES.perListed : 0);
  for (const delivery of failed.reverse().splice(0, isUnreachable ? 1 : most)) {
    await withRetries(() => redeliver(appClient, delivery), clock, isShortWait);
  }
  const readUpTo = failed[0] ?? latest;
  if (readUpTo) await putSharedValue(db, CURSOR_KEY, readUpTo.delivered_at);
  if (failed.length > 0)
    await queue.add([newJob(0, { type: 'redeliver', isFollowUp: true }, clock())], BETWEEN_PASSES_MS);
}

/** One that we refused would be refused again. Any other failure is ours to retry, or a tunnel's or a proxy's answer. */
function shouldRedeliver({ status_code }: Delivery): boolean {
  return !(status_code >= 200 && status_code < 300) && !REJECTED_STATUSES.includes(status_code);
}
