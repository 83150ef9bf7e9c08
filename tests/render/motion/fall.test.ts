import { expect, test } from 'vitest';
import { animate } from '../../../src/render/motion/animate.ts';
import { stanceOf } from '../../../src/render/motion/pieces.ts';
import { PICTURE, SHOOTER, staged, struck, TARGET } from '../pictures.ts';

const FALLEN = { ...TARGET, pose: 'down' } as const;

/** Where he is early in his fall, and when it is over. */
function felled(reducedMotion: boolean) {
  const { theatre, end: start } = staged([struck('wound')], reducedMotion);
  const event = { type: 'statusChanged', soldier: TARGET.id, status: 'down' } as const;
  const picture = { ...PICTURE, figures: [SHOOTER, FALLEN] };
  const end = animate(theatre, { event, picture }, [], { start, rate: 1, reducedMotion });
  return [start + 90, end].map((time) => stanceOf(theatre, FALLEN, time).at);
}

test('a soldier is thrown away from the shot, and comes to rest on his own square', () => {
  const [reeling, resting] = felled(false);
  expect(reeling.x).toBeGreaterThan(TARGET.at.x + 0.2);
  expect(resting).toEqual(TARGET.at);
});

test('under reduced motion he falls where he stands', () => {
  expect(felled(true)).toEqual([TARGET.at, TARGET.at]);
});
