import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import CUES from '../../src/ai/hard/cues.json' with { type: 'json' };
import { whereaboutsOfLost, whereaboutsOfUnmet } from '../../src/ai/hard/cues.ts';
import { hideoutsOf } from '../../src/ai/hard/memory.ts';
import { decide, findPlayer } from '../../src/ai/index.ts';
import { unmetEnemies } from '../../src/ai/normal/guesses.ts';
import { situationOf } from '../../src/battle/check.ts';
import { same } from '../../src/grid/square.ts';
import { startMatch } from '../../src/match/match.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { generateScenario } from '../../src/scenario/generate/index.ts';
import { regress } from './regression.ts';

const NAMES = Object.keys(CUES);
const RIVALS = ['normal', 'hard', 'normal', 'rush', 'normal', 'camp', 'hard'];
const ONE_COMMAND_IN = 9;
const PASSES = 8;
const DOUBT = 3;

const { values } = parseArgs({
  options: {
    battles: { type: 'string', default: '140' },
    seed: { type: 'string', default: '400000' },
  },
});

/** The cues at each place, and the places where the enemies truly were. */
function lessonOf({ places, read }, enemies) {
  const cues = places.map((place) => {
    const amounts = new Float32Array(NAMES.length);
    read(place, (cue, amount) => {
      amounts[NAMES.indexOf(cue)] = amount;
    });
    return amounts;
  });
  const found = enemies.map((enemy) => places.findIndex(({ at }) => same(at, enemy.at)));
  return { cues, found: found.filter((place) => place >= 0) };
}

function* lessonsOf(seed: number) {
  const ruleset = RULESETS[seed % 2 === 0 ? 0 : (seed >> 1) % RULESETS.length];
  const scenario = generateScenario({ seed });
  const match = startMatch({ scenario, ruleset, seed, fog: true });
  const own = (seed >> 3) % 2;
  const [hard, rival] = ['hard', RIVALS[seed % RIVALS.length]].map(findPlayer);
  for (let side = match.sideToPlay(), count = 0; side !== null; side = match.sideToPlay()) {
    const view = match.view(side);
    if (side === own && count++ % ONE_COMMAND_IN === 0) {
      const situation = situationOf(view);
      const hideouts = hideoutsOf(situation);
      const truly = ({ id }) => match.view(null).soldiers[id];
      yield lessonOf(
        whereaboutsOfUnmet(ruleset, situation, hideouts),
        unmetEnemies(situation).map(truly),
      );
      for (const marker of view.markers)
        yield lessonOf(whereaboutsOfLost(ruleset, situation, hideouts, marker), [truly(marker)]);
    }
    match.execute(decide(side === own ? hard : rival, ruleset, view, match.decisionSeed()));
  }
}

/** One step of Newton's method toward the weights under which the true squares are likeliest. */
function improved(weights: number[], lessons) {
  let [surprise, blind, count] = [0, 0, 0];
  function* rows() {
    for (const { cues, found } of lessons) {
      const odds = cues.map((amounts) =>
        Math.exp(weights.reduce((sum, weight, cue) => sum + weight * amounts[cue], 0)),
      );
      const total = odds.reduce((sum, each) => sum + each, 0);
      const mean = weights.map((_, cue) =>
        cues.reduce((sum, amounts, place) => sum + (odds[place] / total) * amounts[cue], 0),
      );
      for (const [place, amounts] of cues.entries()) {
        const weight = (found.length * odds[place]) / total + 1e-12;
        const result = Number(found.includes(place)) / weight;
        yield { amounts: amounts.map((amount, cue) => amount - mean[cue]), weight, result };
      }
      for (const place of found) surprise -= Math.log(odds[place] / total);
      blind += found.length * Math.log(cues.length);
      count += found.length;
    }
  }
  const step = regress(
    rows(),
    NAMES.map(() => DOUBT),
  );
  const squares = (sum: number) => Math.round(Math.exp(sum / count));
  console.log(
    `As good as one square in ${squares(surprise)}, against one in ${squares(blind)} with no cues`,
  );
  const damping = Math.min(1, 2 / Math.max(...step.map(Math.abs)));
  return weights.map((weight, cue) => weight + damping * step[cue]);
}

const lessons = Array.from({ length: Number(values.battles) }, (_, index) => [
  ...lessonsOf(Number(values.seed) + index),
])
  .flat()
  .filter(({ found }) => found.length > 0);
let weights = Object.values(CUES);
for (let pass = 0; pass < PASSES; pass++) weights = improved(weights, lessons);
const fitted = Object.fromEntries(
  NAMES.map((name, cue) => [name, Number(weights[cue].toFixed(2))]),
);
writeFileSync('src/ai/hard/cues.json', `${JSON.stringify(fitted, null, 2)}\n`);
