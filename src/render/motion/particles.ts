import { type Board, hasGravity } from '../../grid/board.ts';
import type { Point } from '../../grid/square.ts';
import { ahead, between, easeOut, FULL_TURN, mix, squareOf, swell } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import type { Sprite } from '../sprite.ts';
import { halo, ring, streak } from './props.ts';
import { traceRound } from './rounds.ts';
import type { Script } from './script.ts';

export function randomIn(least: number, most: number): number {
  return mix(least, most, Math.random());
}

export function hasWeightAt(board: Board, at: Point): boolean {
  return hasGravity(board, squareOf(at));
}

interface Spray {
  readonly at: Point;
  readonly count: number;
  /** The furthest that any goes, in squares. */
  readonly reach: number;
  readonly duration: number;
  /** The middle of the fan, and how far it opens each way. Left out, they fly all round. */
  readonly fan?: readonly [angle: number, spread: number];
  readonly scale?: number;
}

function scatter({ count, reach, fan = [0, Math.PI] }: Spray): { angle: number; far: number }[] {
  return Array.from({ length: count }, () => ({
    angle: fan[0] + randomIn(-fan[1], fan[1]),
    far: reach * randomIn(0.35, 1),
  }));
}

export function sparks(script: Script, delay: number, colour: string, spray: Spray): void {
  const flying = scatter(spray);
  script.effect(delay, spray.duration, (stamp, progress) => {
    for (const { angle, far } of flying) {
      const at = ahead(spray.at, angle, 0.08 + far * easeOut(progress));
      const stretch = (0.08 + far * 0.4) * (1 - progress);
      stamp(streak(colour), {
        at,
        angle,
        stretch,
        scale: 0.7,
        alpha: 2 - progress * 2,
        shines: true,
      });
    }
  });
}

/** Bits that slow down and stop under gravity, and sail on without it. */
export function bits(script: Script, delay: number, sprite: Sprite, spray: Spray): void {
  const flying = scatter(spray);
  const falls = hasWeightAt(script.after.board, spray.at);
  script.effect(delay, spray.duration * (falls ? 1 : 2), (stamp, progress) => {
    const gone = falls ? easeOut(progress) : progress * 1.8;
    for (const { angle, far } of flying) {
      const at = ahead(spray.at, angle, far * gone);
      const scale = (spray.scale ?? 1) * (0.6 + (far / spray.reach) * 0.5);
      stamp(sprite, { at, angle: angle + gone * 7, scale, alpha: 3 - progress * 3 });
    }
  });
}

export function smoke(
  script: Script,
  delay: number,
  spray: Spray,
  colour: string = COLOURS.smoke,
): void {
  const puffs = scatter(spray);
  script.effect(delay, spray.duration, (stamp, progress) => {
    const scale = (spray.scale ?? 1) * mix(0.45, 1, easeOut(progress));
    const alpha = Math.min(1, progress * 10) * (1 - progress) * 0.5;
    for (const { angle, far } of puffs) {
      stamp(halo(colour), {
        at: ahead(spray.at, angle, far * easeOut(progress)),
        scale,
        alpha,
      });
    }
  });
}

/** A light that dies away. `size` is across, in squares. */
export function flare(
  script: Script,
  delay: number,
  at: Point,
  colour: string,
  size: number,
): void {
  script.effect(delay, 110 + size * 40, (stamp, progress) =>
    stamp(halo(colour), { at, scale: size, alpha: (1 - progress) * 0.75, shines: true }),
  );
}

/** A ring that grows or shrinks between two sizes as it fades. */
export function ripple(
  script: Script,
  delay: number,
  at: Point,
  colour: string,
  [from, to]: readonly [number, number],
): void {
  script.effect(delay, 400, (stamp, progress) =>
    stamp(ring(colour), { at, scale: mix(from, to, easeOut(progress)), alpha: 1 - progress }),
  );
}

/** Something let go of. With weight it bounces and lies there; without, it sails off to a wall. */
export function discard(
  script: Script,
  delay: number,
  sprite: Sprite,
  from: Point,
  angle: number,
): void {
  const { board } = script.after;
  const falls = hasWeightAt(board, from);
  const { at: to } = traceRound(
    board,
    from,
    angle,
    falls ? randomIn(0.35, 0.8) : randomIn(1.6, 2.8),
  );
  const spin = randomIn(1, 2) * FULL_TURN;
  if (!falls) {
    script.effect(delay, 1700, (stamp, progress) =>
      stamp(sprite, {
        at: between(from, to, progress),
        angle: spin * progress,
        alpha: 4 - progress * 4,
      }),
    );
    return;
  }
  const fallTime = 380;
  script.effect(delay, fallTime, (stamp, progress) => {
    const gone = easeOut(progress);
    const hop = Math.abs(swell(progress * 2)) * (1 - progress);
    stamp(sprite, { at: between(from, to, gone), angle: spin * gone, scale: 1 + hop * 0.7 });
  });
  script.mark(delay + fallTime, sprite, { at: to, angle: spin, alpha: 0.7 });
}
