import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choicesOf, isOpen } from '../../src/battle/check.ts';
import { isRefusal } from '../../src/battle/command.ts';
import { isFighting } from '../../src/battle/state.ts';
import { scriptedFaces, seededFaces } from '../../src/dice/generator.ts';
import { canStandOn, terrainAt } from '../../src/grid/board.ts';
import { findRuleset, RULESETS } from '../../src/rulesets/index.ts';
import { findScenario } from '../../src/scenario/built-in.ts';
import { issued } from '../../src/ui/editor/draft/guns.ts';
import { PAINTS } from '../../src/ui/editor/draft/terrain.ts';
import { USUAL_TOOLBOX } from '../../src/ui/editor/draft/toolbox.ts';
import { faultOf } from '../../src/ui/sandbox/address.ts';
import {
  dismissed,
  dragged,
  isFree,
  recruited,
  refitted,
  reset,
  restored,
  stroked,
  underRuleset,
  withCondition,
} from '../../src/ui/sandbox/table/edits.ts';
import { GROUNDS, tableOn } from '../../src/ui/sandbox/table/grounds.ts';
import { castOf, selectedSoldier, whereIs } from '../../src/ui/sandbox/table/table.ts';
import { act, nextRound, situationAt } from '../../src/ui/sandbox/table/turns.ts';
import { at, burst, drawn, MISS, move, shot, TORSO } from '../table.ts';

/** A floater has partial cover, which adds a die. */
const MISS_FLOATER = [...MISS, 1];

const HALL = `
  ##################
  #................#
  #................#
  #.........0....1.#
  #................#
  #................#
  ##################`;

const laidOut = (picture = HALL, rest = {}, ruleset = 'fused') =>
  tableOn(drawn(picture, rest), findRuleset(ruleset));
const soldier = (table, id) => table.battle.soldiers[id];
const drag = (table, id, to) =>
  dragged(table, USUAL_TOOLBOX, id, {
    start: whereIs(table.battle, soldier(table, id)),
    trail: [to],
  });
const paint = (table, terrain, start, ...trail) =>
  stroked(table, { ...USUAL_TOOLBOX, terrain }, { start, trail });

function order(table, command, dice: number[] = []) {
  const faces = scriptedFaces(dice);
  const done = act(table, command, faces);
  if (isRefusal(done)) throw new Error(done.reason);
  expect(faces.unused()).toEqual([]);
  return done.table;
}

describe('orders', () => {
  test('either side acts as often as it likes, and the dice are logged', () => {
    let table = order(order(laidOut(), shot(1), MISS), shot(1), MISS);
    table = order({ ...table, selected: 1 }, shot(0), MISS);
    expect(castOf(table).map(({ sheet }) => sheet.guns[0].loaded)).toEqual([28, 29]);
    expect(table.log.map(({ subject }) => subject.name)).toEqual(['No. 0', 'No. 0', 'No. 1']);
    expect(new Set(table.log.map(({ index }) => index)).size).toBe(3);
  });

  test('play goes on after a side has fallen, and one who is restored acts again', () => {
    const table = order(laidOut(HALL, {}, 'd20'), burst(1), [20, TORSO, 8]);
    expect(table.battle.result).toBeNull();
    expect(situationAt({ ...table, selected: 1 }).reason).toBe('No. 1 is down.');
    expect(situationAt(restored({ ...table, selected: 1 })).soldier.id).toBe(1);
  });

  test('an aim serves the next shot, and then lapses', () => {
    const aimed = order(laidOut(), { action: 'aim', target: 1 });
    expect(situationAt(aimed).soldier.sheet.aim).toMatchObject({ target: 1 });
    expect(situationAt(order(aimed, shot(1), MISS)).soldier.sheet.aim).toBeNull();
  });

  test('a move costs him his anchor for the shot that follows, and a drag does not', () => {
    const table = laidOut(HALL, { gravity: false });
    const byWall = drag(drag(table, 0, at(10, 1)), 1, at(15, 1));
    expect(selectedSoldier(order(byWall, shot(1), MISS)).at).toEqual(at(10, 1));
    expect(selectedSoldier(order(order(byWall, move(11, 1)), shot(1), MISS)).at).not.toEqual(
      at(11, 1),
    );
  });

  test('momentum builds with each shot, and carries him on in the next round', () => {
    const floating = laidOut(HALL, { gravity: false });
    const twice = order(order(floating, shot(1), MISS_FLOATER), shot(1), MISS_FLOATER);
    expect(selectedSoldier(twice)).toMatchObject({ at: at(6, 3), velocity: at(-4, 0) });
    expect(selectedSoldier(nextRound(twice, scriptedFaces([])).table).at).toEqual(at(2, 3));
    expect(selectedSoldier(withCondition(twice, 'gravity', true)).velocity).toEqual(at(0, 0));
  });
});

