import { copyOf } from './copy-of.js';
import type { Cut } from './cut.js';

/** Stands where lines were left out. */
export const GAP = '[...]';

/** The shares of the room that go to the first lines, which name the versions, and to the last, where a run ends. */
const START_SHARE = 1 / 8;
const END_SHARE = 3 / 8;

/** Enough for a Python traceback above an error, and for a stack trace below it. */
const TRACE = { before: 40, after: 60 };
const NEIGHBOURS = { before: 3, after: 3 };
/** The lines on one side of an error take no more of the room than this, however long they are. */
const CONTEXT_SHARE = 1 / 64;

/** Why a line in the middle is kept. Each rank has its own share of the room, so a flood of one crowds out no other. */
const RANKS = {
  /** The first sight of an error that the catalogue knows. */
  known: { share: 1 / 8, context: TRACE, isError: true },
  /** Surely an error, or the name of a failing test. */
  error: { share: 3 / 16, context: TRACE, isError: true },
  /** Perhaps an error. */
  hint: { share: 3 / 32, context: { before: 6, after: 12 }, isError: true },
  /** No error, but it names a version, say. */
  detail: { share: 1 / 16, context: { before: 1, after: 1 }, isError: false },
  /** It changes how other lines are read, as a code fence does. */
  mark: { share: 1 / 32, context: { before: 0, after: 0 }, isError: false },
};
export type Rank = keyof typeof RANKS;

export interface Rating {
  rank: Rank;
  /** Of the lines with one key, only the first is kept. Null keeps each. */
  key: string | null;
}

export interface SieveOptions {
  /** What all the kept lines may cost together. */
  room: number;
  costOf(line: string): number;
  /** Says why a line is worth keeping. Null means that it is kept only as context for another. */
  rate(line: string): Rating | null;
}

/** The key of a line that says the same as others but for its numbers. */
export function withoutNumbers(line: string): string {
  return line.replace(/0x[\da-f]+|\d+/gi, '0');
}

/**
 * Takes any number of lines and keeps what fits its room: all of them, or else the first, the last, and from the
 * middle those that are rated, with the lines around them.
 */
export class Sieve {
  private readonly kept: string[] = [];
  private startCost = 0;
  /** The newest lines, from `endFrom` on. A line is rated only once newer ones have pushed it out of here. */
  private end: string[] = [];
  private endFrom = 0;
  private endCost = 0;
  private isOverfull = false;

  /** The last lines that were passed over, which the next error may need above it. */
  private above: string[] = [];
  private below = { lines: 0, cost: 0, rank: 'error' as Rank };
  private hasGap = false;
  private readonly spent: Record<Rank, number> = { known: 0, error: 0, hint: 0, detail: 0, mark: 0 };
  private readonly keys = new Set<string>();
  private readonly cut: Cut = { omittedCharacters: 0, omittedErrors: 0 };

  constructor(private readonly options: SieveOptions) {}

  add(line: string): void {
    const { room, costOf } = this.options;
    if (this.startCost < room * START_SHARE) {
      this.startCost += costOf(line);
      this.kept.push(line);
      return;
    }
    this.end.push(line);
    this.endCost += costOf(line);
    if (!this.isOverfull) {
      if (this.startCost + this.endCost <= room) return;
      this.isOverfull = true;
      // The first lines may end in an error whose trace follows.
      this.below = { lines: TRACE.after, cost: room * CONTEXT_SHARE, rank: 'error' };
    }
    while (this.endCost > room * END_SHARE) {
      const oldest = this.end[this.endFrom++] ?? '';
      this.endCost -= costOf(oldest);
      this.sift(oldest);
    }
    if (this.endFrom * 2 <= this.end.length) return;
    this.end = this.end.slice(this.endFrom);
    this.endFrom = 0;
  }

  finish(): { lines: string[]; cut: Cut | null } {
    // The last lines may begin with an error whose trace is above it.
    this.keepAbove(TRACE.before, 'error');
    return {
      lines: this.kept.concat(this.end.slice(this.endFrom)),
      cut: this.cut.omittedCharacters > 0 ? this.cut : null,
    };
  }

  private sift(line: string): void {
    const { room, costOf, rate } = this.options;
    const rating = rate(line);
    const isNew = rating !== null && (rating.key === null || !this.keys.has(rating.key));
    if (isNew && this.spent[rating.rank] < room * RANKS[rating.rank].share)
      return this.keepRated(line, rating);

    if (this.below.lines > 0 && (this.below.cost -= costOf(line)) >= 0) {
      this.below.lines--;
      return this.keep(line, this.below.rank);
    }
    this.below.lines = 0;
    if (isNew && RANKS[rating.rank].isError) this.cut.omittedErrors++;
    this.above.push(line);
    if (this.above.length === 2 * TRACE.before) this.omit(this.above.splice(0, TRACE.before));
  }

  private keepRated(line: string, { rank, key }: Rating): void {
    const { room } = this.options;
    const { share, context } = RANKS[rank];
    if (key !== null) this.keys.add(copyOf(key));
    // The first errors are the likeliest causes, so they get their traces, and the later ones still get a place.
    const reach = (side: 'before' | 'after'): number =>
      this.spent[rank] < (room * share) / 2 ? context[side] : Math.min(context[side], NEIGHBOURS[side]);
    const after = reach('after');
    this.keepAbove(reach('before'), rank);
    this.keep(line, rank);
    if (after > this.below.lines) this.below = { lines: after, cost: room * CONTEXT_SHARE, rank };
  }

  private keepAbove(most: number, rank: Rank): void {
    const { room, costOf } = this.options;
    const { above } = this;
    let from = above.length;
    for (let cost = 0; from > 0 && above.length - from < most; from--) {
      cost += costOf(above[from - 1] ?? '');
      if (cost > room * CONTEXT_SHARE) break;
    }
    this.omit(above.slice(0, from));
    if (this.hasGap) this.keep(GAP, rank);
    for (const line of above.slice(from)) this.keep(line, rank);
    this.above = [];
    this.hasGap = false;
  }

  private keep(line: string, rank: Rank): void {
    this.spent[rank] += this.options.costOf(line);
    this.kept.push(copyOf(line));
  }

  private omit(lines: string[]): void {
    for (const { length } of lines) this.cut.omittedCharacters += length + 1;
    this.hasGap ||= lines.length > 0;
  }
}
