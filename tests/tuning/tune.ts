import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import START from '../../src/ai/hard/weights.json' with { type: 'json' };
import { shareOut } from '../../src/cli/sim/jobs.ts';
import { startThread } from '../../src/cli/sim/thread.ts';
import { newCritic } from './critic.ts';
import { HEADINGS, moved } from './directions.ts';
import { meritsOf, teach } from './merit.ts';

const WEIGHTS_FILE = new URL('../../src/ai/hard/weights.json', import.meta.url);
/** The critic learns from this many of the latest battles. */
const BATTLES_KEPT = 4000;
/** The steps by which one battle's whole merit moves the weights in each direction. */
const GAIN = 0.017;
// Each as often as it should come up. The length is odd, so that each meets every side and gravity.
const RULESETS = ['fused', 'd20', 'fused', 'quality', 'fused', '2d6', 'fused', 'd20', 'fused'];

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '40' },
    battles: { type: 'string', default: '300' },
    seed: { type: 'string', default: '300000' },
  },
});
const [rounds, battles, firstSeed] = [values.rounds, values.battles, values.seed].map(Number);
const threads = Array.from({ length: availableParallelism() }, () =>
  startThread(import.meta.resolve('./thread.ts')),
);

async function playRound(round: number, weights) {
  const jobs = Array.from({ length: battles }, (_, index) => {
    const seed = firstSeed + round * battles + index;
    return { seed, weights, ruleset: RULESETS[seed % RULESETS.length] };
  });
  const trials = [];
  await shareOut(threads, jobs, (trial, place) => {
    trials[place] = trial;
  });
  return trials;
}

/** Each round is noisy, and the mean of the later ones is better than the last. */
function settled(path) {
  const later = path.slice(Math.floor(path.length / 2));
  const mean = (term) => later.reduce((sum, weights) => sum + weights[term], 0) / later.length;
  return Object.fromEntries(
    Object.keys(START).map((term) => [term, Number(mean(term).toFixed(4))]),
  );
}

// The critic judges only battles that it has not learned from, so the first round only teaches it.
let kept = await playRound(0, START);
const critic = newCritic(kept[0].steps[0].state.length);
teach(critic, kept, 4);
const path = [START];
for (let round = 1; round <= rounds; round++) {
  const trials = await playRound(round, path.at(-1));
  const merits = meritsOf(critic, trials);
  const steps = HEADINGS.map((_, heading) =>
    trials.reduce((sum, { nudge }, trial) => sum + GAIN * nudge[heading] * merits[trial], 0),
  );
  path.push(moved(path.at(-1), steps));
  writeFileSync(WEIGHTS_FILE, `${JSON.stringify(settled(path), null, 2)}\n`);
  kept = [...kept, ...trials].slice(-BATTLES_KEPT);
  teach(critic, kept, 1);
  console.log(`Round ${round} of ${rounds}`);
}
await Promise.all(threads.map((thread) => thread.terminate()));
