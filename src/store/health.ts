import { z } from 'zod';
import type { Clock } from '../clock.js';
import type { Database } from './database.js';
import { claimInterval } from './shared-values.js';

/** SQLite's names and PostgreSQL's numbers for the faults that no retry cures. */
const FAULTS = [
  {
    code: /^SQLITE_(?:CORRUPT|NOTADB)|^XX00[12]$/,
    cause: 'the store is corrupt: restore a backup',
    lasts: true,
  },
  { code: /^SQLITE_FULL|^53100$/, cause: "the store's disk is full", lasts: false },
  { code: /^SQLITE_IOERR|^58030$/, cause: "the store's disk is full or failing", lasts: false },
  { code: /^SQLITE_READONLY|^25006$/, cause: 'the store is read-only', lasts: false },
];
/** How long to report a fault. A nearly full disk can accept our small test write and still refuse a delivery. */
const UNHEALTHY_FOR_MS = 30_000;

const DELIVERY_TABLES = ['repositories', 'issues', 'jobs'] as const;

const coded = z.object({ code: z.string() });

/** Says whether the store can take deliveries, from a test write and from the faults that real work has met. */
export class StoreHealth {
  private fault: { cause: string; until: number } | null = null;

  constructor(
    private readonly now: Clock,
    private readonly onFault: (error: Error) => void,
  ) {}

  /** Call this with the error of every query that fails. */
  readonly observe = (error: unknown): void => {
    const code = coded.safeParse(error).data?.code ?? '';
    const known = FAULTS.find((fault) => fault.code.test(code));
    if (!known || this.fault?.until === Infinity) return;
    if (this.problem() !== known.cause) this.onFault(new Error(known.cause, { cause: error }));
    this.fault = { cause: known.cause, until: known.lasts ? Infinity : this.now() + UNHEALTHY_FOR_MS };
  };

  async check(db: Database): Promise<boolean> {
    try {
      for (const table of DELIVERY_TABLES) await db.selectFrom(table).selectAll().limit(1).execute();
      // It writes at most once a second, however often it is asked.
      await claimInterval(db, 'checked at', 1000, this.now());
      return this.problem() === null;
    } catch (error) {
      if (this.problem() === null) this.onFault(new Error('the store does not answer', { cause: error }));
      return false;
    }
  }

  private problem(): string | null {
    return this.fault && this.fault.until > this.now() ? this.fault.cause : null;
  }
}
