export interface Model<Feature extends string> {
  bias: number;
  weights: Record<Feature, number>;
}

/** True counts as 1 and false as 0. */
export type Features<Feature extends string> = Record<Feature, number | boolean>;

export function logOdds<Feature extends string>(model: Model<Feature>, features: Features<Feature>): number {
  let sum = model.bias;
  for (const name in model.weights) sum += model.weights[name] * Number(features[name]);
  return sum;
}

const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

export function probability<Feature extends string>(
  model: Model<Feature>,
  features: Features<Feature>,
): number {
  return logistic(logOdds(model, features));
}

/** `probability` for a model that judges many cases. It is quickest where the features are in the order of the weights. */
export function scorerOf<Feature extends string>({
  bias,
  weights,
}: Model<Feature>): (features: Features<Feature>) => number {
  const inOrder = Object.entries<number>(weights).map(([name, weight]) => ({ name, weight }));
  return (features) => {
    let sum = bias;
    let at = 0;
    for (const name in features) {
      const next = inOrder[at++];
      sum += (next?.name === name ? next.weight : weights[name]) * Number(features[name]);
    }
    return logistic(sum);
  };
}
