import {
  compareBuilds,
  compareFields,
  haveOneScheme,
  mayStandFor,
  parseBuildVersion,
  seriesOf,
  type BuildVersion,
} from '../analysis/environment/build-version.js';
import type { Fix } from './fix.js';
import type { FixStanding } from './match.js';

/** Nightlies are dated in some time zone, and built from the day before. */
const NIGHTLY_LAG_MS = 86_400_000;

function dayOf(time: number): number {
  return Number(new Date(time).toISOString().slice(0, 10).replaceAll('-', ''));
}

/**
 * Whether a main-branch snapshot could be from before or after the fix. It keeps one version number between releases.
 */
function mayBeEitherSide(snapshot: BuildVersion, fixed: BuildVersion): boolean {
  const [major = 0, minor = 0] = snapshot.fields;
  const [fixedMajor = 0, fixedMinor = 0, fixedPatch = 0] = fixed.fields;
  // LLVM's main branch is 22.0.0git until 22.1.0 is cut from it.
  const leadsToFix =
    compareFields(snapshot, fixed) === 0 || (snapshot.text.endsWith('git') && major === fixedMajor);
  const isNextSeries =
    major === fixedMajor ? minor === fixedMinor + 1 : major === fixedMajor + 1 && minor === 0;
  return leadsToFix || (isNextSeries && fixedPatch > 0);
}

function standingAgainst(build: BuildVersion, fixed: BuildVersion): FixStanding {
  if (!haveOneScheme(build, fixed)) return 'unknown';
  const order = compareBuilds(build, fixed);
  if (build.day && fixed.day) {
    // Two branches can have nightlies at once.
    if (compareFields(build, fixed) * (build.day - fixed.day) < 0) return 'unknown';
  } else if (build.stage === 'snapshot' && !build.day && order !== 0 && mayBeEitherSide(build, fixed)) {
    return 'unknown';
  } else if (build.fields.length < fixed.fields.length && mayStandFor(build, fixed)) {
    if (order !== 0) return 'unknown';
  }
  return order < 0 ? 'lacks' : 'has';
}

/**
 * Picks the fixed version that applies to this build: the one in its series, else the next higher, else the highest.
 */
export function versionFor(
  build: BuildVersion | undefined,
  fix: Fix,
): { text: string; version: BuildVersion } | undefined {
  const holders = fix.versions
    .flatMap((text) => {
      const version = parseBuildVersion(text);
      return version ? { text, version } : [];
    })
    .sort((a, b) => compareBuilds(a.version, b.version));
  if (!build) return holders.at(-1);
  return (
    holders.find(({ version }) => seriesOf(version) === seriesOf(build)) ??
    holders.find(({ version }) => compareBuilds(version, build) > 0) ??
    holders.at(-1)
  );
}

/** Whether one build has a fix, whose issue was closed at `closedAt`. */
export function fixStandingOf(build: BuildVersion, fix: Fix, closedAt: number | null): FixStanding {
  const fixed = versionFor(build, fix)?.version;
  const byVersion = fixed ? standingAgainst(build, fixed) : 'unknown';
  if (build.day && closedAt !== null) {
    const isBuiltLater = build.day > dayOf(closedAt + NIGHTLY_LAG_MS);
    // A commit closes its issue as it lands, so a nightly's date says more than its number.
    if (fix.commit && !fixed?.day)
      return isBuiltLater ? 'has' : build.day < dayOf(closedAt) ? 'lacks' : 'unknown';
    if (fixed && !fixed.day && isBuiltLater && compareFields(build, fixed) === 0) return 'unknown';
  }

  const lacking = fix.lackedBy === null ? null : parseBuildVersion(fix.lackedBy);
  const isNoNewer = lacking !== null && haveOneScheme(build, lacking) && compareBuilds(build, lacking) <= 0;
  // A fix on an old series' branch is in none of the higher releases that came before it.
  if (byVersion === 'has') return isNoNewer ? 'unknown' : 'has';
  if (fixed && byVersion === 'unknown') return 'unknown';
  return isNoNewer || (fixed && fix.isFirst) ? 'lacks' : 'unknown';
}
