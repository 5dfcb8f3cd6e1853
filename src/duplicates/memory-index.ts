import {
  EVERY_ISSUE,
  LIMITS,
  ownTerms,
  type IssueIndex,
  type QueryTerm,
  type TermCounts,
} from './issue-index.js';
import { ownKeys, twinKeys } from './keys.js';
import { compareAge, type Age, type IssueProfile } from './profile.js';
import { valueAtRank } from './select.js';

/** A posting is an issue's slot and its weight in one number, so that a search reads nothing but plain arrays. */
const WEIGHT_BITS = 10;
const WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;

/** An index held in memory, which replays use. */
export class MemoryIndex implements IssueIndex {
  private readonly slots = new Map<number, number>();
  /** By slot. A removed profile keeps its slot, but no posting leads there. */
  private readonly profiles: IssueProfile[] = [];
  /** Postings, oldest first. */
  private readonly byTerm = new Map<number, number[]>();
  private readonly byKey = new Map<string, number[]>();
  /** The newest issue added so far. Issues mostly arrive in order, and this then saves a binary search. */
  private newest: Age | null = null;
  /** Buffers that every search reuses: each slot's score (0 between searches), the slots found, and their scores. */
  private sums = new Int32Array(0);
  private found = new Int32Array(0);
  private foundSums = new Int32Array(0);

  async put(profile: IssueProfile): Promise<void> {
    const slot = this.slots.get(profile.number) ?? this.profiles.length;
    this.drop(profile.number);
    this.profiles[slot] = profile;
    this.slots.set(profile.number, slot);
    const { weights } = profile.wording;
    ownTerms(profile).forEach((term, at) =>
      this.insert(this.byTerm, term, profile, (slot << WEIGHT_BITS) | (weights[at] ?? 0)),
    );
    for (const key of ownKeys(profile)) this.insert(this.byKey, key, profile, slot << WEIGHT_BITS);
    if (!this.newest || compareAge(this.newest, profile) < 0) this.newest = profile;
  }

  async remove(number: number): Promise<void> {
    this.drop(number);
  }

  async newerTwins(profile: IssueProfile): Promise<number[]> {
    return this.oldestFirst(twinKeys(profile).flatMap((key) => this.byKey.get(key) ?? []))
      .filter((twin) => twin.number !== profile.number && compareAge(twin, profile) > 0)
      .slice(0, LIMITS.newerTwins)
      .map((twin) => twin.number);
  }

  async get(number: number): Promise<IssueProfile | null> {
    return this.profileOf(number) ?? null;
  }

  async countTerms(terms: number[], before: Age): Promise<TermCounts> {
    const count = (term: number): number => this.countOlder(this.byTerm.get(term) ?? [], before);
    return { issues: count(EVERY_ISSUE), counts: terms.map(count) };
  }

  async search(query: QueryTerm[], before: Age): Promise<IssueProfile[]> {
    const count = this.addUp(query, before);
    const { sums, found, foundSums } = this;
    for (let at = 0; at < count; at++) foundSums[at] = sums[found[at] ?? 0] ?? 0;
    const limit = LIMITS.searchResults;
    const least = count > limit ? valueAtRank(foundSums.subarray(0, count), limit - 1) : 0;
    const best: { profile: IssueProfile; sum: number }[] = [];
    for (let at = 0; at < count; at++) {
      const slot = found[at] ?? 0;
      const sum = sums[slot] ?? 0;
      const profile = sum >= least && this.profiles[slot];
      if (profile) best.push({ profile, sum });
      sums[slot] = 0;
    }
    if (best.length > limit) best.sort((a, b) => b.sum - a.sum || b.profile.number - a.profile.number);
    return best.slice(0, limit).map(({ profile }) => profile);
  }

  async withKeys(keys: string[], before: Age): Promise<IssueProfile[]> {
    const limit = LIMITS.issuesPerKeyEnd;
    const ends = keys.flatMap((key) => {
      const postings = this.byKey.get(key) ?? [];
      const end = this.countOlder(postings, before);
      return [...postings.slice(0, Math.min(end, limit)), ...postings.slice(Math.max(0, end - limit), end)];
    });
    return this.oldestFirst(ends);
  }

  /** Fills `sums` and `found`, and tells how many were found. */
  private addUp(query: QueryTerm[], before: Age): number {
    if (this.sums.length <= this.profiles.length) {
      const size = 2 * this.profiles.length + 1;
      [this.sums, this.found, this.foundSums] = [
        new Int32Array(size),
        new Int32Array(size),
        new Int32Array(size),
      ];
    }
    const { sums, found } = this;
    let count = 0;
    for (const { term, weight } of query) {
      const postings = this.byTerm.get(term) ?? [];
      const end = this.countOlder(postings, before);
      for (let at = Math.max(0, end - LIMITS.postingsPerTerm); at < end; at++) {
        const posting = postings[at] ?? 0;
        const slot = posting >>> WEIGHT_BITS;
        const sum = sums[slot] ?? 0;
        // Kept only if the slot is new. An `if` would be mispredicted half the time.
        found[count] = slot;
        count += Number(sum === 0);
        sums[slot] = sum + weight * (posting & WEIGHT_MASK);
      }
    }
    return count;
  }

  private profileOf(number: number): IssueProfile | undefined {
    const slot = this.slots.get(number);
    return slot === undefined ? undefined : this.profiles[slot];
  }

  private oldestFirst(postings: number[]): IssueProfile[] {
    return [...new Set(postings)]
      .flatMap((posting) => this.profiles[posting >>> WEIGHT_BITS] ?? [])
      .sort(compareAge);
  }

  private countOlder(postings: number[], age: Age): number {
    if (this.newest && compareAge(this.newest, age) < 0) return postings.length;
    let [low, high] = [0, postings.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const profile = this.profiles[(postings[middle] ?? 0) >>> WEIGHT_BITS];
      if (profile && compareAge(profile, age) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private insert<Key>(lists: Map<Key, number[]>, key: Key, age: Age, posting: number): void {
    const postings = lists.get(key);
    if (!postings) {
      // Most lists stay this short, and a push would reserve room for many more.
      lists.set(key, [posting]);
      return;
    }
    const at = this.countOlder(postings, age);
    if (at === postings.length) postings.push(posting);
    else postings.splice(at, 0, posting);
  }

  private drop(number: number): void {
    const profile = this.profileOf(number);
    if (!profile) return;
    this.slots.delete(number);
    const lists = [
      ...ownTerms(profile).map((term) => this.byTerm.get(term)),
      ...ownKeys(profile).map((key) => this.byKey.get(key)),
    ];
    for (const postings of lists) postings?.splice(this.countOlder(postings, profile), 1);
  }
}
