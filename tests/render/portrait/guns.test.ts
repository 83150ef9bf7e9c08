import { expect, test } from 'vitest';
import { boundsOf, piecesOf } from '../../../src/render/portrait/fitted-gun.ts';
import { MODIFICATIONS } from '../../../src/roster/modifications.ts';
import { WEAPONS } from '../../../src/roster/weapons.ts';

const IDS = Object.keys(WEAPONS);

test('no two weapons have the same outline', () => {
  const outlines = IDS.map((id) => JSON.stringify(boundsOf(piecesOf(id, []))));
  expect(new Set(outlines).size).toBe(IDS.length);
});

test.each(Object.entries(MODIFICATIONS))(
  'a %s is drawn on each gun that takes it',
  (mod, { fits }) => {
    for (const id of IDS.filter(fits)) {
      const bare = piecesOf(id, []);
      const [gun, fitting] = [boundsOf(bare), boundsOf(piecesOf(id, [mod]).slice(bare.length))];
      expect(fitting.x).toBeLessThan(gun.x + gun.width);
      expect(fitting.x + fitting.width).toBeGreaterThan(gun.x);
      expect(fitting.width * fitting.height).toBeGreaterThan(0);
    }
  },
);
