import { agreementOf } from './agreement.js';
import { ageIn, type Candidate, type Source } from './candidates.js';
import type { FixCheck } from './fix-check.js';
import { parentOf } from './keys.js';
import { compareAge, type IssueProfile } from './profile.js';

const LONGEST_CHAIN = 10;
/** Bounds the threads that are read for their versions. */
const MOST_TWINS_CHECKED = 24;

/** A candidate, and the issue at the end of its chain of duplicates. */
export interface Lead {
  candidate: Candidate;
  original: IssueProfile;
  /** The issue that we linked the original to, where that was fixed before it. */
  fixedEarlier?: IssueProfile;
}

export function wasFixedBefore(
  original: Pick<IssueProfile, 'state' | 'closedAt'>,
  profile: Pick<IssueProfile, 'openedAt'>,
): boolean {
  return original.state === 'completed' && original.closedAt !== null && original.closedAt < profile.openedAt;
}

/** The issue that this one belongs to, where one of the sources has it. */
async function parentIn(
  sources: Source[],
  source: Source,
  child: IssueProfile,
): Promise<{ home: Source; parent: IssueProfile } | null> {
  const { duplicateElsewhere: elsewhere } = child;
  if (elsewhere === 'private') return null;
  const home = elsewhere
    ? sources.find(({ repository }) => repository?.toLowerCase() === elsewhere.repository?.toLowerCase())
    : source;
  const number = elsewhere?.number ?? parentOf(child);
  const parent = home && number !== null ? await home.index.get(number) : null;
  return home && parent ? { home, parent } : null;
}

/**
 * Follows a candidate's chain of duplicates to its original. Null if people rejected any issue in that chain as this
 * one's original.
 */
export async function follow(
  profile: IssueProfile,
  candidate: Candidate,
  sources: Source[],
): Promise<Lead | null> {
  const isRefused = ({ repository }: Source, { number }: IssueProfile): boolean =>
    repository === null && profile.notDuplicateOf.includes(number);
  let lead: Lead = { candidate, original: candidate.profile };
  const seen = new Set<string>();
  for (;;) {
    const {
      original,
      candidate: { source },
    } = lead;
    if (isRefused(source, original)) return null;
    seen.add(`${source.repository}#${original.number}`);
    const next = seen.size < LONGEST_CHAIN ? await parentIn(sources, source, original) : null;
    if (!next) return lead;
    const { home, parent } = next;
    if (seen.has(`${home.repository}#${parent.number}`) || compareAge(parent, ageIn(home, profile)) >= 0)
      return lead;
    // A maintainer's decision stands. Our own link is not followed to a conflict, nor from a regression to the old bug.
    if (original.duplicateOf === null && !original.duplicateElsewhere) {
      if (agreementOf(profile, parent) === 'conflict') return lead;
      if (wasFixedBefore(parent, original))
        return isRefused(home, parent) ? lead : { ...lead, fixedEarlier: parent };
    }
    lead = { candidate: { ...candidate, source: home }, original: parent };
  }
}

const lastClosedFirst = (a: Lead, b: Lead): number => (b.original.closedAt ?? 0) - (a.original.closedAt ?? 0);

/**
 * Picks the original. It prefers the issue's own repository, then the oldest report still unfixed when this one was
 * opened, then the latest fix.
 */
export async function chooseOriginal(
  profile: IssueProfile,
  twins: Lead[],
  fixes?: FixCheck,
): Promise<Lead | undefined> {
  const own = twins.filter((twin) => twin.candidate.source.repository === null);
  const leads = (own.length > 0 ? own : twins).toSorted(
    (a, b) => compareAge(a.original, b.original) || compareAge(a.candidate.profile, b.candidate.profile),
  );
  const isFixed = (lead: Lead): boolean => wasFixedBefore(lead.original, profile);
  const preferred = [
    ...leads.filter((lead) => !isFixed(lead)),
    ...leads.filter(isFixed).sort(lastClosedFirst),
  ];

  const earlier = leads.flatMap(({ candidate, fixedEarlier }) =>
    fixedEarlier ? { candidate, original: fixedEarlier } : [],
  );
  const [knownFix] = [...leads, ...earlier]
    .filter((lead) => isFixed(lead) && lead.original.fix)
    .sort(lastClosedFirst);
  return knownFix && fixes ? chooseBesideFix(knownFix, preferred, fixes) : preferred[0];
}

/**
 * Chooses between the fixed issue and other reports of its bug. Another report wins only if it may show that the bug is
 * back. One from a build without the fix never wins, even if it was closed as completed.
 */
async function chooseBesideFix(fixedLead: Lead, preferred: Lead[], fixes: FixCheck): Promise<Lead> {
  const { source } = fixedLead.candidate;
  const fixed = { original: fixedLead.original, repository: source.repository };
  const standing = (await fixes.newsFor(fixed))?.standing;
  if (standing === 'lacks') return fixedLead;

  const checked = new Set<number>();
  for (const lead of preferred) {
    const { original, candidate } = lead;
    const isOlderFix = original.state === 'completed' && lastClosedFirst(lead, fixedLead) > 0;
    if (isOlderFix || (candidate.source === source && original.number === fixed.original.number)) break;
    // A sister repository's threads are not available, so their versions cannot be checked.
    if (source.repository !== null) return lead;
    if (checked.has(original.number)) continue;
    if (checked.add(original.number).size > MOST_TWINS_CHECKED) break;
    const theirs = (await fixes.newsFor(fixed, original.number))?.standing;
    // A report on a build with the fix must not be linked to one whose build is unknown.
    if (theirs === 'has' || (theirs === 'unknown' && standing === 'unknown')) return lead;
  }
  return fixedLead;
}
