import type { Conditions } from '../../grid/board.ts';
import { changesBetween } from '../changes.ts';
import { ahead, easeOut, FULL_TURN, mix, swell } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import type { Sprite } from '../sprite.ts';
import { randomIn } from './particles.ts';
import { halo, ring, streak } from './props.ts';
import type { Script } from './script.ts';

const SWITCH_TIME = 800;
/** However large the area, it is shown by about so many signs. */
const MOST_SIGNS = 70;

const SIGNS: Readonly<Record<keyof Conditions, (colour: string) => Sprite>> = {
  gravity: ring,
  air: streak,
  light: halo,
};
const TONES: Readonly<Record<keyof Conditions, string>> = {
  gravity: COLOURS.momentum,
  air: COLOURS.vacuum,
  light: COLOURS.torch,
};

/** Signs all over the area, which swell as a condition goes and close in as it comes. */
export function animateSwitched(script: Script): number {
  const changes = changesBetween(script.before.board, script.after.board);
  for (const { condition, on, squares } of changes) {
    const sprite = SIGNS[condition](TONES[condition]);
    const isWind = condition === 'air';
    const share = MOST_SIGNS / squares.length;
    for (const square of squares.filter(() => Math.random() < share)) {
      const from = ahead(square, randomIn(0, FULL_TURN), 0.3);
      script.effect(randomIn(0, SWITCH_TIME / 3), SWITCH_TIME * 0.7, (stamp, progress) => {
        const gone = on ? 1 - easeOut(progress) : easeOut(progress);
        stamp(sprite, {
          at: isWind ? ahead(from, 0, mix(-0.6, 0.6, gone)) : from,
          angle: on ? Math.PI : 0,
          scale: mix(0.3, 1.2, gone),
          alpha: swell(progress) * 0.6,
          shines: true,
        });
      });
    }
    if (condition !== 'light') script.shake(0, 420, 0.05);
  }
  return changes.length > 0 ? SWITCH_TIME * 0.8 : 0;
}
