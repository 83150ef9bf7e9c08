import { expect, test } from 'vitest';
import { takeAim } from '../../../src/render/motion/aim.ts';
import { focusOf } from '../../../src/render/motion/focus.ts';
import { stanceOf } from '../../../src/render/motion/pieces.ts';
import { at, fired, momentOf, moved, PICTURE, SHOOTER, staged } from '../pictures.ts';

test('the first step of a walk looks to its end', () => {
  const [first, ...rest] = [1, 2, 3].map((x) => momentOf(moved('walk', at(x), at(x + 1))));
  expect(focusOf(first, rest)).toEqual([at(2), at(3), at(4), at(2)]);
});

test('a shot is about both its ends', () => {
  expect(focusOf(momentOf(fired('carbine', 'single')), [])).toEqual([at(9), at(1)]);
});

test('a soldier who is only heard costs neither camera nor time', () => {
  const event = { type: 'heard', soldier: 7, side: 0, at: at(11) } as const;
  const picture = { ...PICTURE, markers: [{ id: 7, side: 1, at: at(11) } as const] };
  expect(focusOf({ event, picture }, [])).toEqual([]);
  expect(staged([event], false, picture).end).toBe(0);
});

test('a shooter faces a previewed target with his gun up, and turns back after', () => {
  const { theatre } = staged([]);
  takeAim(theatre, { shooter: at(1), from: at(1), to: at(1, 2) }, 0, false);
  expect(stanceOf(theatre, SHOOTER, 200)).toMatchObject({
    angle: Math.PI / 2,
    figure: { pose: 'exposed' },
  });
  takeAim(theatre, undefined, 200, false);
  expect(stanceOf(theatre, SHOOTER, 400)).toMatchObject({ angle: 0, figure: SHOOTER });
});
