import { z } from 'zod';

const task = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('triage'),
    repository: z.number(),
    number: z.number(),
    /** Nobody is waiting for this one, so every other due job of its lane goes first. */
    canWait: z.boolean().optional(),
  }),
  z.object({
    type: z.enum(['settings', 'catch-up', 'backfill', 'index', 'rematch', 'follow-ups', 'summaries']),
    repository: z.number(),
  }),
  z.object({ type: z.enum(['sync', 'sweep']) }),
  z.object({ type: z.literal('redeliver'), isFollowUp: z.boolean().optional() }),
]);

export const jobSchema = z.object({
  task,
  /** 0 for work that belongs to the App as a whole. */
  installation: z.number(),
  delivery: z.string().nullable(),
  queuedAt: z.number(),
  failures: z.number(),
});

export type Task = z.output<typeof task>;

/** Says only where to look: no issue text ever enters the queue. */
export type Job = z.output<typeof jobSchema>;

export function newJob(
  installation: number,
  task: Task,
  queuedAt: number,
  delivery: string | null = null,
): Job {
  return { task, installation, delivery, queuedAt, failures: 0 };
}

/** Jobs with one key merge while they wait, and never run at the same time. */
export function keyOf({ task, installation }: Job): string {
  if (task.type === 'triage') return `triage:${task.repository}:${task.number}`;
  return `${task.type}:${'repository' in task ? task.repository : installation}`;
}

/** Each lane has its own workers, so that neither catching up nor indexing keeps a new issue waiting. */
export const LANES = ['live', 'upkeep', 'background'] as const;
export type Lane = (typeof LANES)[number];

const LANE_OF_TASK: Record<Task['type'], Lane> = {
  triage: 'live',
  settings: 'live',
  sweep: 'upkeep',
  redeliver: 'upkeep',
  sync: 'upkeep',
  'catch-up': 'upkeep',
  'follow-ups': 'upkeep',
  summaries: 'upkeep',
  backfill: 'background',
  index: 'background',
  rematch: 'background',
};

export function laneOf({ task }: Job): Lane {
  return LANE_OF_TASK[task.type];
}

export function canWait({ task }: Job): boolean {
  return task.type === 'triage' && task.canWait === true;
}

/** One job for each key, preferring the first that cannot wait. Sorted by key, so that two writers cannot deadlock. */
export function byKey(jobs: Job[]): [string, Job][] {
  const pressingFirst = jobs.toSorted((a, b) => Number(canWait(a)) - Number(canWait(b)));
  const keyed = new Map(pressingFirst.reverse().map((job) => [keyOf(job), job]));
  return [...keyed].sort(([a], [b]) => (a < b ? -1 : 1));
}
