import { reportersDocuments } from '../analysis/analyse.js';
import type { BuildVersion } from '../analysis/environment/build-version.js';
import type { LogDocument } from '../analysis/logs/document.js';
import type { Thread } from '../analysis/thread.js';
import { fixStandingOf, versionFor } from './fix-standing.js';
import type { FixNews, FixStanding, Match } from './match.js';
import { ownBuildsIn, type Project } from './own-builds.js';
import type { IssueProfile } from './profile.js';

/** An issue that was closed as completed, and the sister repository that it is in, if any. */
export interface Fixed {
  original: Pick<IssueProfile, 'number' | 'closedAt' | 'fix'>;
  repository: string | null;
}

/**
 * Says whether reports are on builds that have a fix. Few reports match a fixed issue, so versions are read from the
 * threads when asked for, and the index holds none.
 */
export class FixCheck {
  private readonly documents = new Map<number, LogDocument[]>();

  constructor(
    /** The report that is being matched. */
    private readonly report: Thread,
    private readonly project: Project,
    /** Loads another issue of the report's repository. */
    private readonly threadOf: (number: number) => Promise<Thread | undefined>,
  ) {}

  /** Whether the build in the report, or in issue `number`, has the fix. Null if nothing is known of the fix. */
  async newsFor({ original, repository }: Fixed, number = this.report.number): Promise<FixNews | null> {
    const { fix, closedAt } = original;
    if (!fix) return null;
    const isProjectsReport = repository === null;
    const { reported, retried } = ownBuildsIn(await this.documentsOf(number), {
      fix,
      project: isProjectsReport ? this.project : { repository, fields: [] },
      isProjectsReport,
      original: isProjectsReport ? await this.documentsOf(original.number) : [],
    });
    const standingAt = (build: BuildVersion): FixStanding => fixStandingOf(build, fix, closedAt);
    // Whoever upgrades and still meets the bug has shown that it is back, whatever they reported first.
    const upgraded = retried.findLast((build) => standingAt(build) === 'has');
    const [agreed = 'unknown', ...others] = new Set((upgraded ? [upgraded] : reported).map(standingAt));
    const standing = others.length === 0 ? agreed : 'unknown';
    const build = upgraded ?? reported.at(-1);
    return {
      standing,
      product: fix.product,
      version: versionFor(build, fix)?.text ?? null,
      isFirst: fix.isFirst,
      commit: fix.commit,
      build: standing === 'unknown' ? null : (build?.text ?? null),
    };
  }

  /** Adds what is known of the fix to a link. If the build lacks the fix, a regression becomes a plain duplicate. */
  async complete(link: Match, original: Fixed['original'] | null): Promise<Match> {
    const fix = original && (await this.newsFor({ original, repository: link.repository }));
    return fix ? { ...link, verdict: fix.standing === 'lacks' ? 'duplicate' : link.verdict, fix } : link;
  }

  private async documentsOf(number: number): Promise<LogDocument[]> {
    const known = this.documents.get(number);
    if (known) return known;
    const thread = number === this.report.number ? this.report : await this.threadOf(number);
    const documents = thread ? reportersDocuments(thread) : [];
    this.documents.set(number, documents);
    return documents;
  }
}
