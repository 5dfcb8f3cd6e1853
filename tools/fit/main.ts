import { WEIGHTS, type Features } from '../../src/duplicates/rank.js';
import { fitBias, fitWeights, oddsOf } from './fit-weights.js';
import { observe, type Observation } from './observe.js';
import { readTracker } from './tracker.js';

const EARLIER_SHARE = 0.7;

function recall(observations: Observation[], weights: Features): Record<string, number> {
  const places = observations
    .filter(({ hasMarkedTwin }) => hasMarkedTwin)
    .map(({ candidates }) =>
      candidates
        .toSorted((a, b) => oddsOf(weights, b.features) - oddsOf(weights, a.features))
        .findIndex(({ isMarked }) => isMarked),
    );
  const within = (limit: number): number =>
    Number((places.filter((place) => place >= 0 && place < limit).length / places.length).toFixed(3));
  return {
    duplicates: places.length,
    'recall@1': within(1),
    'recall@10': within(10),
    candidate: within(Infinity),
  };
}

for (const path of process.argv.slice(2)) {
  const all = await observe(await readTracker(path));
  const split = Math.round(all.length * EARLIER_SHARE);
  const [earlier, later] = [all.slice(0, split), all.slice(split)];
  const fitted = fitWeights(earlier);
  console.log(
    JSON.stringify({ ...fitted, bias: fitBias(earlier, fitted) }, (_, v: unknown) =>
      typeof v === 'number' ? Number(v.toFixed(2)) : v,
    ),
  );
  console.table({
    'fitted, earlier': recall(earlier, fitted),
    'fitted, later': recall(later, fitted),
    'fitted, all': recall(all, fitted),
    'shipped, all': recall(all, WEIGHTS),
  });
}
