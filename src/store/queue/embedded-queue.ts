import { sql } from 'kysely';
import type { Clock } from '../../clock.js';
import type { Database } from '../database.js';
import { byKey, canWait, jobSchema, laneOf, type Job, type Lane } from './job.js';
import { inChunks, type Claim, type Queue } from './queue.js';

/** A table in the store's own file. Each key has at most one waiting and one running row. */
export class EmbeddedQueue implements Queue {
  private lastTime = 0;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Requeues the jobs that a dead process left running. Only the process that holds the store's lock may call this. */
  async recover(): Promise<void> {
    await sql`update or replace jobs set is_running = 0, crashes = crashes + 1 where is_running = 1`.execute(
      this.db,
    );
    const newest = this.db
      .selectFrom('jobs')
      .select(sql<number | null>`max(json_extract(job, '$.queuedAt'))`.as('time'));
    this.lastTime = (await newest.executeTakeFirstOrThrow()).time ?? 0;
  }

  /** Returns the time. If the clock was set back, it moves the waiting jobs back too, so that none waits longer. */
  private async now(): Promise<number> {
    const now = this.clock();
    const step = this.lastTime - now;
    this.lastTime = now;
    if (step > 0)
      await this.db
        .updateTable('jobs')
        .set({ run_at: sql`run_at - ${step}` })
        .execute();
    return now;
  }

  async add(jobs: Job[], delayMs = 0): Promise<void> {
    const now = await this.now();
    const rows = byKey(jobs).map(([key, job]) => ({
      key,
      is_running: 0,
      installation_id: job.installation,
      lane: laneOf(job),
      can_wait: Number(canWait(job)),
      run_at: now + delayMs,
      job: JSON.stringify(job),
      crashes: 0,
    }));
    for (const chunk of inChunks(rows)) {
      await this.db
        .insertInto('jobs')
        .values(chunk)
        .onConflict((conflict) =>
          conflict.columns(['key', 'is_running']).doUpdateSet({
            run_at: sql`min(run_at, excluded.run_at)`,
            can_wait: sql`min(can_wait, excluded.can_wait)`,
          }),
        )
        .execute();
    }
  }

  async claim(lane: Lane, exceptInstallations: number[]): Promise<Claim | null> {
    const next = await this.db
      .selectFrom('jobs as waiting')
      .select(['key', 'job', 'crashes'])
      .where('is_running', '=', 0)
      .where('lane', '=', lane)
      .where('run_at', '<=', await this.now())
      .where(
        sql<boolean>`installation_id not in (select value from json_each(${JSON.stringify(exceptInstallations)}))`,
      )
      .where(sql<boolean>`not exists (select 1 from jobs where key = waiting.key and is_running = 1)`)
      .orderBy('can_wait')
      .orderBy('run_at')
      .limit(1)
      .executeTakeFirst();
    if (!next) return null;

    await this.db.updateTable('jobs').set({ is_running: 1 }).where('key', '=', next.key).execute();
    return {
      job: jobSchema.parse(JSON.parse(next.job)),
      crashes: next.crashes,
      renew: () => Promise.resolve(true),
      finish: async () => {
        await this.db.deleteFrom('jobs').where('key', '=', next.key).where('is_running', '=', 1).execute();
      },
    };
  }

  measure(): Promise<{ depth: number; oldestQueuedAt: number | null }> {
    return this.db
      .selectFrom('jobs')
      .select([
        sql<number>`count(*)`.as('depth'),
        sql<number | null>`min(json_extract(job, '$.queuedAt'))`.as('oldestQueuedAt'),
      ])
      .executeTakeFirstOrThrow();
  }
}
