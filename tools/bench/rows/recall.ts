import { findMatches } from '../../../src/duplicates/find-matches.js';
import type { IssueIndex } from '../../../src/duplicates/issue-index.js';
import { MemoryIndex } from '../../../src/duplicates/memory-index.js';
import { openDatabase } from '../../../src/store/database.js';
import { sqlIssueIndex } from '../../../src/store/issue-index.js';
import { readTracker, type Tracker } from '../../fit/tracker.js';
import { trackerFile } from '../data/tracker.js';
import type { Figure, Setting } from '../figure.js';
import { fillIndex, REPOSITORY_ID, STORES, withStore } from '../stores.js';

/** Of the issues with an earlier twin, the share that have one among their ten matches. */
async function recallOf({ profiles, groupOf }: Tracker, index: IssueIndex): Promise<number> {
  const seen = new Set<number>();
  const outcomes: boolean[] = [];
  for (const profile of profiles) {
    const group = groupOf(profile.number);
    if (seen.has(group))
      outcomes.push((await findMatches(profile, index)).some(({ number }) => groupOf(number) === group));
    seen.add(group);
  }
  if (outcomes.length === 0) throw new Error('No issue of the tracker has a `duplicate_of`');
  return outcomes.filter(Boolean).length / outcomes.length;
}

export async function* recall(setting: Setting): AsyncGenerator<Figure> {
  const tracker = await readTracker(trackerFile(setting));
  const memory = new MemoryIndex();
  for (const profile of tracker.profiles) await memory.put(profile);
  const recalls = new Map([['memory', await recallOf(tracker, memory)]]);
  for (const store of STORES) {
    await withStore(store, setting.scratch, async (location) => {
      await fillIndex(location, tracker.profiles);
      const db = await openDatabase(location);
      recalls.set(
        store,
        await recallOf(tracker, sqlIssueIndex(db, REPOSITORY_ID)).finally(() => db.destroy()),
      );
    });
  }
  const each = [...recalls].map(([name, value]) => `${name} ${value.toFixed(3)}`).join(', ');
  const gap = Math.max(...recalls.values()) - Math.min(...recalls.values());
  yield { measured: { name: `Recall@10: ${each}`, value: gap, unit: 'apart' }, target: { atMost: 0.01 } };
}
