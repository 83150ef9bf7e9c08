import { KINDS_OF_LUCK } from './luck.ts';
import { regress } from './regression.ts';

/** How much of each later surprise the critic learns to expect, against the one before. */
const HINDSIGHT = 0.95;

/** How far each decision moved the chance of winning, by the critic, with the dice's part taken out. */
function surprisesOf(critic, episodes) {
  const all = episodes.map(({ steps, won }) => {
    const chances = [...steps.map(({ state }) => critic.chance(state)), won];
    return steps.map(({ luck }, place) => {
      const chance = chances[place];
      const amounts = luck.map((each) => each * chance * (1 - chance));
      return { chance, amounts, result: chances[place + 1] - chance };
    });
  });
  const slopes = regress(all.flat(), new Array(KINDS_OF_LUCK).fill(0.1));
  return all.map((steps) =>
    steps.map(({ chance, amounts, result }) => ({
      chance,
      surprise: amounts.reduce((left, amount, kind) => left - slopes[kind] * amount, result),
    })),
  );
}

/** Each decision, the chance of winning before it, and the fading sum of the surprises from it on. */
function judged(critic, episodes, fading: number) {
  return surprisesOf(critic, episodes).flatMap((surprises, episode) => {
    let advantage = 0;
    return surprises.toReversed().map(({ chance, surprise }, back) => {
      advantage = surprise + fading * advantage;
      return { ...episodes[episode].steps.at(-1 - back), chance, advantage };
    });
  });
}

export function teach(critic, episodes, passes: number): void {
  for (let pass = 0; pass < passes; pass++) {
    const examples = judged(critic, episodes, pass === 0 && passes > 1 ? 1 : HINDSIGHT).map(
      ({ state, chance, advantage }) => ({ state, target: chance + advantage }),
    );
    critic.learn(examples, 1500);
  }
}

/** How much better than expected each battle went, apart from the dice. */
export function meritsOf(critic, episodes): number[] {
  return surprisesOf(critic, episodes).map((steps) =>
    steps.reduce((sum, { surprise }) => sum + surprise, 0),
  );
}
