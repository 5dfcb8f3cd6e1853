import { setTimeout } from 'node:timers/promises';
import type { Gate } from '../github/client.js';
import { RetryLater } from '../github/errors.js';
import {
  blockInstallation,
  reserveSlot,
  countWrite,
  readInstallation,
  updateInstallation,
} from '../store/installations.js';
import type { Lane } from '../store/queue/job.js';
import type { Services } from './services.js';

/** The burst of writes that needs no pause. With one a second after it, a minute stays under GitHub's limit of 80. */
export const UNPACED_WRITES = 15;
/** Each running job reserves one write, so more reservations than this mean that the clock was set back. */
const MOST_BOOKED_WRITES = UNPACED_WRITES + 30;
/** Replicas' clocks differ a little. */
const CLOCK_SLACK_MS = 2000;
/** GitHub allows 500 writes an hour. Other work stops earlier, to leave the rest for new reports. */
const WRITES_AN_HOUR = { newReport: 490, other: 350 };
/** The share of the hourly API quota that only the live lane may use. */
export const LIVE_RESERVE = 0.2;

/** At the default write interval, 180 issues an hour after the first 40. GitHub allows 500 writes an hour in all. */
const WRITE_INTERVALS_PER_FOLLOW_UP = 20;
const UNPACED_FOLLOW_UPS = 40;

/**
 * Reserves the slot for one follow-up, or throws RetryLater. Follow-ups wait for all other writes, to keep new reports
 * fast.
 */
export async function takeFollowUpTurn(
  { store: { db }, app, clock }: Services,
  installation: number,
): Promise<void> {
  const limits = await readInstallation(db, installation);
  const intervalMs = WRITE_INTERVALS_PER_FOLLOW_UP * app.writeIntervalMs;
  const until = Math.max(
    limits.blocked_until,
    limits.background_blocked_until,
    limits.next_write_at + app.writeIntervalMs,
    limits.bulk_booked_to - UNPACED_FOLLOW_UPS * intervalMs,
  );
  if (until > clock()) throw new RetryLater('follow-ups are paced', until);
  await reserveSlot(db, installation, 'bulk_booked_to', intervalMs, clock());
}

export interface Urgency {
  lane: Lane;
  isNewReport(): Promise<boolean>;
}

/** One installation's rate limits, kept in the store so that all replicas honour them. */
export function rateGate(
  { store: { db }, app, observer, clock, log }: Services,
  installation: number,
  { lane, isNewReport }: Urgency,
  stillHoldsJob: () => Promise<boolean>,
): Gate {
  return {
    async waitForTurn(isWrite) {
      const limits = await readInstallation(db, installation);
      const until = Math.max(limits.blocked_until, lane === 'live' ? 0 : limits.background_blocked_until);
      if (until > clock()) throw new RetryLater('rate limit', until);
      if (!isWrite) return;

      if (app.writeIntervalMs > 0) {
        const mayUseReserve = limits.writes_this_hour >= WRITES_AN_HOUR.other && (await isNewReport());
        const nextHour = await countWrite(
          db,
          installation,
          WRITES_AN_HOUR[mayUseReserve ? 'newReport' : 'other'],
          clock(),
        );
        if (nextHour !== null) throw new RetryLater("this hour's writes are spent", nextHour);
      }
      if (limits.next_write_at > clock() + MOST_BOOKED_WRITES * app.writeIntervalMs + CLOCK_SLACK_MS) {
        log.warn('the clock has stepped back, so the pacing of writes starts afresh');
        await updateInstallation(db, installation, { next_write_at: 0, bulk_booked_to: 0 });
      }
      const bookedUpTo = await reserveSlot(db, installation, 'next_write_at', app.writeIntervalMs, clock());
      const wait = bookedUpTo - UNPACED_WRITES * app.writeIntervalMs - clock();
      if (wait > 0) await setTimeout(wait);
      if (!(await stillHoldsJob())) throw new RetryLater('another replica has taken this job over', clock());
    },
    blockUntil: (time) => blockInstallation(db, installation, 'blocked_until', time),
    async observe(quota) {
      observer.sawQuota(installation, quota);
      if (quota.remaining === 0) await blockInstallation(db, installation, 'blocked_until', quota.resetAt);
      else if (quota.remaining < quota.limit * LIVE_RESERVE) {
        await blockInstallation(db, installation, 'background_blocked_until', quota.resetAt);
      }
    },
    countWrite: (method) => observer.wrote(method),
  };
}
