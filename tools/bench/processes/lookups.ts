import { findMatches } from '../../../src/duplicates/find-matches.js';
import type { IssueProfile } from '../../../src/duplicates/profile.js';
import { openDatabase, type StoreLocation } from '../../../src/store/database.js';
import { sqlIssueIndex } from '../../../src/store/issue-index.js';
import { answerParent } from '../child.js';
import { REPOSITORY_ID } from '../stores.js';

export interface Lookups {
  locations: StoreLocation[];
  queries: IssueProfile[];
}

export interface LookupTimes {
  /** For each store, the milliseconds of each query. */
  times: number[][];
  peakMegabytes: number;
}

await answerParent(async ({ locations, queries }: Lookups): Promise<LookupTimes> => {
  const stores = await Promise.all(
    locations.map(async (location) => ({ db: await openDatabase(location), times: [] as number[] })),
  );
  let peakBytes = 0;
  for (const query of queries) {
    for (const { db, times } of stores) {
      const start = performance.now();
      const matches = await findMatches(query, sqlIssueIndex(db, REPOSITORY_ID));
      times.push(performance.now() - start);
      if (matches.length === 0) throw new Error(`Nothing was found for #${query.number}`);
      // The system's own record of the peak would count the parent's memory at the fork.
      peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
    }
  }
  for (const { db } of stores) await db.destroy();
  return { times: stores.map(({ times }) => times), peakMegabytes: peakBytes / 1e6 };
});
