import type { EventOf } from '../../battle/events.ts';
import type { Figure } from '../../battle/figure.ts';
import { terrainAt, traitsAt } from '../../grid/board.ts';
import type { Point } from '../../grid/square.ts';
import { ahead, bearing, easeOut, FULL_TURN, squareOf, swell } from '../geometry.ts';
import { COLOURS, WOUND_COLOURS } from '../palette.ts';
import { BULLET_MARK, STAIN } from './marks.ts';
import { fleck } from './objects.ts';
import { bits, flare, hasWeightAt, randomIn, ripple, smoke, sparks } from './particles.ts';
import { glint } from './props.ts';
import { faceOf } from './rounds.ts';
import type { Script } from './script.ts';

const ARMOUR_PING = '#bfe9ff';

/** A round travelling at `angle` ends on terrain: steel sparks, soft cover sheds scraps. */
export function strikeTerrain(script: Script, delay: number, at: Point, angle: number): void {
  const { board } = script.after;
  const fan = [angle + Math.PI, 1.15] as const;
  if (traitsAt(board, squareOf(at)).cover?.soft) {
    bits(script, delay, fleck(COLOURS.softCover), { at, fan, count: 6, reach: 0.6, duration: 380 });
    smoke(script, delay, { at, fan, count: 2, reach: 0.3, duration: 480, scale: 0.7 });
  } else {
    sparks(script, delay, COLOURS.flame, { at, fan, count: 9, reach: 1, duration: 360 });
    flare(script, delay, at, COLOURS.flame, 1.1);
  }
  // A door would slide out from under its marks.
  if (terrainAt(board, squareOf(at)) === 'door') return;
  script.mark(delay, BULLET_MARK, {
    at: ahead(at, angle, 0.06),
    angle,
    scale: randomIn(0.8, 1.15),
  });
}

/** Knocks a soldier a little way along an angle, and lets him recover. */
export function flinch(script: Script, figure: Figure, angle: number, force: number): void {
  script.act(figure.id, 0, 240, (stance, progress) => {
    const thrown = swell(easeOut(progress)) * force;
    return { at: ahead(stance.at, angle, thrown), angle: stance.angle + thrown * 1.6 };
  });
}

export function animateStruck(script: Script, event: EventOf<'struck'>): number {
  const target = script.figure(event.soldier);
  if (!target) return 0;
  const { at } = target;
  const attacker = script.figure(event.attacker);
  // An unseen attacker's direction must not show, so his hits throw things any way at all.
  const source = attacker?.at ?? event.cover;
  const angle = source ? bearing(source, at) : randomIn(0, FULL_TURN);
  const lightUp = (): void =>
    script.act(target.id, 0, 200, (_, progress) => ({ flash: 1 - progress }));

  switch (event.impact) {
    case 'miss':
      script.act(target.id, 0, 200, ({ scale }, progress) => ({
        scale: scale * (1 - swell(progress) * 0.08),
      }));
      return 70;
    case 'cover':
      if (event.cover) {
        const face = faceOf(event.cover, attacker?.at ?? ahead(event.cover, angle, -1));
        strikeTerrain(script, 0, face, angle);
      }
      flinch(script, target, angle, 0.04);
      return 120;
    case 'armour': {
      const plate = ahead(at, angle, -0.18);
      const fan = [angle + Math.PI + randomIn(-1, 1), 0.5] as const;
      sparks(script, 0, ARMOUR_PING, { at: plate, fan, count: 5, reach: 1.1, duration: 260 });
      ripple(script, 0, plate, ARMOUR_PING, [0.2, 1]);
      script.effect(0, 220, (stamp, progress) =>
        stamp(glint(ARMOUR_PING), {
          at: plate,
          angle: progress,
          scale: 1 - progress,
          shines: true,
        }),
      );
      lightUp();
      flinch(script, target, angle, 0.06);
      return 140;
    }
    case 'wound': {
      if (target.vehicle) {
        sparks(script, 0, COLOURS.flame, { at, count: 16, reach: 1.5, duration: 380 });
        bits(script, 0, fleck(COLOURS.smoke), { at, count: 8, reach: 1.2, duration: 480 });
        lightUp();
        return 150;
      }
      const spray = { at, fan: [angle, 0.55], count: 14, reach: 1.4, duration: 420 } as const;
      bits(script, 0, fleck('#d8323f'), { ...spray, scale: 1.1 });
      flare(script, 0, at, WOUND_COLOURS.severe, 1.5);
      if (hasWeightAt(script.after.board, at)) {
        script.mark(200, STAIN, { at: ahead(at, angle, 0.3), angle, alpha: 0.8 });
      }
      lightUp();
      flinch(script, target, angle, 0.26);
      script.shake(0, 130, 0.03);
      script.theatre.blow = { soldier: target.id, angle };
      return 150;
    }
  }
}
