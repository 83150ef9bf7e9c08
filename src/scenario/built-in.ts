import { stringify } from 'safe-stable-stringify';
import blackIce from '../../maps/black-ice.json' with { type: 'json' };
import blowout from '../../maps/blowout.json' with { type: 'json' };
import cargoBay from '../../maps/cargo-bay.json' with { type: 'json' };
import deadShip from '../../maps/dead-ship.json' with { type: 'json' };
import deepSeam from '../../maps/deep-seam.json' with { type: 'json' };
import discharge from '../../maps/discharge.json' with { type: 'json' };
import flameout from '../../maps/flameout.json' with { type: 'json' };
import hullWalk from '../../maps/hull-walk.json' with { type: 'json' };
import landingPad from '../../maps/landing-pad.json' with { type: 'json' };
import pointOfHonour from '../../maps/point-of-honour.json' with { type: 'json' };
import spinDeck from '../../maps/spin-deck.json' with { type: 'json' };
import tinGod from '../../maps/tin-god.json' with { type: 'json' };
import { parseScenario } from './parse.ts';
import type { Scenario } from './schema.ts';

export const DEFAULT_SCENARIO: Scenario = parseScenario(cargoBay);

export const SCENARIOS: readonly Scenario[] = [
  DEFAULT_SCENARIO,
  parseScenario(spinDeck),
  parseScenario(hullWalk),
  parseScenario(deadShip),
  parseScenario(landingPad),
  parseScenario(flameout),
  parseScenario(deepSeam),
  parseScenario(blowout),
  parseScenario(tinGod),
  parseScenario(pointOfHonour),
  parseScenario(discharge),
  parseScenario(blackIce),
];

export function findScenario(id: string): Scenario | undefined {
  return SCENARIOS.find((scenario) => scenario.id === id);
}

/** What stands in place of an id, to ask for a generated scenario. */
export const RANDOM = 'random';

/** Whether it is one of the game's own, and not just named after one. */
export function isBuiltIn(scenario: Scenario): boolean {
  return stringify(findScenario(scenario.id)) === stringify(scenario);
}
