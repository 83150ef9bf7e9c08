import { expect, test } from 'vitest';
import { muzzleOf } from '../../../src/render/figure/skeleton.ts';
import { figureSprite } from '../../../src/render/figure/sprites.ts';
import { WEAPONS, type WeaponId } from '../../../src/roster/weapons.ts';
import { SHOOTER } from '../pictures.ts';

test.each(['exposed', 'prone'] as const)('no gun is cut off by its sprite when %s', (pose) => {
  for (const weapon of Object.keys(WEAPONS) as WeaponId[]) {
    const look = { ...SHOOTER, weapon, pose, mods: ['silencer'] as const };
    expect(muzzleOf(look).x).toBeLessThan(figureSprite(look, 0).width / 2);
  }
});
