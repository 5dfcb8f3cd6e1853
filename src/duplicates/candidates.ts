import { agreementOf, type Agreement } from './agreement.js';
import type { IssueIndex } from './issue-index.js';
import type { Age, IssueProfile } from './profile.js';
import { queryOf } from './query.js';
import { featuresOf, scoreOf, type Features } from './rank.js';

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
  const query = queryOf(profile.wording, await index.countTerms(profile.wording.terms));
  const found = new Map<number, IssueProfile>();
  for (const other of await index.search(query.search, before)) found.set(other.number, other);
  for (const other of await index.withKeys(profile.keys, before)) found.set(other.number, other);
  if (repository === null) found.delete(profile.number);

  return Array.from(found.values(), (other) => {
    const agreement = agreementOf(profile, other);
    const between = repository === null ? Math.abs(profile.number - other.number) : ISSUES_BETWEEN_SISTERS;
    const features = featuresOf(query, profile, other, agreement, between);
    return { source, profile: other, agreement, features, score: scoreOf(features) };
  });
}
