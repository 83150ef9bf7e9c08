import type { Cue } from '../../battle/events.ts';
import type { Figure } from '../../battle/figure.ts';
import { plus } from '../../grid/square.ts';
import { LEAK_ANGLE } from '../figure/badges.ts';
import { ahead, angleOf, easeOut, mix, swell } from '../geometry.ts';
import { COLOURS, SIDE_COLOURS, WOUND_COLOURS } from '../palette.ts';
import type { Sprite } from '../sprite.ts';
import { flinch } from './impacts.ts';
import { MAGAZINE } from './objects.ts';
import { discard, flare, ripple, smoke, sparks } from './particles.ts';
import { chevron, cross, DIGITS, glint, RETICLE, wave } from './props.ts';
import type { Script } from './script.ts';

const CUE_TIME = 200;
const WOUND_RIPPLES = { light: 1, severe: 2, mortal: 3 } as const;

/** A small effect that says what kind of thing a note reports. The words are the page's. */
export function animateCue(script: Script, figure: Figure, cue: Cue): number {
  const { at, id, side } = figure;
  const facing = angleOf(figure.facing);
  const hands = ahead(at, facing, 0.38);
  switch (cue) {
    case 'suppress':
      ripple(script, 0, at, COLOURS.suppression, [1.9, 0.9]);
      stream(script, figure, chevron(COLOURS.suppression), -1.1, -0.55);
      crouch(script, figure);
      break;
    case 'rally':
      ripple(script, 0, at, SIDE_COLOURS[side], [0.9, 2]);
      stream(script, figure, chevron(COLOURS.bright), -0.2, -1);
      break;
    case 'falter':
      ripple(script, 0, at, COLOURS.dim, [1.3, 0.7]);
      if (script.reducedMotion) break;
      script.act(id, 0, 380, (stance, progress) => ({
        angle: stance.angle + swell(progress * 6) * 0.22 * (1 - progress),
      }));
      break;
    case 'light':
    case 'severe':
    case 'mortal':
      for (let count = 0; count < WOUND_RIPPLES[cue]; count++) {
        ripple(script, count * 110, at, WOUND_COLOURS[cue], [0.7, 1.5 + count * 0.3]);
      }
      break;
    case 'reload':
      discard(script, 40, MAGAZINE, hands, facing - 1.3);
      script.act(id, 0, 360, (stance, progress) => ({
        angle: stance.angle - swell(progress) * 0.4,
      }));
      break;
    case 'ready':
      script.effect(0, 380, (stamp, progress) => {
        const place = ahead(at, facing, mix(0.2, 0.65, progress), 0.08);
        stamp(glint(COLOURS.bright), {
          at: place,
          angle: progress,
          scale: swell(progress) * 0.7,
          shines: true,
        });
      });
      break;
    case 'radio':
      for (const delay of [0, 120, 240]) {
        script.effect(delay, 420, (stamp, progress) => {
          for (const angle of [0, Math.PI]) {
            stamp(wave(SIDE_COLOURS[side]), {
              at,
              angle,
              scale: mix(1, 2.2, progress),
              alpha: 1 - progress,
            });
          }
        });
      }
      break;
    case 'treat':
      flare(script, 0, at, COLOURS.objective, 1.8);
      stream(script, figure, cross(COLOURS.objective), 0, -0.8);
      break;
    case 'work':
      for (const delay of [0, 130, 260]) {
        sparks(script, delay, COLOURS.objective, {
          at: hands,
          count: 5,
          reach: 0.4,
          duration: 200,
        });
      }
      break;
    case 'bump':
      sparks(script, 0, COLOURS.momentum, { at, count: 10, reach: 0.9, duration: 260 });
      flinch(script, figure, facing, 0.12);
      script.shake(0, 160, 0.035);
      break;
    case 'grab':
      ripple(script, 0, at, COLOURS.momentum, [1.7, 0.8]);
      break;
    case 'stance':
      ripple(script, 0, at, COLOURS.bright, [0.85, 1.2]);
      crouch(script, figure);
      break;
    case 'jam':
      ripple(script, 0, hands, COLOURS.danger, [1.3, 0.4]);
      sparks(script, 0, COLOURS.danger, { at: hands, count: 5, reach: 0.4, duration: 220 });
      smoke(script, 40, { at: hands, count: 3, reach: 0.3, duration: 700, scale: 0.6 });
      flinch(script, figure, facing + Math.PI, 0.07);
      break;
    case 'parry':
      sparks(script, 0, COLOURS.bright, {
        at: hands,
        fan: [facing, 1.4],
        count: 10,
        reach: 0.9,
        duration: 260,
      });
      script.effect(0, 240, (stamp, progress) =>
        stamp(glint(COLOURS.bright), {
          at: hands,
          angle: progress,
          scale: 1.2 - progress,
          shines: true,
        }),
      );
      break;
    case 'breach':
      ripple(script, 0, at, COLOURS.vacuum, [0.5, 1.8]);
      for (const delay of [0, 110, 220, 330]) {
        const jet = {
          at,
          fan: [LEAK_ANGLE, 0.25],
          count: 3,
          reach: 1.7,
          duration: 560,
          scale: 0.7,
        } as const;
        smoke(script, delay, jet, COLOURS.vacuum);
      }
      break;
    case 'hack':
      flare(script, 0, hands, COLOURS.charge, 1.4);
      stream(script, figure, DIGITS, -0.1, -1);
      break;
    case 'lock':
      script.effect(0, 460, (stamp, progress) => {
        const open = 1 - easeOut(progress);
        stamp(RETICLE, { at, angle: open * 1.2, scale: 1.1 + open * 1.3, alpha: 4 - progress * 4 });
      });
      break;
    case 'alert':
      for (const delay of [0, 140]) {
        script.effect(delay, 320, (stamp, progress) => {
          const scale = mix(1, 2.4, easeOut(progress));
          stamp(wave(COLOURS.bright), { at, angle: facing, scale, alpha: 1 - progress });
        });
      }
      flare(script, 0, at, COLOURS.bright, 1.4);
      break;
  }
  return CUE_TIME;
}

function crouch(script: Script, { id }: Figure): void {
  script.act(id, 0, 280, ({ scale }, progress) => ({
    scale: scale * (1 - swell(progress) * 0.12),
  }));
}

/** Three signs that rise or sink over a soldier, from one height to another. */
function stream(script: Script, { at }: Figure, sprite: Sprite, from: number, to: number): void {
  const angle = to < from ? Math.PI : 0;
  [0, -0.3, 0.3].forEach((x, index) => {
    script.effect(index * 70, 420, (stamp, progress) => {
      const place = plus(at, { x, y: mix(from, to, easeOut(progress)) });
      stamp(sprite, { at: place, angle, alpha: swell(progress) * 1.6 });
    });
  });
}
