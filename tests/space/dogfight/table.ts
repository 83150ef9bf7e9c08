import { expect } from 'vitest';
import { explain } from '../../../src/dice/explain.ts';
import { scriptedFaces } from '../../../src/dice/generator.ts';
import { checkCommand } from '../../../src/space/check.ts';
import { pilot } from '../../../src/space/dogfight/encounters.ts';
import { DOGFIGHT } from '../../../src/space/dogfight/index.ts';
import { startFight } from '../../../src/space/fight.ts';
import { usualCommand } from '../../../src/space/prompt.ts';

const CANNON = { name: 'Cannon', dice: 3, bonus: 2, bursts: 2 };

/** Every SN is 10, and nothing modifies it. */
const PLAIN = {
  ...DOGFIGHT.sheetOf(pilot('', 'halberd')),
  hull: 60,
  handling: 0,
  speeds: { slow: 75, cruise: 125, fast: 200 },
  fuel: 1,
  decoys: 0,
  guns: [CANNON, CANNON, CANNON],
  racks: [],
};

/** The faces of a roll that passes SN 10 by so much, and of one that fails any SN up to 11. */
export const by = (pass) => [Math.floor((10 - pass) / 2), Math.ceil((10 - pass) / 2)];
export const FAILS = [5, 6];
export const A_FIRST = [...by(7), ...FAILS];
export const WINS = [...by(5), ...FAILS];

/** A fight between A, B and so on, played with written dice, all of which must be used. */
export function table(first = [{}], second = [{}], { approach = 3, roundLimit = 20 } = {}) {
  let named = 0;
  const force = (craft) => ({
    name: '',
    orders: '',
    craft: craft.map(() => pilot('ABCD'[named++], 'halberd')),
  });
  const encounter = {
    id: 'test',
    name: '',
    summary: '',
    roundLimit,
    sides: [force(first), force(second)],
  };
  const sheets = [...first, ...second].map((sheet) => ({ ...PLAIN, ...sheet }));
  const fight = startFight(
    { game: DOGFIGHT, encounter, sheets, seed: 0 },
    [],
    scriptedFaces([approach]),
  );
  const view = () => fight.view(fight.sideToPlay());
  const prompt = () => DOGFIGHT.prompt(view());
  const command = (choices) => {
    const usual = usualCommand(prompt());
    return { ...usual, choices: { ...usual.choices, ...choices } };
  };
  /** Returns the log of what followed. */
  function give(choices = {}, dice = []) {
    const faces = scriptedFaces(dice);
    expect(fight.execute(command(choices), faces).reason).toBeUndefined();
    expect(faces.unused()).toEqual([]);
    const lines = (event) =>
      event.trace ? explain(event.trace).map(({ text }) => text) : (event.text ?? []);
    return fight.moves().at(-1).events.flatMap(lines);
  }
  return {
    view,
    give,
    prompt,
    craft: (id) => fight.view(null).craft[id],
    plan: (choices) => checkCommand(DOGFIGHT, view(), command(choices)),
    /** Everyone's orders in turn, and the dice that follow the last. */
    fly: (orders, dice) =>
      orders.map((each, place) => give(each, place === orders.length - 1 ? dice : [])).at(-1),
  };
}
