import { BIAS, WEIGHTS } from '../../src/duplicates/rank.js';
import { marginCurve, recall, scoreCurve } from './figures.js';
import { fitBias, fitWeights } from './fit-weights.js';
import { observe } from './observe.js';
import { readTracker } from './tracker.js';

const EARLIER_SHARE = 0.7;

const rounded = (values: Record<string, number>): Record<string, number> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Number(value.toFixed(2))]));

/** Fits one set of weights on the earlier part of all the trackers, then measures each. */
async function fit(paths: string[]): Promise<void> {
  const trackers = [];
  for (const path of paths) {
    const all = await observe(await readTracker(path));
    const split = Math.round(all.length * EARLIER_SHARE);
    trackers.push({ path, all, earlier: all.slice(0, split), later: all.slice(split) });
  }
  const training = trackers.flatMap(({ earlier }) => earlier);
  const fitted = fitWeights(training);
  console.table({
    fitted: rounded({ ...fitted, bias: fitBias(training, fitted) }),
    shipped: { ...WEIGHTS, bias: BIAS },
  });

  for (const { path, all, earlier, later } of trackers) {
    console.log(`\n${path}`);
    console.table({
      'fitted, earlier part': recall(earlier, fitted),
      'fitted, later part': recall(later, fitted),
      'shipped, earlier part': recall(earlier, WEIGHTS),
      'shipped, later part': recall(later, WEIGHTS),
    });
    console.log('The margin of a link');
    console.table(marginCurve(all));
    console.log('The score of the best candidate');
    console.table(scoreCurve(all));
  }
}

const paths = process.argv.slice(2);
try {
  if (paths.length === 0) throw new Error('Usage: node --import tsx tools/fit/main.ts TRACKER.jsonl[.gz]...');
  await fit(paths);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
