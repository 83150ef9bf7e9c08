import { RANDOM } from '../../src/ai/random.ts';
import { RUSH } from '../../src/ai/yardsticks.ts';
import type { Ruleset } from '../../src/battle/ruleset.ts';
import { table } from '../../src/cli/layout.ts';
import { SCENARIOS } from '../../src/scenario/built-in.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { record } from './battles.ts';
import type { Script, Timing } from './previewer.ts';
import { inMs, spreadOf, verdict } from './spread.ts';
import { answerOf, startThread } from './thread.ts';

const TARGET_MS = 5;
const COMMANDS_A_BATTLE = 120;
const THREADS = 3;

/** No built-in squad has a launcher, or three guns to swap between. */
function overarmed(scenario: Scenario): Scenario {
  const spare = (['grenade-launcher', 'smg'] as const).map((id) => ({ id, rounds: 30, mods: [] }));
  const armed = (side: Scenario['sides'][0]): Scenario['sides'][0] => ({
    ...side,
    soldiers: side.soldiers.map((each) => ({ ...each, weapons: [...spare, ...each.weapons] })),
  });
  return { ...scenario, sides: [armed(scenario.sides[0]), armed(scenario.sides[1])] };
}

const GROUNDS = [...SCENARIOS, ...SCENARIOS.slice(0, 3).map(overarmed)];

/** One side closes in while the other tries everything, on each built-in scenario. */
function scriptFor(ruleset: Ruleset): Script {
  const battles = GROUNDS.filter(({ rulesets }) => rulesets.includes(ruleset.id)).map(
    (scenario, seed) => {
      const setup = { scenario, ruleset, seed, fog: scenario.fog };
      return {
        scenario,
        seed,
        commands: record(setup, [RUSH, RANDOM], COMMANDS_A_BATTLE).commands,
      };
    },
  );
  return { ruleset: ruleset.id, battles };
}

/**
 * Like a page just opened, a new thread has empty caches and no compiled code. Each preview takes
 * its least time over a few threads, which leaves out the machine's own pauses.
 */
async function timingsOf(script: Script): Promise<Timing[]> {
  let least: Timing[] = [];
  for (let thread = 0; thread < THREADS; thread++) {
    const timings = await answerOf<Timing[]>(startThread('previewer', script));
    least = timings.map((timing, place) => {
      const { cold, warm } = least[place] ?? timing;
      return { ...timing, cold: Math.min(cold, timing.cold), warm: Math.min(warm, timing.warm) };
    });
  }
  return least;
}

function cellsOf(timings: readonly Timing[], caches: 'cold' | 'warm'): string[] {
  const accepted = timings.filter((timing) => timing.accepted);
  const slowest = timings.reduce((a, b) => (b[caches] > a[caches] ? b : a));
  const [p50, p95] = spreadOf(accepted.map((timing) => timing[caches]));
  return [
    caches,
    String(accepted.length),
    ...[p50, p95, slowest[caches]].map(inMs),
    `${slowest.action} on ${slowest.scenario}`,
    String(timings.filter((timing) => timing[caches] >= TARGET_MS).length),
    verdict(slowest[caches] < TARGET_MS),
  ];
}

export async function reportPreviews(rulesets: readonly Ruleset[]): Promise<string> {
  const rows = [
    ['', 'caches', 'previews', 'median', '95% within', 'longest', '', `over ${TARGET_MS}`],
  ];
  const notes: string[] = [];
  for (const ruleset of rulesets) {
    const timings = await timingsOf(scriptFor(ruleset));
    rows.push([ruleset.id, ...cellsOf(timings, 'cold')], [ruleset.id, ...cellsOf(timings, 'warm')]);
    const planned = new Set(timings.flatMap(({ accepted, action }) => (accepted ? action : [])));
    const unmet = ruleset.actions.map(({ id }) => id).filter((id) => !planned.has(id));
    if (unmet.length > 0) notes.push(`  Never open under ${ruleset.id}: ${unmet.join(', ')}`);
  }
  return ['Milliseconds a preview', table(rows, [2, 3, 4, 5, 7]), ...notes].join('\n');
}
