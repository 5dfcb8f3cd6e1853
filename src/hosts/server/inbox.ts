import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../../clock.js';
import type { Intake, Notice } from '../../store/intake.js';

/** GitHub waits ten seconds for an answer. A batch that takes this long fails, and no longer holds up the next. */
const DEADLINE_MS = 8000;

/** Stores deliveries before they are answered. Those that arrive together share one write to disk. */
export class Inbox {
  private batch: { notices: Notice[]; stored: Promise<void> } | null = null;
  private previous: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly intake: Intake,
    private readonly clock: Clock,
    private readonly onStored: (count: number) => void,
  ) {}

  /** Resolves once the notice is durable. */
  async accept(notice: Notice): Promise<void> {
    this.batch ??= this.openBatch();
    this.batch.notices.push(notice);
    await this.batch.stored;
  }

  private openBatch(): { notices: Notice[]; stored: Promise<void> } {
    const notices: Notice[] = [];
    const write = async (): Promise<void> => {
      await setImmediate();
      this.batch = null;
      await this.intake.add(notices, this.clock());
      this.onStored(notices.length);
    };
    const stored = withDeadline(this.previous.then(write));
    this.previous = stored.catch(() => undefined);
    return { notices, stored };
  }
}

function withDeadline(work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('the store did not answer in time')), DEADLINE_MS);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
