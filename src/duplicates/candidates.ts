import { readKnowledge } from '../knowledge/knowledge.js';
import { scorerOf, type Features } from '../knowledge/model.js';
import type { PairFeature } from '../knowledge/schemas/ranking.js';
import { commonnessOf, type Commonness } from './commonness.js';
import { comparerFor, type Comparison } from './comparison.js';
import { featuresOf } from './features.js';
import type { IssueIndex } from './issue-index.js';
import { parentOf } from './keys.js';
import { compareAge, type Age, type IssueProfile } from './profile.js';
import { compareWordings } from './similarity.js';

const DAY = 86_400_000;
/** Issue numbers cannot be compared across repositories, so the issues between two are estimated at this rate. */
const SISTERS_ISSUES_A_DAY = 2;
/**
 * A floor for the rival's similarity. A large tracker always has an unrelated issue this similar, so a match in a small
 * one must not stand out more.
 */
const LEAST_RIVAL_SIMILARITY = 0.12;

const scoreOf = scorerOf(readKnowledge('ranking').model);

export interface Source {
  /** Null for the issue's own repository. */
  repository: string | null;
  index: IssueIndex;
}

export interface Candidate {
  source: Source;
  profile: IssueProfile;
  comparison: Comparison;
  features: Features<PairFeature>;
  /** The probability that the two are the same bug. */
  score: number;
}

/** The age that a candidate from this source must be older than. In a sister repository, only the time counts. */
export function ageIn(source: Source, profile: IssueProfile): Age {
  return source.repository === null ? profile : { openedAt: profile.openedAt, number: 0 };
}

async function lookUp(profile: IssueProfile, source: Source, { query }: Commonness): Promise<IssueProfile[]> {
  const { index, repository } = source;
  const before = ageIn(source, profile);
  const found = [...(await index.search(query, before)), ...(await index.withKeys(profile.keys, before))];
  for (const number of repository === null ? profile.cited : []) {
    const cited = await index.get(number);
    if (cited && compareAge(cited, before) < 0) found.push(cited);
  }
  const byNumber = new Map(found.map((other) => [other.number, other]));
  if (repository === null) byNumber.delete(profile.number);
  return [...byNumber.values()];
}

/** Whether two older issues report the same bug, linked or not. If so, neither counts as the other's rival. */
function areOneBug(a: Comparison, b: Comparison): boolean {
  const groupOf = ({ there }: Comparison): number => parentOf(there) ?? there.number;
  return (
    groupOf(a) === groupOf(b) ||
    (a.isSameText && b.isSameText && !a.isBlank) ||
    (a.isSameError && b.isSameError)
  );
}

/** Gives, for each comparison, the `text` similarity of the closest issue that is another bug. */
function rivalsAmong(comparisons: Comparison[]): (comparison: Comparison) => number {
  const textOf = (comparison: Comparison | null): number => comparison?.similarity.text ?? 0;
  const closestOf = (some: Comparison[]): Comparison | null =>
    some.reduce<Comparison | null>((best, next) => (textOf(next) > textOf(best) ? next : best), null);
  const closest = closestOf(comparisons);
  return (comparison) => {
    const rival =
      closest && areOneBug(comparison, closest)
        ? closestOf(comparisons.filter((other) => !areOneBug(comparison, other)))
        : closest;
    return Math.max(LEAST_RIVAL_SIMILARITY, textOf(rival));
  };
}

/** The older issues of one repository that share a key or rare words with this one, or that it names. */
export async function findCandidates(profile: IssueProfile, source: Source): Promise<Candidate[]> {
  const isOwn = source.repository === null;
  const commonness = await commonnessOf(profile, source.index, ageIn(source, profile));
  const others = await lookUp(profile, source, commonness);
  const comparisons = compareWordings(profile.wording, commonness, others, comparerFor(profile, commonness));
  const rivalOf = rivalsAmong(comparisons);

  return comparisons.map((comparison) => {
    const { there } = comparison;
    const features = featuresOf(profile, comparison, {
      rival: rivalOf(comparison),
      issuesBetween: isOwn
        ? Math.abs(profile.number - there.number)
        : (SISTERS_ISSUES_A_DAY * (profile.openedAt - there.openedAt)) / DAY,
      isCited: isOwn && profile.cited.includes(there.number),
    });
    return { source, profile: there, comparison, features, score: scoreOf(features) };
  });
}
