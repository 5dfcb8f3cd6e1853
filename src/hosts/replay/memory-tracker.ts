import { copyOf } from '../../analysis/logs/copy-of.js';
import type { Thread } from '../../analysis/thread.js';
import { findMatches } from '../../duplicates/find-matches.js';
import { FixCheck } from '../../duplicates/fix-check.js';
import { findKnownIssue, matchesGivenKnownIssue, type KnownText } from '../../duplicates/known-text.js';
import type { Match } from '../../duplicates/match.js';
import { MemoryIndex } from '../../duplicates/memory-index.js';
import type { Project } from '../../duplicates/own-builds.js';
import type { Show } from '../../duplicates/verdict.js';
import { REGULAR_AFTER } from '../../triage/requests/reporter.js';
import type { IndexEntry, Tracker } from '../../triage/tracker.js';
import type { NumberedThreads } from './numbered-threads.js';

/** The issues of a replay, which come oldest first. */
export class MemoryTracker implements Tracker {
  private readonly index = new MemoryIndex();
  private readonly issuesByAuthor = new Map<string, Set<number>>();
  /** An issue never matches itself, so it enters the index only once the next one comes, with its last link. */
  private newest: IndexEntry | null = null;

  constructor(
    private readonly threads: NumberedThreads,
    /** Newest first. */
    private readonly knownTexts: KnownText[],
    private readonly show: Show,
    private readonly project: Project,
  ) {}

  async file(entry: IndexEntry): Promise<void> {
    const { thread, profile } = entry;
    const { login } = thread.author;
    if (login !== null)
      this.issuesByAuthor.set(login, (this.issuesByAuthor.get(login) ?? new Set()).add(profile.number));
    await this.moveOnTo(profile.number);
    this.newest = entry;
  }

  search(entry: IndexEntry): Promise<Match[]> {
    return this.find(entry, this.show);
  }

  closest(entry: IndexEntry): Promise<Match[]> {
    return this.find(entry, 'closest');
  }

  /** The same for the issue that was filed last. */
  async closestToNewest(): Promise<Match[]> {
    return this.newest ? this.closest(this.newest) : [];
  }

  private async find({ thread, profile }: IndexEntry, show: Show): Promise<Match[]> {
    await this.moveOnTo(profile.number);
    const threadOf = (number: number) => Promise.resolve(this.threads.get(number));
    const knownIssue = await findKnownIssue(thread, this.knownTexts, threadOf);
    const fixes = new FixCheck(thread, this.project, threadOf);
    const link = knownIssue && (await fixes.complete(knownIssue, await this.index.get(knownIssue.number)));
    return matchesGivenKnownIssue(link, show, () => findMatches(profile, this.index, [], { show, fixes }));
  }

  async hasRegularAuthor({ number, author: { login } }: Thread): Promise<boolean> {
    const opened = (login !== null && this.issuesByAuthor.get(login)) || new Set();
    return opened.size - Number(opened.has(number)) >= REGULAR_AFTER;
  }

  addKnownText(known: KnownText): void {
    this.knownTexts.push(known);
    this.knownTexts.sort((a, b) => b.since - a.since);
  }

  async originalOf(number: number): Promise<number | null> {
    const profile =
      this.newest?.profile.number === number ? this.newest.profile : await this.index.get(number);
    return profile?.duplicateOf ?? null;
  }

  private async moveOnTo(number: number): Promise<void> {
    if (!this.newest || this.newest.profile.number === number) return;
    const { profile } = this.newest;
    const { names, tests, failures } = profile;
    await this.index.put({ ...profile, ...copyOf({ names, tests, failures }) });
    this.newest = null;
  }
}
