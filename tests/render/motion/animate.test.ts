import { expect, test } from 'vitest';
import { distance } from '../../../src/grid/square.ts';
import { stanceOf } from '../../../src/render/motion/pieces.ts';
import { sweep } from '../../../src/render/motion/theatre.ts';
import { MOUNT_IDS } from '../../../src/roster/vehicles.ts';
import { fireModes, WEAPONS, type WeaponId } from '../../../src/roster/weapons.ts';
import {
  at,
  EXPLODED,
  fired,
  moved,
  PICTURE,
  ROVER,
  SHOOTER,
  staged,
  struck,
  TARGET,
} from '../pictures.ts';

test.each(Object.keys(WEAPONS) as WeaponId[])('a shot from a %s is scripted in under 700', (id) => {
  for (const mode of fireModes(id)) {
    expect(staged([fired(id, mode), struck('wound')]).end).toBeLessThan(700);
  }
});

test.each(MOUNT_IDS)('a vehicle swings its %s to the target, and not its hull', (id) => {
  const picture = { ...PICTURE, figures: [ROVER, TARGET] };
  const { theatre, end } = staged([fired(id, 'single'), struck('wound')], false, picture);
  const { angle, traverse } = stanceOf(theatre, ROVER, 100);
  expect(angle).toBeCloseTo(Math.PI / 2);
  expect(angle + traverse).toBeCloseTo(0);
  expect(end).toBeLessThan(700);
  expect(sweep(theatre, end + 3000)).toBe(false);
});

test('a walk passes through each square with no jump', () => {
  const { theatre, ends } = staged([1, 2, 3].map((x) => moved('walk', at(x), at(x + 1))));
  for (const [index, end] of ends.entries()) {
    expect(stanceOf(theatre, SHOOTER, end - 0.001).at.x).toBeCloseTo(index + 2);
  }
});

test('a drift over a staircase of squares is one straight line at one speed', () => {
  const steps = [moved('drift', at(1, 0), at(2, 0)), moved('drift', at(2, 0), at(3, 1))];
  const { theatre, end } = staged(steps);
  for (const share of [0.1, 0.4, 0.6, 0.9]) {
    const drawn = stanceOf(theatre, SHOOTER, end * share).at;
    expect(distance(drawn, at(1 + share * 2, share))).toBeCloseTo(0);
  }
});

test('reduced motion leaves the board unshaken', () => {
  expect(staged([EXPLODED]).theatre.shakes).toHaveLength(1);
  expect(staged([EXPLODED], true).theatre.shakes).toEqual([]);
});

test('every effect ends, so the loop can sleep, and only marks remain', () => {
  const { theatre, end } = staged([fired('lmg', 'auto'), struck('cover'), EXPLODED]);
  expect(sweep(theatre, end)).toBe(true);
  expect(sweep(theatre, end + 3000)).toBe(false);
  expect(theatre.marks).not.toEqual([]);
});
