import { expect } from 'vitest';
import { check, situationOf } from '../src/battle/check.ts';
import { isRefusal } from '../src/battle/command.ts';
import { execute, open, sideToPlay } from '../src/battle/execute.ts';
import { isActive } from '../src/battle/state.ts';
import { viewOf } from '../src/battle/view.ts';
import { scriptedFaces } from '../src/dice/generator.ts';
import { FUSED } from '../src/rulesets/fused/index.ts';
import { deploy } from '../src/scenario/deploy.ts';
import { parseScenario } from '../src/scenario/parse.ts';

/** Combat d8 and Leadership 3. He hits on 7, and on a torso his rifle and a vest cancel out. */
export const TROOPER = {
  levels: { combat: 3, physique: 3, 'small-arms': 3, 'thrown-weapons': 3, 'zero-g-manoeuvres': 3 },
  weapons: [{ id: 'assault-rifle', rounds: 45 }],
  armour: 'vest',
};

export const TORSO = 12;
export const HEAD = 20;

/** The dice of a shot that misses, and unnerves nobody. Cover adds a die. */
export const MISS = [1, 1, 1];
export const LIGHT_WOUND = [20, TORSO, 1];

/** Turns go by number, so that no script has to roll for the order. */
function inOrder(ruleset) {
  const orderOfPlay = (referee) => ({
    order: referee
      .battle()
      .soldiers.filter(isActive)
      .map(({ id }) => id),
    trace: null,
  });
  return { ...ruleset, orderOfPlay };
}

/**
 * A scenario drawn as rows of terrain. Digits are soldiers, and the first `friends` are one side.
 * `vehicles` lists each side's, which are numbered after that side's soldiers.
 */
export function drawn(
  picture: string,
  { friends = 1, soldiers = {}, vehicles = [[], []], under = '.', ...rest } = {},
) {
  const rows = picture.trim().split(/\s+/);
  const everyone = rows
    .flatMap((row, y) => [...row].map((glyph, x) => ({ glyph, at: { x, y } })))
    .filter(({ glyph }) => /\d/.test(glyph))
    .sort((a, b) => a.glyph.localeCompare(b.glyph))
    .map(({ glyph, at }) => ({ ...TROOPER, name: `No. ${glyph}`, at, ...soldiers[glyph] }));
  return parseScenario({
    format: 'third-law-scenario',
    version: 1,
    id: 'test',
    name: 'Test',
    summary: 'A test.',
    gravity: true,
    fog: false,
    roundLimit: 20,
    winnerAtLimit: 1,
    map: rows.map((row) => row.replace(/\d/g, under)),
    sides: [
      { name: 'Blue', orders: 'Win.', soldiers: everyone.slice(0, friends), vehicles: vehicles[0] },
      { name: 'Orange', orders: 'Win.', soldiers: everyone.slice(friends), vehicles: vehicles[1] },
    ],
    ...rest,
  });
}

/** A battle played with written dice. Every command must use exactly the dice it is given. */
export function table(picture: string, { ruleset = FUSED, options = [], ...rest } = {}) {
  const scenario = drawn(picture, rest);
  const ordered = inOrder(ruleset);
  let { battle } = open(
    ordered,
    deploy(scenario, ruleset, scenario.fog, options),
    scriptedFaces([]),
  );
  const view = (side = sideToPlay(battle)) => viewOf(battle, side);
  const checked = (command) => check(ruleset, situationOf(view()), command);
  const play = (command, dice: number[] = []) => {
    const faces = scriptedFaces(dice);
    const done = execute(ordered, battle, command, faces);
    if (isRefusal(done)) throw new Error(done.reason);
    expect(faces.unused()).toEqual([]);
    battle = done.battle;
    return done.events;
  };
  return {
    ruleset,
    view,
    play,
    battle: () => battle,
    plan: checked,
    refusal: (command) => checked(command).refused,
    pass: (dice: number[] = []) => play({ action: 'end-turn' }, dice),
    soldier: (id: number) => battle.soldiers[id],
    sheet: (id: number) => battle.soldiers[id].sheet,
    openDoors() {
      const terrain = battle.board.terrain.map((each) => (each === 'door' ? 'open-door' : each));
      battle = { ...battle, board: { ...battle.board, terrain } };
    },
    /** Alters the gun in a soldier's hands. */
    setGun(id: number, change) {
      const [held, ...others] = battle.soldiers[id].sheet.guns;
      this.set(id, { guns: [{ ...held, ...change }, ...others] });
    },
    /** Puts a soldier in a state that would take many turns to reach. */
    set(id: number, sheet, rest = {}) {
      const him = battle.soldiers[id];
      const merged = { ...him.sheet, ...sheet };
      const soldier = { ...him, sheet: merged, pinned: merged.suppression > 0, ...rest };
      battle = { ...battle, soldiers: battle.soldiers.with(id, soldier) };
    },
  };
}

export const at = (x: number, y: number) => ({ x, y });
export const move = (x: number, y: number) => ({ action: 'move', at: { x, y } });
export const shot = (target: number, ...options: string[]) => ({
  action: 'single',
  target,
  options,
});
export const burst = (target: number) => ({ action: 'burst', target });

/** A plan's odds on its first target, in whole per cent. */
export function percentages(plan) {
  return Object.fromEntries(
    plan.prospects[0].outcomes.map(({ id, chance }) => [id, Math.round(chance * 100)]),
  );
}
