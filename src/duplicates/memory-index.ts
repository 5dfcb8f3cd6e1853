import { LIMITS, type IssueIndex, type QueryTerm, type TermCounts } from './issue-index.js';
import { ownKeys, twinKeys } from './keys.js';
import { compareAge, type Age, type IssueProfile } from './profile.js';

interface Entry extends Age {
  profile: IssueProfile;
  /** Its score in the search that is running, and 0 between searches. */
  sum: number;
}

/** The issues under one term or key, oldest first. */
interface Postings {
  entries: Entry[];
  weights: number[];
}

function countOlder(entries: Entry[], age: Age): number {
  let low = 0;
  let high = entries.length;
  // Issues mostly come in order, so the last entry is tried first.
  for (let middle = high - 1; low < high; middle = (low + high) >>> 1) {
    const entry = entries[middle];
    if (entry && compareAge(entry, age) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function insert<Key>(lists: Map<Key, Postings>, key: Key, entry: Entry, weight: number): void {
  const list = lists.get(key);
  if (!list) {
    lists.set(key, { entries: [entry], weights: [weight] });
    return;
  }
  const at = countOlder(list.entries, entry);
  if (at === list.entries.length) {
    list.entries.push(entry);
    list.weights.push(weight);
  } else {
    list.entries.splice(at, 0, entry);
    list.weights.splice(at, 0, weight);
  }
}

function erase<Key>(lists: Map<Key, Postings>, key: Key, entry: Entry): void {
  const list = lists.get(key);
  if (!list) return;
  const at = countOlder(list.entries, entry);
  list.entries.splice(at, 1);
  list.weights.splice(at, 1);
}

function outranks(a: Entry, b: Entry | undefined): boolean {
  return b !== undefined && (a.sum > b.sum || (a.sum === b.sum && a.number > b.number));
}

/** The first few in order, without sorting the rest. */
function best(entries: Entry[], limit: number): Entry[] {
  const top: Entry[] = [];
  for (const entry of entries) {
    if (top.length === limit && !outranks(entry, top[limit - 1])) continue;
    let at = Math.min(top.length, limit - 1);
    for (; at > 0 && outranks(entry, top[at - 1]); at--) top[at] = top[at - 1] ?? entry;
    top[at] = entry;
  }
  return top;
}

/** The index of a replay. */
export class MemoryIndex implements IssueIndex {
  private readonly issues = new Map<number, Entry>();
  private readonly byTerm = new Map<number, Postings>();
  private readonly byKey = new Map<string, Postings>();

  async put(profile: IssueProfile): Promise<void> {
    this.drop(profile.number);
    const entry = { number: profile.number, openedAt: profile.openedAt, profile, sum: 0 };
    const { terms, weights } = profile.wording;
    this.issues.set(profile.number, entry);
    terms.forEach((term, at) => insert(this.byTerm, term, entry, weights[at] ?? 0));
    for (const key of ownKeys(profile)) insert(this.byKey, key, entry, 0);
  }

  async remove(number: number): Promise<void> {
    this.drop(number);
  }

  async newerTwins(profile: IssueProfile): Promise<number[]> {
    const twins = twinKeys(profile).flatMap((key) => this.byKey.get(key)?.entries ?? []);
    return [...new Set(twins)]
      .filter((twin) => twin.number !== profile.number && compareAge(twin, profile) > 0)
      .sort(compareAge)
      .slice(0, LIMITS.newerTwins)
      .map((twin) => twin.number);
  }

  async get(number: number): Promise<IssueProfile | null> {
    return this.issues.get(number)?.profile ?? null;
  }

  async countTerms(terms: number[]): Promise<TermCounts> {
    return {
      issues: this.issues.size,
      counts: terms.map((term) => this.byTerm.get(term)?.entries.length ?? 0),
    };
  }

  async search(query: QueryTerm[], before: Age): Promise<IssueProfile[]> {
    const found: Entry[] = [];
    for (const { term, weight } of query) {
      const list = this.byTerm.get(term);
      if (!list) continue;
      const end = countOlder(list.entries, before);
      for (let at = Math.max(0, end - LIMITS.postingsPerTerm); at < end; at++) {
        const entry = list.entries[at];
        if (!entry) continue;
        if (entry.sum === 0) found.push(entry);
        entry.sum += weight * (list.weights[at] ?? 0);
      }
    }
    const top = best(found, LIMITS.searchResults);
    for (const entry of found) entry.sum = 0;
    return top.map((entry) => entry.profile);
  }

  async withKeys(keys: string[], before: Age): Promise<IssueProfile[]> {
    const limit = LIMITS.issuesPerKeyEnd;
    const found = keys.flatMap((key) => {
      const entries = this.byKey.get(key)?.entries ?? [];
      const end = countOlder(entries, before);
      return [...entries.slice(0, Math.min(end, limit)), ...entries.slice(Math.max(0, end - limit), end)];
    });
    return [...new Set(found)].sort(compareAge).map((entry) => entry.profile);
  }

  private drop(number: number): void {
    const entry = this.issues.get(number);
    if (!entry) return;
    this.issues.delete(number);
    for (const term of entry.profile.wording.terms) erase(this.byTerm, term, entry);
    for (const key of ownKeys(entry.profile)) erase(this.byKey, key, entry);
  }
}
