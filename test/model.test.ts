import { expect, test } from '@jest/globals';
import { probability, scorerOf } from '../src/knowledge/model.js';

const model = { bias: -1, weights: { isOn: 2, share: -4 } };

test.each([
  { isOn: true, share: 0.5 },
  { share: 0.5, isOn: true },
])('a scorer gives the probability, whatever the order of %j', (features) => {
  expect(scorerOf(model)(features)).toBe(probability(model, features));
});
