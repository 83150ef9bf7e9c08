import { describe, expect, test } from 'vitest';
import { afterWounds } from '../../src/campaign/health/casualty.ts';
import {
  fieldedAs,
  healthSchema,
  hurt,
  isFit,
  maximumOf,
} from '../../src/campaign/health/health.ts';
import { rollAftereffect } from '../../src/campaign/health/injuries.ts';
import { findRule } from '../../src/lab/index.ts';
import { findRuleset, RULESETS } from '../../src/rulesets/index.ts';
import { burst, drawn, LIGHT_WOUND, MISS, shot, table } from '../table.ts';
import { hand, rolling } from './hands.ts';

const CLEAN = [1];

function soldierFor(ruleset, him, sheet = {}, rest = {}) {
  const character = fieldedAs(him);
  const fresh = { id: 0, side: 0, status: 'fighting', gasps: 0, crew: [], character };
  return { ...fresh, sheet: { ...ruleset.sheetFor(character, []), ...sheet }, ...rest };
}

function after(id, sheet, dice, { him = hand(), events = [], ...rest } = {}) {
  const ruleset = findRuleset(id);
  const soldier = soldierFor(ruleset, him, sheet, rest);
  return rolling(dice, (scribe) => afterWounds(him, soldier, ruleset, scribe, events)).health;
}

describe('wounds become points (A23)', () => {
  test.each([
    ['fused', { light: 1 }, 4],
    ['fused', { severe: 1 }, 13],
    ['fused', { severe: 1, light: 2 }, 22],
    ['d20', { pointsLost: 4 }, 13],
    ['quality', { wounds: 3 }, 10],
    ['2d6', { damage: 11 }, 11],
  ])('%s: %o is %i', (id, sheet, damage) => {
    expect(after(id, sheet, CLEAN)).toMatchObject({ damage, undressed: 4, coma: null });
  });

  test.each(['fused', 'd20'])(
    '%s: a hero’s severe wound is no more points than another’s',
    (id) => {
      expect(after(id, { severe: 1 }, CLEAN, { him: hand({ hero: true }) }).damage).toBe(13);
    },
  );

  test('only what the battle added counts, and is rolled for as the light wound that it is', () => {
    const him = hand({ health: { damage: 10 } });
    expect(after('fused', { light: 1 }, [12], { him })).toMatchObject({ damage: 15, setback: 0 });
  });

  test('a severe wound adds 5 to the roll on the table', () => {
    expect(after('fused', { severe: 1 }, [8]).setback).toBe(2);
  });

  test('a laser’s burn waits six days, and a blow by the same man four (U16)', () => {
    const fired = { type: 'fired', soldier: 1, weapon: 'laser-pistol' };
    const struck = { type: 'struck', soldier: 0, attacker: 1, impact: 'wound' };
    const waits = (...events) => after('fused', { light: 1 }, CLEAN, { events }).undressed;
    expect(waits(fired, struck)).toBe(6);
    expect(waits(fired, { type: 'swung', soldier: 1 }, struck)).toBe(4);
    expect(waits(fired, { ...struck, soldier: 2 })).toBe(4);
  });
});

describe('the fallen (A24)', () => {
  const down = { status: 'down' };

  test.each([
    ['fused', { severe: 3 }, 26],
    ['d20', { pointsLost: 10 }, 26],
    ['quality', { wounds: 5 }, 16],
    ['2d6', { damage: 3 }, 3],
  ])('%s: one knocked out or drugged wakes with his wounds', (id, sheet, damage) => {
    expect(after(id, sheet, CLEAN, down)).toMatchObject({ damage, coma: null, death: null });
  });

  test('passing out for lack of air adds a severe wound', () => {
    expect(after('quality', {}, CLEAN, { ...down, gasps: 3 }).damage).toBe(13);
  });

  test.each([
    ['fused', { mortal: 5 }],
    ['d20', { pointsLost: 11 }],
    ['d20', { pointsLost: 13 }],
    ['2d6', { damage: 30 }],
  ])('%s: %o is a coma, of Endurance less 2d6 days and at least 1 (U14)', (id, sheet) => {
    expect(after(id, sheet, [2, 3], down)).toMatchObject({ damage: 27, coma: 4 });
    expect(after(id, sheet, [6, 6], down).coma).toBe(1);
  });

  test('a treated mortal wound is dressed already, and adds 10 on the table', () => {
    const health = after('fused', { mortal: 'treated' }, [8], down);
    expect(health).toMatchObject({ damage: 26, undressed: 0, injuries: [{ id: 'notched-ear' }] });
  });

  test.each([
    ['fused', {}, 'dead'],
    ['quality', { wounds: 8 }, 'dead'],
    ['d20', { pointsLost: 14 }, 'down'],
  ])('%s: the dead may yet be revived', (id, sheet, status) => {
    expect(after(id, sheet, [], { status }).death.isFinal).toBe(false);
  });

  test('an accident never fells him', () => {
    expect(hurt(hand(), 99).health.damage).toBe(26);
  });
});