describe('edits', () => {
  const hurt = () => order(laidOut(HALL, { gravity: false }), shot(1), [20, TORSO, 1, 2]);

  test('wounds and suppression last through a drag, new gear and newcomers', () => {
    let table = refitted(
      { ...drag(hurt(), 1, at(14, 2)), selected: 1 },
      { weapons: [issued('smg', 0)] },
    );
    table = recruited(table, USUAL_TOOLBOX, at(2, 2));
    expect(soldier(table, 1)).toMatchObject({
      at: at(14, 2),
      sheet: { light: 1, suppression: 1, guns: [{ id: 'smg' }] },
    });
    expect(castOf(table).map(({ id }) => id)).toEqual([0, 2, 1]);
    expect(castOf(dismissed({ ...table, selected: 0 })).map(({ id }) => id)).toEqual([2, 1]);
  });

  test('a reset takes back the orders and keeps the edits', () => {
    const table = reset(paint(drag(hurt(), 1, at(14, 2)), 'crate', at(3, 3)));
    expect(castOf(table)).toMatchObject([
      { at: at(10, 3) },
      { at: at(14, 2), sheet: { light: 0 } },
    ]);
    expect(terrainAt(table.battle.board, at(3, 3))).toBe('crate');
    expect(table.log).toEqual([]);
  });

  test('paint goes round a soldier, unless he can stand on it', () => {
    const rowOf = (terrain) =>
      paint(laidOut(), terrain, at(9, 3), at(11, 3)).setup.map[3].slice(9, 12);
    expect([rowOf('wall'), rowOf('rail')]).toEqual(['#.#', ':::']);
  });

  test('another ruleset keeps the board as it stands', () => {
    const table = underRuleset(paint(hurt(), 'cargo', at(3, 3)), findRuleset('2d6'));
    expect(castOf(table)).toMatchObject([
      { at: at(8, 3) },
      { at: at(15, 3), sheet: { damage: 0 } },
    ]);
    expect(terrainAt(table.battle.board, at(3, 3))).toBe('cargo');
  });

  test('gravity brings in whoever is out in space', () => {
    const table = withCondition(
      drag(laidOut('~~0..1', { gravity: false }), 1, at(0, 0)),
      'gravity',
      true,
    );
    expect(castOf(table).map((each) => each.at)).toEqual([at(2, 0), at(3, 0)]);
  });

  test('vehicles bring their ruleset, and go when it does', () => {
    const table = tableOn(findScenario('landing-pad'), findRuleset('fused'));
    const afoot = castOf(underRuleset(table, findRuleset('d20')));
    expect(table.ruleset.id).toBe('quality');
    expect(afoot.length).toBe(table.setup.sides.flatMap(({ soldiers }) => soldiers).length);
    expect(afoot.every(isFighting)).toBe(true);
  });
});

test('any run of edits and orders leaves everyone a square, and a setup that a link can hold', () => {
  const run = (ground, seed) => {
    const faces = seededFaces(seed);
    const pick = (items) => items[faces(items.length) - 1];
    let table = tableOn(ground, pick(RULESETS));
    const anywhere = () =>
      at(faces(table.battle.board.width) - 1, faces(table.battle.board.height) - 1);
    const ifFree = (place) => (square) => (isFree(table, square) ? place(square) : table);
    const giveOrder = () => {
      const situation = situationAt(table);
      if (isRefusal(situation)) return table;
      const actions = table.ruleset.actions.filter(
        (each) => each.purpose !== 'wait' && isOpen(each, situation),
      );
      const choices = choicesOf(pick(actions), situation);
      return choices.length > 0 ? act(table, pick(choices).command, faces).table : table;
    };
    const steps = [
      giveOrder,
      giveOrder,
      giveOrder,
      ifFree((square) => drag(table, table.selected, square)),
      ifFree((square) => recruited(table, { ...USUAL_TOOLBOX, side: faces(2) - 1 }, square)),
      (square) => paint(table, pick(PAINTS), square, anywhere()),
      () => (faultOf(dismissed(table).setup) ? table : dismissed(table)),
      () => withCondition(table, pick(['gravity', 'air', 'light']), faces(2) === 1),
      () => nextRound(table, faces).table,
      () => pick([restored, reset, (now) => underRuleset(now, pick(RULESETS))])(table),
    ];
    for (let step = 0; step < 25; step++) {
      table = {
        ...table,
        selected: pick(castOf(table).filter(({ status }) => status !== 'aboard')).id,
      };
      table = pick(steps)(anywhere());
      const squares = castOf(table)
        .filter(isFighting)
        .map((each) => each.at);
      expect(new Set(squares.map(({ x, y }) => `${x} ${y}`)).size).toBe(squares.length);
      expect(squares.filter((square) => !canStandOn(table.battle.board, square))).toEqual([]);
      expect(faultOf(table.setup)).toBeNull();
    }
  };
  fc.assert(fc.property(fc.constantFrom(...GROUNDS), fc.nat(), run), { numRuns: 5, seed: 1 });
});
