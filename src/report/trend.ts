import { DAY_MS, type Dated } from './timeline.js';

/** Periods of one length, counted back from the newest issue, so that none is unfinished. */
export interface Periods {
  days: number;
  /** When the last one ends, in milliseconds since 1970. */
  end: number;
  /** At least two. */
  length: number;
}

/** Reports in each period, the oldest first, and the last two of those counts. */
export interface Trend {
  counts: number[];
  before: number;
  last: number;
}

const LENGTHS_IN_DAYS = [1, 7, 30, 90, 365];
const MOST_PERIODS = 12;
/** With fewer failures in a period, single errors hardly repeat. */
const ENOUGH_REPORTS = 40;
/** A smaller rise is too often chance. */
export const LEAST_RISE = 3;

/** The shortest periods that hold enough reports. Null where the issues do not span two. */
export function periodsOf([first, last]: [string, string], reports: Dated[]): Periods | null {
  const end = Date.parse(last);
  const possible = LENGTHS_IN_DAYS.map((days) => {
    const whole = Math.floor((end - Date.parse(first)) / (days * DAY_MS));
    return { days, end, length: Math.min(whole, MOST_PERIODS) };
  }).filter(({ length }) => length >= 2);
  return possible.find((each) => trendOf(reports, each).last >= ENOUGH_REPORTS) ?? possible.at(-1) ?? null;
}

export function trendOf(reports: Dated[], { days, end, length }: Periods): Trend {
  const newestFirst = new Array<number>(length).fill(0);
  for (const { createdAt } of reports) {
    const age = Math.floor((end - Date.parse(createdAt ?? '')) / (days * DAY_MS));
    if (age < length) newestFirst[age] = (newestFirst[age] ?? 0) + 1;
  }
  const [last = 0, before = 0] = newestFirst;
  return { counts: newestFirst.toReversed(), before, last };
}

export function isRising({ before, last }: Trend): boolean {
  return last >= before + LEAST_RISE && last >= 2 * before;
}
