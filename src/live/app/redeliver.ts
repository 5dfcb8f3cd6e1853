import type { Page } from '../../github/client.js';
import { listDeliveries, redeliver, type Delivery } from '../../github/read-app.js';
import { putSharedValueOnce, putSharedValue } from '../../store/shared-values.js';
import { newJob } from '../../store/queue/job.js';
import type { AppHost } from './app-host.js';
import { withRetries } from '../../github/retry.js';

const CURSOR_KEY = 'deliveries read up to';
/** This is high because our own writes cause deliveries too, so a large group makes thousands in minutes. */
const MOST_PAGES = 500;
/** How many deliveries one pass resends. Every pass rereads the list, so later passes resend more if it is long. */
const REDELIVERIES = { perPass: 40, perListed: 0.1 };
/** How far to read behind the cursor, because a delivery can appear in GitHub's list late. */
const OVERLAP_MS = 60_000;
/** Long enough for the list to show how a pass went. */
const BETWEEN_PASSES_MS = 3000;
const REJECTED_STATUSES = [400, 413];

/** Asks GitHub to resend failed deliveries. A catch-up's listing is not enough: it shows no deletions or reopenings. */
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
  // If even the last resent delivery failed, we are probably unreachable, so each catch-up tries only one.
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

/**
 * A delivery that we rejected as malformed or too large would be rejected again. Any other failure may be temporary.
 */
function shouldRedeliver({ status_code }: Delivery): boolean {
  return !(status_code >= 200 && status_code < 300) && !REJECTED_STATUSES.includes(status_code);
}
