import { agreementOf, type Agreement } from './agreement.js';
import type { IssueIndex } from './issue-index.js';
import { compareAge, type Age, type IssueProfile } from './profile.js';
import { queryOf, raritiesOf } from './query.js';
import { featuresOf, scoreOf, type Features } from './rank.js';
import { compareWordings } from './similarity.js';

/** Numbers say nothing across repositories, so a sister's issue counts as an ordinary distance away. */
const ISSUES_BETWEEN_SISTERS = 500;

export interface Source {
  /** Null for the issue's own repository. */
  repository: string | null;
  index: IssueIndex;
}

export interface Candidate {
  source: Source;
  profile: IssueProfile;
  agreement: Agreement;
  /** How many older issues have the same root cause, as far as the index lists them. */
  crowd: number;
  features: Features;
  score: number;
}

/** What an issue of this source must be older than. */
export function ageIn(source: Source, profile: IssueProfile): Age {
  return source.repository === null ? profile : { openedAt: profile.openedAt, number: 0 };
}

/** The older issues of one repository that share evidence or rare words with this one, scored. */
export async function findCandidates(profile: IssueProfile, source: Source): Promise<Candidate[]> {
  const { index, repository } = source;
  const before = ageIn(source, profile);
  const counted = await index.countTerms(profile.wording.terms);
  const rarities = raritiesOf(counted);
  const mentions = repository === null ? profile.mentions : [];

  const found = await index.search(queryOf(profile.wording, counted.counts, rarities), before);
  const add = (other: IssueProfile): void => {
    if (!found.some(({ number }) => number === other.number)) found.push(other);
  };
  const filed = await index.withKeys(profile.keys, before);
  const crowd = filed.filter((other) => other.failures[0]?.id === profile.failures[0]?.id).length;
  filed.forEach(add);
  for (const number of mentions) {
    const mentioned = await index.get(number);
    if (mentioned && compareAge(mentioned, before) < 0) add(mentioned);
  }

  const others = repository === null ? found.filter(({ number }) => number !== profile.number) : found;
  return compareWordings(profile.wording, rarities, others).map(([other, similarity]) => {
    // What only the text search finds depends on all that is indexed, so it cannot be a twin.
    const compared = agreementOf(profile, other);
    const agreement =
      compared === 'same' && !filed.some(({ number }) => number === other.number) ? 'shared' : compared;
    const issuesBetween =
      repository === null ? Math.abs(profile.number - other.number) : ISSUES_BETWEEN_SISTERS;
    const features = featuresOf(similarity, agreement, mentions.includes(other.number), issuesBetween);
    return { source, profile: other, agreement, crowd, features, score: scoreOf(features) };
  });
}
