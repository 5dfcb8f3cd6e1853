import { oddsOf, WEIGHTS, type Features } from '../../src/duplicates/rank.js';
import type { Observation } from './observe.js';

const NAMES = Object.keys(WEIGHTS) as (keyof Features)[];
const STEPS = 200;
const STEP_SIZE = 1.5;
const MOMENTUM = 0.92;

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Maximises the chance that a softmax over an issue's candidates picks one that maintainers marked. */
export function fitWeights(observations: Observation[]): Features {
  const lists = observations
    .map(({ candidates }) => candidates)
    .filter((list) => list.some((one) => one.isMarked));
  if (lists.length === 0)
    throw new Error('No marked duplicate is among the candidates: there is nothing to fit.');
  const zeros = (): Features => Object.fromEntries(NAMES.map((name) => [name, 0])) as Features;
  const [weights, velocity] = [zeros(), zeros()];
  for (let step = 0; step < STEPS; step++) {
    for (const name of NAMES) velocity[name] *= MOMENTUM;
    for (const list of lists) {
      const masses = list.map(({ features }) => Math.exp(oddsOf(weights, features)));
      const [all, marked] = [sumOf(masses), sumOf(masses.filter((_, at) => list[at]?.isMarked))];
      list.forEach(({ features, isMarked }, at) => {
        const pull = (masses[at] ?? 0) * (Number(isMarked) / marked - 1 / all) * (STEP_SIZE / lists.length);
        for (const name of NAMES) velocity[name] += pull * features[name];
      });
    }
    for (const name of NAMES) weights[name] += velocity[name];
  }
  return weights;
}

/** The bias at which the best candidates' scores add up to the number of them that maintainers marked. */
export function fitBias(observations: Observation[], weights: Features): number {
  const best = observations.flatMap(({ candidates }) =>
    candidates
      .map(({ features, isMarked }) => ({ odds: oddsOf(weights, features), isMarked }))
      .sort((a, b) => b.odds - a.odds)
      .slice(0, 1),
  );
  const marked = best.filter(({ isMarked }) => isMarked).length;
  let [low, high] = [-100, 100];
  while (high - low > 0.001) {
    const bias = (low + high) / 2;
    if (sumOf(best.map(({ odds }) => 1 / (1 + Math.exp(-odds - bias)))) > marked) high = bias;
    else low = bias;
  }
  return low;
}