describe.each(RULESETS)('one who boards hurt under $name', (ruleset) => {
  test('shows any damage, stands, and comes back as he went, with no roll', () => {
    for (const physique of [1, 2, 3, 4, 5]) {
      for (const hero of [false, true]) {
        const whole = hand({ hero, levels: { physique } });
        for (let damage = 1; damage < maximumOf(whole); damage++) {
          const him = hurt(whole, damage);
          const soldier = soldierFor(ruleset, him);
          const { wound, track } = ruleset.summary(soldier);
          expect([wound !== null, track.filled > 0, track.filled < track.boxes]).toEqual([
            true,
            true,
            true,
          ]);
          expect(rolling([], (scribe) => afterWounds(him, soldier, ruleset, scribe))).toBe(him);
        }
      }
    }
  });

  test('starts the next battle with the very wounds that he ended the last with', () => {
    const sheet = {
      fused: { light: 1, severe: 1 },
      d20: { pointsLost: 5 },
      quality: { wounds: 3 },
      '2d6': { damage: 9 },
    }[ruleset.id];
    const { damage } = after(ruleset.id, sheet, CLEAN);
    expect(table('0.1', { ruleset, soldiers: { 0: { damage } } }).sheet(0)).toMatchObject(sheet);
  });
});

test('worked example: carried into battle, MD 42 has penalties from 7, 14, 21, 28 and 35 (U11)', () => {
  const ruleset = findRuleset('2d6');
  const shown = (damage) => {
    const him = hand({ levels: { physique: 8 }, health: { damage } });
    return ruleset.summary(soldierFor(ruleset, him)).health;
  };
  expect(shown(6)).toBe('6 of 42 damage');
  for (const [place, damage] of [7, 14, 21, 28, 35].entries())
    expect(shown(damage)).toBe(`${damage} of 42 damage (−${place + 1})`);
});

test('a scenario refuses a soldier whose damage would fell him', () => {
  expect(() => drawn('0.1', { soldiers: { 0: { damage: 27 } } })).toThrow(
    'No. 0 has 27 damage, and can fight with 26 at most',
  );
});

describe('lasting injuries (H23)', () => {
  const rolled = (face, him = hand()) =>
    rolling([face], (scribe) => rollAftereffect(him, 'mortal', scribe));

  test('a light wound costs no level, and a mortal one a limb one time in ten', () => {
    const odds = (wound) => findRule('d20.aftereffect').odds([['wound', wound]]);
    expect(Object.keys(odds('light'))).toHaveLength(6);
    expect(odds('light').clean).toBeCloseTo(0.6);
    expect(odds('mortal')['lost-arm'] + odds('mortal')['lost-leg']).toBeCloseTo(0.1);
  });

  test('an infection stalls him four days, and a scar costs nothing', () => {
    expect(rolled(7).health).toMatchObject({ setback: 4, injuries: [] });
    expect(rolled(14).character).toEqual(hand().character);
    expect(rolled(14).health.injuries).toEqual([{ id: 'long-seam', lowered: [] }]);
  });

  test('a lost arm takes a level of each skill that he has for it, and only once', () => {
    const maimed = rolled(20);
    expect(maimed.character.levels).toEqual({
      ...hand().character.levels,
      'small-arms': 2,
      'thrown-weapons': 2,
    });
    expect(rolled(20, maimed)).toEqual(maimed);
    expect(isFit(maimed)).toBe(true);
    expect(healthSchema.parse(JSON.parse(JSON.stringify(maimed.health)))).toEqual(maimed.health);
  });
});

describe('the gear that is left', () => {
  test('is short of each round fired, whichever gun he ends up holding', () => {
    const weapons = [
      { id: 'assault-rifle', rounds: 45, mods: ['underbarrel-launcher'] },
      { id: 'light-pistol', rounds: 15 },
    ];
    const game = table('0..1', { soldiers: { 0: { weapons, grenades: 2 } } });
    game.play(burst(1), MISS);
    game.pass();
    game.play(shot(1), LIGHT_WOUND);
    game.set(0, { guns: game.sheet(0).guns.toReversed(), grenades: 1 });
    expect(game.ruleset.gearLeft(game.soldier(0))).toMatchObject({
      weapons: [{ rounds: 41, underbarrelRounds: 1 }, { rounds: 15 }],
      grenades: 1,
    });
  });

  test.each(['quality', '2d6'])('%s counts only grenades', (id) => {
    const ruleset = findRuleset(id);
    const him = hand({ grenades: 2 });
    expect(ruleset.gearLeft(soldierFor(ruleset, him, { grenades: 0 }))).toEqual({
      weapons: him.character.weapons,
      grenades: 0,
    });
  });
});
