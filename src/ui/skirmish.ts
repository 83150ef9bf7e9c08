import { BOTH_SIDES, type PerSide, type Side } from '../battle/state.ts';
import type { Setup } from '../match/match.ts';
import { DEFAULT_RULESET } from '../rulesets/index.ts';
import { DEFAULT_SCENARIO } from '../scenario/built-in.ts';
import type { Scenario } from '../scenario/schema.ts';

export const HUMAN = 'human';

/** Who plays each side: `human`, or an AI player's id. */
export type Seats = PerSide<string>;

export const SOLO: Seats = [HUMAN, 'normal'];
export const HOT_SEAT: Seats = [HUMAN, HUMAN];
export const WATCH: Seats = ['normal', 'normal'];

/** A battle to be played, and by whom. */
export interface Skirmish extends Setup {
  readonly seats: Seats;
  readonly options: readonly string[];
}

export function humanSides(seats: Seats): Side[] {
  return BOTH_SIDES.filter((side) => seats[side] === HUMAN);
}

/** Turns interleave, so two people at one screen play with open information unless they ask. */
export function usualFog(scenario: Scenario, seats: Seats): boolean {
  return scenario.fog && humanSides(seats).length < 2;
}

/** Short enough to read out to a friend. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

export function usualSkirmish(seats: Seats): Skirmish {
  const scenario = DEFAULT_SCENARIO;
  return {
    scenario,
    seats,
    ruleset: DEFAULT_RULESET,
    options: [],
    seed: freshSeed(),
    fog: usualFog(scenario, seats),
  };
}
