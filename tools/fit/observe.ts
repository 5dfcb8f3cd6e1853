import { findCandidates, type Candidate } from '../../src/duplicates/candidates.js';
import { MemoryIndex } from '../../src/duplicates/memory-index.js';
import type { IssueProfile } from '../../src/duplicates/profile.js';
import type { Tracker } from './tracker.js';

export interface JudgedCandidate extends Candidate {
  /** Whether maintainers put it in the issue's group. */
  isMarked: boolean;
}

/** One issue and the candidates that it met. */
export interface Observation {
  profile: IssueProfile;
  hasMarkedTwin: boolean;
  candidates: JudgedCandidate[];
}

export async function observe({ profiles, groupOf }: Tracker): Promise<Observation[]> {
  const index = new MemoryIndex();
  const groups = new Set<number>();
  const observations: Observation[] = [];
  for (const profile of profiles) {
    const group = groupOf(profile.number);
    const found = await findCandidates(profile, { repository: null, index });
    const candidates = found.map((one) => ({ ...one, isMarked: groupOf(one.profile.number) === group }));
    observations.push({ profile, hasMarkedTwin: groups.has(group), candidates });
    groups.add(group);
    await index.put(profile);
  }
  return observations;
}
