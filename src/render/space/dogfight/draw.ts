import { distance, type Point } from '../../../grid/square.ts';
import { lockOf } from '../../../space/dogfight/cards.ts';
import type { Intent } from '../../../space/dogfight/intent.ts';
import {
  type Craft,
  hasFault,
  isFlying,
  isStation,
  speedOf,
} from '../../../space/dogfight/state.ts';
import { ahead, bearing, between } from '../../geometry.ts';
import { glint, halo, streak } from '../../motion/props.ts';
import { COLOURS, SIDE_COLOURS } from '../../palette.ts';
import type { Stamp } from '../../sprite.ts';
import { airframeOf } from './airframes.ts';
import { BAKED, craftSprite, TURRET, wreckSprite } from './craft-sprite.ts';
import { isUnderWay } from './flight.ts';
import { type Pose, sizeOf } from './formation.ts';
import { brackets, dot, flame, lockRing, STANCE_MARKS } from './props.ts';
import { poseOf, type Sky } from './sky.ts';

export function drawDecoy(stamp: Stamp, at: Point): void {
  stamp(halo(COLOURS.suppression), { at, scale: 2, alpha: 0.7, shines: true });
  stamp(glint(COLOURS.spark), { at, angle: 0.4, scale: 1.2, shines: true });
}

function dotted(stamp: Stamp, from: Point, to: Point, colour: string, margin: number): void {
  const length = distance(from, to);
  for (let far = margin; far < length - margin; far += 0.24)
    stamp(dot(colour), { at: between(from, to, far / length) });
}

/** What a player is thinking of attacking. */
export function drawAim(stamp: Stamp, sky: Sky, { craft, target }: Intent, clock: number): void {
  if (target === null) return;
  const scale = sizeOf(sky.view);
  const to = poseOf(sky, target, clock).at;
  if (craft.tailing !== target)
    dotted(stamp, poseOf(sky, craft.id, clock).at, to, COLOURS.bright, 1.7 * scale);
  stamp(brackets(COLOURS.bright), { at: to, scale });
}

/** The wake of a craft that is on the move, and the line and lock to his quarry. */
export function drawTraces(stamp: Stamp, sky: Sky, craft: Craft, clock: number): void {
  const route = sky.routes[craft.id];
  const colour = SIDE_COLOURS[craft.side];
  if (route && isUnderWay(route, clock)) {
    for (let step = 0; step < 14 && isFlying(craft); step++) {
      const [to, from] = [
        poseOf(sky, craft.id, clock - step * 26).at,
        poseOf(sky, craft.id, clock - step * 26 - 40).at,
      ];
      const line = {
        at: between(from, to, 0.5),
        angle: bearing(from, to),
        stretch: distance(from, to) * 2,
      };
      stamp(streak(colour), { ...line, scale: 1.5, alpha: 0.8 * (1 - step / 14), shines: true });
    }
    return;
  }
  if (craft.tailing === null) return;
  const scale = sizeOf(sky.view);
  const quarry = poseOf(sky, craft.tailing, clock).at;
  const lock = lockOf(craft);
  const { at, heading } = poseOf(sky, craft.id, clock);
  if (Math.cos(bearing(at, quarry) - heading) > 0) dotted(stamp, at, quarry, colour, 1.6 * scale);
  if (lock) stamp(lockRing(lock.rounds, lock.needs), { at: quarry, angle: -Math.PI / 2, scale });
}

function drawFlames(
  stamp: Stamp,
  craft: Craft,
  { at, heading: angle }: Pose,
  size: number,
  flicker: number,
): void {
  if (isStation(craft) && !craft.hasMoved) return;
  const sound = craft.orders.burns ? COLOURS.flame : COLOURS.charge;
  const colour = hasFault(craft, 'engine') ? COLOURS.danger : sound;
  const length = size * (0.45 + speedOf(craft) / 170) * flicker;
  const scale = size * BAKED;
  for (const [x, y, long, width] of airframeOf(craft.sheet.id).engines)
    for (const right of new Set([y, -y])) {
      const nozzle = ahead(at, angle, (x - long / 2) * scale, right * scale);
      stamp(halo(colour), { at: nozzle, scale: width * scale * 3.5, alpha: 0.5, shines: true });
      const jet = {
        at: ahead(nozzle, angle, -length / 2),
        angle,
        stretch: length / 2,
        scale: width * scale * 2.8,
      };
      stamp(flame(colour), { ...jet, shines: true });
    }
}

/** `flicker` is 1 for a steady flame. */
export function drawCraft(
  stamp: Stamp,
  sky: Sky,
  craft: Craft,
  clock: number,
  flicker: number,
): void {
  const pose = poseOf(sky, craft.id, clock);
  const { at, heading: angle } = pose;
  const { sheet, side } = craft;
  const scale = sizeOf(sky.view) * (isStation(craft) ? 1.2 : 1);
  if (!isFlying(craft)) {
    stamp(wreckSprite(sheet.id, side), { at, angle, scale: scale * 0.85 });
    return;
  }
  const lost = 1 - craft.hull / sheet.hull;
  stamp(halo(SIDE_COLOURS[side]), { at, scale: 4.4 * scale, alpha: 0.14, shines: true });
  for (let puff = 1; lost >= 0.5 && puff < 9; puff++) {
    const smoke = ahead(
      at,
      angle,
      -(0.4 + puff * 0.3) * scale,
      (0.55 + Math.sin(puff * 2) * 0.08) * scale,
    );
    stamp(halo(COLOURS.smoke), {
      at: smoke,
      scale: (0.5 + puff * 0.1) * scale,
      alpha: lost * (0.6 - puff * 0.06),
    });
  }
  drawFlames(stamp, craft, pose, scale, flicker);
  stamp(craftSprite(sheet.id, side, lost), { at, angle, scale });
  const { turret } = airframeOf(sheet.id);
  if (sheet.turret && turret !== undefined) {
    const mount = ahead(at, angle, turret * BAKED * scale);
    const hunter = sky.view.craft.findLast(({ tailing }) => tailing === craft.id);
    const aim = hunter ? bearing(mount, poseOf(sky, hunter.id, clock).at) : angle + Math.PI;
    stamp(TURRET, { at: mount, angle: aim, scale });
  }
  const mark = STANCE_MARKS[craft.orders.stance];
  if (mark) stamp(mark, { at, angle, scale });
}
