export interface Dated {
  createdAt: string | null;
}

/** Numbers the periods of one length consecutively. */
interface Unit {
  name: string;
  indexOf(date: Date): number;
  labelOf(index: number): string;
}

export interface Timeline {
  /** `day`, `week`, `month`, `quarter` or `year`. */
  unit: string;
  /** One for each period from the first issue to the last. */
  labels: string[];
  /** The last issue came before the last day of its period. */
  endsEarly: boolean;
  /** How many of these fall in each period. */
  count(issues: Dated[]): number[];
}

const MOST_PERIODS = 40;
export const DAY_MS = 86_400_000;
/** The epoch was a Thursday, three days into its week. */
const EPOCH_WEEKDAY = 3;

const dayFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const monthFormat = new Intl.DateTimeFormat('en', { month: 'short', year: 'numeric', timeZone: 'UTC' });
const days = (date: Date): number => Math.floor(date.getTime() / DAY_MS);
const months = (date: Date): number => date.getUTCFullYear() * 12 + date.getUTCMonth();

const YEAR: Unit = { name: 'year', indexOf: (date) => date.getUTCFullYear(), labelOf: String };
const SHORTER_UNITS: Unit[] = [
  { name: 'day', indexOf: days, labelOf: (index) => dayFormat.format(index * DAY_MS) },
  {
    name: 'week',
    indexOf: (date) => Math.floor((days(date) + EPOCH_WEEKDAY) / 7),
    labelOf: (index) => dayFormat.format((index * 7 - EPOCH_WEEKDAY) * DAY_MS),
  },
  {
    name: 'month',
    indexOf: months,
    labelOf: (index) => monthFormat.format(Date.UTC(Math.floor(index / 12), index % 12)),
  },
  {
    name: 'quarter',
    indexOf: (date) => Math.floor(months(date) / 3),
    labelOf: (index) => `Q${(index % 4) + 1} ${Math.floor(index / 4)}`,
  },
];

export function formatDay(time: string | number): string {
  return dayFormat.format(new Date(time));
}

/** The first and the last creation time, or null where no issue has one. */
export function timeSpan(issues: Dated[]): [string, string] | null {
  const times = issues.flatMap((issue) => issue.createdAt ?? []).sort();
  const [first, last] = [times[0], times.at(-1)];
  return first && last ? [first, last] : null;
}

/** In the shortest unit that keeps a chart legible. */
export function timelineOf([first, last]: [string, string]): Timeline {
  const periodsIn = (unit: Unit): number => unit.indexOf(new Date(last)) - unit.indexOf(new Date(first)) + 1;
  const unit = SHORTER_UNITS.find((each) => periodsIn(each) <= MOST_PERIODS) ?? YEAR;
  const start = unit.indexOf(new Date(first));
  const labels = Array.from({ length: periodsIn(unit) }, (_, offset) => unit.labelOf(start + offset));
  return {
    unit: unit.name,
    labels,
    endsEarly: unit.indexOf(new Date(Date.parse(last) + DAY_MS)) === unit.indexOf(new Date(last)),
    count(issues) {
      const counts = labels.map(() => 0);
      for (const { createdAt } of issues) {
        if (createdAt === null) continue;
        const period = unit.indexOf(new Date(createdAt)) - start;
        counts[period] = (counts[period] ?? 0) + 1;
      }
      return counts;
    },
  };
}
