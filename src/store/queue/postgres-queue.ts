import { sql } from 'kysely';
import { PgBoss } from 'pg-boss';
import type { Database } from '../database.js';
import { byKey, canWait, jobSchema, laneOf, LANES, type Job, type Lane } from './job.js';
import type { Claim, Queue } from './queue.js';

/** A job that is not renewed for this long goes to another replica at the next check. */
const HOLD_SECONDS = 20;
const CHECK_SECONDS = 5;
const YEAR_SECONDS = 365 * 24 * 3600;

export class PostgresQueue implements Queue {
  private constructor(
    private readonly boss: PgBoss,
    private readonly db: Database,
  ) {}

  static async open(url: string, db: Database, onError: (error: Error) => void): Promise<PostgresQueue> {
    const boss = new PgBoss({
      connectionString: url,
      connectionTimeoutMillis: 5000,
      max: 5,
      schedule: false,
      superviseIntervalSeconds: CHECK_SECONDS,
      monitorIntervalSeconds: CHECK_SECONDS,
    });
    await boss.on('error', onError).start();
    for (const lane of LANES) {
      // pg-boss retries only the jobs of dead replicas. The worker counts and spaces all other tries.
      await boss.createQueue(lane, {
        policy: 'stately',
        heartbeatSeconds: HOLD_SECONDS,
        expireInSeconds: 3600,
        retentionSeconds: YEAR_SECONDS,
        retryLimit: 1000,
      });
    }
    return new PostgresQueue(boss, db);
  }

  async add(jobs: Job[], delayMs = 0): Promise<void> {
    for (const lane of LANES) {
      const inserts = byKey(jobs.filter((job) => laneOf(job) === lane)).map(([key, job]) => ({
        data: job,
        singletonKey: key,
        priority: canWait(job) ? -1 : 0,
        group: { id: String(job.installation) },
        ...(delayMs > 0 && { startAfter: `${delayMs} milliseconds` }),
      }));
      if (inserts.length === 0) continue;
      const added = await this.boss.insert(lane, inserts, { returnId: true });
      if (added?.length === inserts.length) continue;
      for (const priority of new Set(inserts.map((insert) => insert.priority))) {
        const keys = inserts
          .filter((insert) => insert.priority === priority)
          .map((insert) => insert.singletonKey);
        await this.bringForward(lane, keys, delayMs, priority);
      }
    }
  }

  /**
   * pg-boss drops a new job if one with its key is waiting, even if that one is due later or has lower priority. This
   * moves the waiting one up. Locked rows are skipped, since they are already being started or moved.
   */
  private async bringForward(lane: Lane, keys: string[], delayMs: number, priority: number): Promise<void> {
    const due = sql`now() + ${delayMs} * interval '1 millisecond'`;
    await sql`
      update pgboss.job set start_after = least(start_after, ${due}), priority = greatest(priority, ${priority})
      where name = ${lane} and id in (
        select id from pgboss.job
        where name = ${lane} and singleton_key = any(${keys}) and state = 'created'
        and (start_after > ${due} or priority < ${priority})
        for update skip locked)`.execute(this.db);
  }

  async claim(lane: Lane, exceptInstallations: number[]): Promise<Claim | null> {
    const [held] = await this.boss.fetch(lane, { ignoreGroups: exceptInstallations.map(String) });
    if (!held) return null;
    const attempt = { id: held.id, retryCount: held.retryCount };
    return {
      job: jobSchema.parse(held.data),
      crashes: held.retryCount,
      renew: async () => (await this.boss.touch(lane, attempt)).affected > 0,
      finish: async () => {
        await this.boss.deleteJob(lane, attempt);
      },
    };
  }

  async measure(): Promise<{ depth: number; oldestQueuedAt: number | null }> {
    // pg-boss's own counts are cached, and have no age for delayed jobs.
    const { rows } = await sql<{ depth: number; oldestQueuedAt: number | null }>`
      select count(*) as depth, min((data ->> 'queuedAt')::bigint) as "oldestQueuedAt"
      from pgboss.job where name = any(${LANES}) and state <= 'active'`.execute(this.db);
    return rows[0] ?? { depth: 0, oldestQueuedAt: null };
  }

  close(): Promise<void> {
    return this.boss.stop({ graceful: false });
  }
}
