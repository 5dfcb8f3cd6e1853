import { findCandidates } from '../../src/duplicates/candidates.js';
import { MemoryIndex } from '../../src/duplicates/memory-index.js';
import { verdictCeilingOf, type Ceiling } from '../../src/duplicates/ceiling.js';
import type { Features } from '../../src/knowledge/model.js';
import type { PairFeature } from '../../src/knowledge/schemas/ranking.js';
import { trackerPath } from './fit-run.js';
import type { PairLabel } from './labels.js';
import { readTracker } from './tracker.js';

/** An issue and one of its candidates. */
export interface Pair {
  earlier: number;
  features: Features<PairFeature>;
  ceiling: Ceiling;
  relation: PairLabel['relation'] | undefined;
  /** Whether maintainers joined the two by duplicate links. */
  isMarked: boolean;
}

/** An issue that has a label or an older marked duplicate, and the candidates that it met. */
export interface Observation {
  number: number;
  hasMarkedTwin: boolean;
  pairs: Pair[];
}

/** Replays a tracker without making links, so that the weights in use cannot affect the next fit. */
export async function observe(folder: string, tracker: string, labels: PairLabel[]): Promise<Observation[]> {
  const { profiles, groupOf } = await readTracker(trackerPath(folder, tracker));
  const index = new MemoryIndex();
  const groups = new Set<number>();
  const observations: Observation[] = [];
  for (const profile of profiles) {
    const { number } = profile;
    const own = labels.filter((label) => label.number === number && label.tracker === tracker);
    const hasMarkedTwin = groups.has(groupOf(number));
    if (hasMarkedTwin || own.length > 0) {
      const candidates = await findCandidates(profile, { repository: null, index });
      // The fit takes its unmarked pairs from the first of these.
      candidates.sort((a, b) => b.comparison.similarity.text - a.comparison.similarity.text);
      const pairs = candidates.map((candidate) => ({
        earlier: candidate.profile.number,
        features: candidate.features,
        ceiling: verdictCeilingOf(profile, candidate),
        relation: own.find(({ earlier }) => earlier === candidate.profile.number)?.relation,
        isMarked: groupOf(candidate.profile.number) === groupOf(number),
      }));
      observations.push({ number, hasMarkedTwin, pairs });
    }
    groups.add(groupOf(number));
    await index.put(profile);
  }
  return observations;
}
