import type { ApiRequest, Reply } from './exchange.js';

const DEFAULT_PAGE_SIZE = 30;
const LARGEST_PAGE_SIZE = 100;

interface Dated {
  id: number;
  createdAt: string;
  updatedAt: string;
}

/** One page of a list, with GitHub's `Link` header. */
export function page<T>({ url }: ApiRequest, items: T[], toJson: (item: T) => unknown): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page')) || DEFAULT_PAGE_SIZE, LARGEST_PAGE_SIZE);
  const current = Number(url.searchParams.get('page')) || 1;
  const last = Math.ceil(items.length / size);
  const neighbours = {
    ...(current > 1 && { prev: current - 1, first: 1 }),
    ...(current < last && { next: current + 1, last }),
  };
  const link = Object.entries(neighbours)
    .map(([relation, number]) => {
      const target = new URL(url);
      target.searchParams.set('page', String(number));
      return `<${target.href}>; rel="${relation}"`;
    })
    .join(', ');
  const body = items.slice((current - 1) * size, current * size).map(toJson);
  return { status: 200, body, headers: link ? { link } : {} };
}

export function updatedSince<T extends Dated>({ url }: ApiRequest, items: T[]): T[] {
  const since = url.searchParams.get('since');
  if (!since) return items;
  const start = Date.parse(since);
  return items.filter((item) => Date.parse(item.updatedAt) >= start);
}

export function sorted<T extends Dated>(items: T[], sort: string, direction: string): T[] {
  const key = sort === 'updated' ? 'updatedAt' : 'createdAt';
  const ascending = items.toSorted((a, b) => (a[key] === b[key] ? a.id - b.id : a[key] < b[key] ? -1 : 1));
  return direction === 'asc' ? ascending : ascending.reverse();
}
