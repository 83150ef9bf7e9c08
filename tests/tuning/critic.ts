import { seededFaces } from '../../src/dice/generator.ts';

const HIDDEN = 8;
const DECAY = 0.001;
const BATCH = 64;
const RATE = 0.002;

/** The chance of winning from a state: a logistic sum of its features, and of a few hidden units. */
export function newCritic(inputs: number) {
  const faces = seededFaces(1);
  // Hidden units' weights, then the features' own, the units' own, and the biases.
  const [direct, outputs] = [HIDDEN * inputs, (HIDDEN + 1) * inputs];
  const biases = outputs + HIDDEN;
  const weights = Float64Array.from({ length: biases + HIDDEN + 1 }, (_, place) =>
    place < direct || (place >= outputs && place < biases) ? (faces(201) - 101) / 600 : 0,
  );
  const [slope, drift, spread] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const units = new Float64Array(HIDDEN);
  let updates = 0;

  function chance(state): number {
    let sum = weights[biases + HIDDEN];
    for (let input = 0; input < inputs; input++) sum += weights[direct + input] * state[input];
    for (let unit = 0; unit < HIDDEN; unit++) {
      let own = weights[biases + unit];
      for (let input = 0; input < inputs; input++)
        own += weights[unit * inputs + input] * state[input];
      units[unit] = Math.tanh(own);
      sum += weights[outputs + unit] * units[unit];
    }
    return 1 / (1 + Math.exp(-sum));
  }

  function accumulate({ state, target }): void {
    const error = (chance(state) - target) / BATCH;
    slope[biases + HIDDEN] += error;
    for (let input = 0; input < inputs; input++) slope[direct + input] += error * state[input];
    for (let unit = 0; unit < HIDDEN; unit++) {
      const own = error * weights[outputs + unit] * (1 - units[unit] ** 2);
      slope[outputs + unit] += error * units[unit];
      slope[biases + unit] += own;
      for (let input = 0; input < inputs; input++)
        slope[unit * inputs + input] += own * state[input];
    }
  }

  /** Steps of Adam on batches drawn from the examples. */
  function learn(examples, batches: number): void {
    for (let batch = 0; batch < batches; batch++) {
      const rate = RATE * (1 - batch / batches);
      slope.fill(0);
      for (let drawn = 0; drawn < BATCH; drawn++) accumulate(examples[faces(examples.length) - 1]);
      updates++;
      const settled = 1 - 0.999 ** updates;
      for (let place = 0; place < weights.length; place++) {
        const own = slope[place] + DECAY * weights[place];
        drift[place] += 0.1 * (own - drift[place]);
        spread[place] += 0.001 * (own * own - spread[place]);
        weights[place] -= (rate * drift[place]) / (Math.sqrt(spread[place] / settled) + 1e-8);
      }
    }
  }

  return { chance, learn };
}
