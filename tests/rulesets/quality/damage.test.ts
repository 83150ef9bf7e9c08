import { expect, test } from 'vitest';
import { consciousness, damage } from '../../../src/rulesets/quality/rules/damage.ts';
import { physiqueDie } from '../../../src/rulesets/quality/rules/dice.ts';
import { ARMOUR_DIE, isCloseWeapon, POWER } from '../../../src/rulesets/quality/rules/gear.ts';
import { armed, battle, fire, levels, lines, MAJOR, MINOR, rolled, sizes } from './playing.ts';

test('an impact must beat armour for one wound, and at least double it for two (Q14)', () => {
  const input = { firepower: 1, impact: 10, multiplier: 1, armour: 6 };
  expect([4, 5, 7, 8].map((face) => rolled(damage, input, [4, face]).outcome)).toEqual([
    0, 1, 1, 2,
  ]);
});

test.each([
  ['c', 'vest', 8, 10],
  ['C', 'vest', 10, 10],
  ['C', 'heavy-armour', 12, 8],
])('behind "%s", %s is a d%i against a rifle’s d%i (Q15)', (glyph, armour, die, impact) => {
  const game = battle(`0...${glyph}1`, { soldiers: { 1: { armour } } });
  expect(sizes(game.play(fire(1), [...MAJOR, 1, 1, 1, 1])).slice(4)).toEqual([die, impact, impact]);
});

test.each([
  [3, [4], 'Physique 4 against 3 wounds: conscious'],
  [3, [3], 'Physique 3 against 3 wounds: unconscious'],
  [7, [8], 'Physique 8 against 7 wounds: conscious'],
  [8, [], '8 wounds on Physique d8: killed'],
])('with %i wounds he rolls %j: %s (Q16)', (wounds, dice, line) => {
  expect(rolled(consciousness, { physique: 8, wounds }, dice).lines).toEqual([line]);
});

test('wounds add up, and he rolls his full die only when he takes more (Q16)', () => {
  const hit = (dice) => {
    const game = battle('0....1');
    game.set(1, { wounds: 4 });
    return game.play(fire(1), [...MAJOR, ...dice]);
  };
  expect(lines(hit([6, 1, 1])).at(-1)).toBe('is suppressed (1 of 3), and Steady');
  const events = hit([6, 7, 1, 5]);
  expect(sizes(events).at(-1)).toBe(8);
  expect(lines(events).slice(-2)).toEqual(['takes 1 wound, and has 5', 'falls unconscious']);
  expect(lines(hit([1, 2, 2])).at(-1)).toBe('is killed');
});

test('every 2 wounds lower Physique a die, as far as d4 (Q17)', () => {
  const dice = [1, 2, 4, 7].map((wounds) => physiqueDie(levels({}), wounds));
  expect(dice).toEqual([8, 6, 4, 4]);
});

test.each([
  [MINOR, 0],
  [[...MAJOR, 6, 3, 8], 1],
  [[...MAJOR, 3, 3, 8], 2],
  [[...MAJOR, 3, 4, 8], 3],
])('an RPG rolling %j deals a soldier %i (Q26)', (dice, wounds) => {
  const game = battle('0....1', {
    soldiers: { 0: { ...armed('rpg'), ...levels({ 'support-weapons': 3 }) } },
  });
  game.play(fire(1), dice);
  expect(game.sheet(1)).toMatchObject({ wounds, suppression: 1 });
});

test('cover shifts armour against a heavy weapon’s d8 too (Q26)', () => {
  const game = battle('0...C1', {
    soldiers: {
      0: { ...armed('rpg'), ...levels({ 'support-weapons': 3 }) },
      1: { armour: 'heavy-armour' },
    },
  });
  expect(sizes(game.play(fire(1), [...MAJOR, 1, 12, 1, 8])).slice(4, 6)).toEqual([12, 6]);
});

test.each([
  ['light-pistol laser-pistol dart-gun bow', '1 d6×1', true],
  ['heavy-pistol revolver', '1 d10×1', true],
  ['smg pdw shotgun', '3 d8×1', true],
  ['combat-shotgun', '3 d10×1', true],
  ['grenade grenade-launcher', '2 d8×1', true],
  ['carbine', '2 d8×1', false],
  ['assault-rifle', '2 d10×1', false],
  ['battle-rifle dmr', '2 d12×1', false],
  ['sniper-rifle', '1 d10×2', false],
  ['amr', '1 d12×2', false],
  ['lmg', 'd8 d10×1', false],
  ['mmg', 'd10 d12×1', false],
])('%s: %s (Q37)', (ids, power, isClose) => {
  for (const id of ids.split(' ')) {
    const { firepower, firepowerDie, impact, multiplier } = POWER[id];
    const count = firepowerDie ? `d${firepowerDie}` : firepower;
    expect([`${count} d${impact}×${multiplier}`, isCloseWeapon(id)]).toEqual([power, isClose]);
  }
});

test('each armour has its die (Q37)', () => {
  const wearing = (die) =>
    Object.keys(ARMOUR_DIE)
      .filter((id) => ARMOUR_DIE[id] === die)
      .sort()
      .join(' ');
  expect([4, 6, 8, 10, 12].map(wearing)).toEqual([
    'none spacesuit',
    'light-armour vest',
    'armoured-spacesuit medium-armour',
    'heavy-armour light-exoskeleton',
    'heavy-exoskeleton',
  ]);
});
