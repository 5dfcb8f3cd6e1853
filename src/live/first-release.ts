import {
  compareBuilds,
  isWholeNumber,
  parseBuildVersion,
  seriesOf,
  type BuildVersion,
} from '../analysis/environment/build-version.js';
import { productInLabel, productKey } from '../analysis/environment/product-names.js';
import type { ClosingCommit } from '../analysis/thread.js';
import type { Page, RepositoryClient } from '../github/client.js';
import { compareWithTag, listReleases, type Release } from '../github/read-releases.js';

const MOST_PAGES = 3;
/** The most releases to compare in one lookup. The next lookup continues from there. */
const MOST_COMPARISONS = 4;
/** The most releases to compare over all lookups. A fix that this many lack was cherry-picked or reverted. */
const MOST_TRIED = 24;
/** A release series that lacks the commit this often is probably on its own branch, so it is tried last. */
const MISSES_BEFORE_SERIES_GOES_LAST = 2;

type Versioned = Release & { version: BuildVersion; product: string };

/** Finds the first release that holds a commit. One finder reads each page of releases once. */
export class ReleaseFinder {
  private readonly pages: Page<Release>[] = [];

  constructor(private readonly github: RepositoryClient) {}

  /** Searches for the first release with the commit, resuming from the progress in `known`. */
  async find(sha: string, landedAt: number, known: ClosingCommit): Promise<ClosingCommit> {
    const { releases, reachesBack } = await this.releasesSince(landedAt);
    const found = { ...known, tried: [...known.tried] };
    const isUntried = ({ tag }: Release): boolean => !found.tried.includes(tag);
    const misses = ({ version }: Versioned): number =>
      releases.filter(
        (other) =>
          other.publishedAt >= landedAt && !isUntried(other) && seriesOf(other.version) === seriesOf(version),
      ).length;

    // A release can come out just before its commits reach the main branch, so even an earlier one is compared.
    const earlier = releases
      .filter(({ publishedAt }) => publishedAt < landedAt)
      .sort((a, b) => compareBuilds(b.version, a.version))
      .slice(0, 1);
    const later = releases
      .filter(({ publishedAt }) => publishedAt >= landedAt)
      .sort((a, b) => a.publishedAt - b.publishedAt || compareBuilds(a.version, b.version));
    for (let calls = 0; calls < MOST_COMPARISONS && isStillSearching(found); calls++) {
      const untried = [...earlier, ...later].filter(isUntried);
      const next = untried.find((release) => misses(release) < MISSES_BEFORE_SERIES_GOES_LAST) ?? untried[0];
      if (!next) break;
      const comparison = await compareWithTag(this.github, sha, next.tag);
      if (comparison === 'holds')
        return { ...found, heldBy: next.tag, isFirst: found.isFirst && reachesBack && later.includes(next) };
      found.tried.push(next.tag);
      if (comparison === null && later.includes(next)) found.isFirst = false;
      // A later release that has branched off may have a cherry-picked copy of the fix.
      const lacks = comparison === 'precedes' || (comparison === 'diverged' && earlier.includes(next));
      const highest = parseBuildVersion(found.lackedBy ?? '');
      if (lacks && (!highest || compareBuilds(next.version, highest) > 0)) found.lackedBy = next.tag;
    }
    return found;
  }

  private async releasesSince(time: number): Promise<{ releases: Versioned[]; reachesBack: boolean }> {
    const { pages } = this;
    const reachesBack = (): boolean =>
      pages.some(({ items, next }) => next === null || (items.at(-1)?.publishedAt ?? Infinity) < time);
    while (!reachesBack() && pages.length < MOST_PAGES)
      pages.push(await listReleases(this.github, pages.at(-1)?.next ?? null));
    return {
      releases: this.projectReleases(pages.flatMap(({ items }) => items)),
      reachesBack: reachesBack(),
    };
  }

  /** Leaves out rolling tags such as `nightly`, and the releases of other packages in the same repository. */
  private projectReleases(releases: Release[]): Versioned[] {
    const versioned = releases.flatMap((release) => {
      const version = parseBuildVersion(release.tag);
      if (!version || isWholeNumber(version)) return [];
      const product = productInLabel(release.tag.slice(0, release.tag.toLowerCase().indexOf(version.text)));
      return { ...release, version, product };
    });
    const own = versioned.filter(({ product }) => ['', productKey(this.github.at.repo)].includes(product));
    return own.length > 0 || new Set(versioned.map(({ product }) => product)).size > 1 ? own : versioned;
  }
}

export function isStillSearching({ sha, heldBy, tried }: ClosingCommit): boolean {
  return sha !== null && heldBy === null && tried.length < MOST_TRIED;
}
