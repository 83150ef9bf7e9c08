import { expect } from 'vitest';
import { scriptedFaces } from '../../../src/dice/generator.ts';
import { checkCommand } from '../../../src/space/check.ts';
import { craftOf } from '../../../src/space/fight.ts';
import { usualCommand } from '../../../src/space/prompt.ts';
import { SHIP_DUEL as game } from '../../../src/space/ship-duel/index.ts';
import { umpireFor } from '../../../src/space/umpire.ts';

const NONE = { torpedoes: 0, missiles: 0, salvos: 0 };
const UNARMED = { hull: 40, thrust: 6, screen: 0, beam: 0, defence: 0, stocks: NONE, mounts: NONE };

/** Two of each store that is named, and mounts to launch them. */
export function carrying(...stores) {
  const stocks = { ...NONE, ...Object.fromEntries(stores.map((store) => [store, 2])) };
  return { stocks, mounts: { ...stocks, salvos: Math.min(1, stocks.salvos) } };
}

/** A duel of two unarmed ships with d8 crews, but for what is given, played with written dice. */
export function bridge(range, fits = [], conditions = [], more = {}) {
  const [encounter] = game.encounters;
  const sheets = craftOf(encounter).map((craft, side) => ({
    ...game.sheetOf(craft),
    ...UNARMED,
    ...fits[side],
  }));
  const start = game.start(encounter, sheets);
  const ships = start.ships.map((ship, side) => ({
    ...ship,
    limit: ship.sheet.hull,
    place: 20 + side * range,
    ...conditions[side],
  }));
  let state = { ...start, ships, lane: 100, round: 1, ...more };
  let events = [];
  const check = (choices) => {
    const prompt = game.prompt(state);
    const usual = usualCommand(prompt);
    const command = { ...usual, choices: { ...usual.choices, ...choices } };
    return { command, plan: checkCommand(game, game.viewOf(state, prompt.side), command) };
  };
  return {
    state: () => state,
    ship: (side) => state.ships[side],
    notes: () => events.filter(({ type }) => type === 'noted').map(({ text }) => text),
    plan: (choices) => check(choices).plan,
    /** Gives orders in turn. All of the dice must be used. */
    give(orders, dice = []) {
      const faces = scriptedFaces(dice);
      events = [];
      for (const choices of orders) {
        const { command, plan } = check(choices);
        expect(plan.reason).toBeUndefined();
        const umpire = umpireFor(game, state, faces);
        game.perform(umpire, command);
        state = umpire.state();
        events.push(...umpire.events());
      }
      expect(faces.unused()).toEqual([]);
    },
  };
}

export const COAST = [{}, {}];
