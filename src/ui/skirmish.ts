import { PLAYERS } from '../ai/index.ts';
import type { Player } from '../ai/player.ts';
import { HUMAN, humanSides, type Seats, type Skirmish } from '../match/skirmish.ts';
import { DEFAULT_RULESET, RULESETS } from '../rulesets/index.ts';
import { DEFAULT_SCENARIO } from '../scenario/built-in.ts';
import { rulesetsOffered } from '../scenario/rulesets.ts';
import type { Scenario } from '../scenario/schema.ts';

/** The AI's levels, easiest first. */
export const LEVELS: readonly Player[] = PLAYERS.filter(({ yardstick }) => !yardstick);

export const SOLO: Seats = [HUMAN, 'normal'];
export const HOT_SEAT: Seats = [HUMAN, HUMAN];
export const WATCH: Seats = ['normal', 'normal'];

/** Turns interleave, so two people at one screen play with open information unless they ask. */
export function usualFog(scenario: Scenario, seats: Seats): boolean {
  return scenario.fog && humanSides(seats).length < 2;
}

/** Short enough to read out to a friend. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

export function usualSkirmish(seats: Seats, scenario = DEFAULT_SCENARIO): Skirmish {
  return {
    scenario,
    seats,
    ruleset: rulesetsOffered(scenario, RULESETS)[0] ?? DEFAULT_RULESET,
    options: [],
    seed: freshSeed(),
    fog: usualFog(scenario, seats),
  };
}
