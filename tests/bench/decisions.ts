import { PLAYERS } from '../../src/ai/index.ts';
import { NORMAL } from '../../src/ai/normal/index.ts';
import type { Player } from '../../src/ai/player.ts';
import type { Ruleset } from '../../src/battle/ruleset.ts';
import { table } from '../../src/cli/layout.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { record } from './battles.ts';
import { eightASide, thirtyTwoASide } from './scenarios.ts';
import { inMs, spreadOf, verdict } from './spread.ts';

const P95_TARGETS_MS: Readonly<Record<string, number>> = { normal: 25, hard: 150 };
const SEEDS = [1, 2, 3, 4];

const LARGE_SEEDS = [1, 2];
/** About three rounds, in which all 64 are still fighting and decisions are at their dearest. */
const LARGE_COMMANDS = 400;
const LARGE_TARGET_MS = 250;
const MEMORY_TARGET_MB = 500;

const HEADINGS = ['decisions', 'median', '95% within', 'longest', 'target', ''];

/** The time of each decision when a player has both sides of some battles. */
function timesOf(
  player: Player,
  ruleset: Ruleset,
  scenarios: readonly Scenario[],
  most?: number,
): number[] {
  return scenarios.flatMap(
    (scenario, seed) =>
      record({ scenario, ruleset, seed, fog: true }, [player, player], most).decisionMs,
  );
}

function cellsOf(times: readonly number[], target: number | undefined): string[] {
  const spread = spreadOf(times);
  const judged = target === undefined ? [] : [String(target), verdict(spread[1] < target)];
  return [String(times.length), ...spread.map(inMs), ...judged];
}

export function reportDecisions(rulesets: readonly Ruleset[]): string {
  const scenarios = SEEDS.map(eightASide);
  const rows = PLAYERS.filter(({ yardstick }) => !yardstick).flatMap((player) =>
    rulesets.map((ruleset) => [
      player.id,
      ruleset.id,
      ...cellsOf(timesOf(player, ruleset, scenarios), P95_TARGETS_MS[player.id]),
    ]),
  );
  return `Milliseconds a decision, 8 v 8\n${table([['', '', ...HEADINGS], ...rows], [2, 3, 4, 5, 6])}`;
}

export function reportScale(rulesets: readonly Ruleset[]): string {
  const scenarios = LARGE_SEEDS.map(thirtyTwoASide);
  const rows = rulesets.map((ruleset) => [
    ruleset.id,
    ...cellsOf(timesOf(NORMAL, ruleset, scenarios, LARGE_COMMANDS), LARGE_TARGET_MS),
  ]);
  const sizes = scenarios.map(({ map }) => `${map[0]?.length} x ${map.length}`).join(' and ');
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  return [
    `Milliseconds a decision of normal, 32 v 32 on ${sizes}`,
    table([['', ...HEADINGS], ...rows], [1, 2, 3, 4, 5]),
    `  The process peaked at ${megabytes.toFixed(0)} MB. Target ${MEMORY_TARGET_MB}: ${verdict(megabytes < MEMORY_TARGET_MB)}`,
  ].join('\n');
}
