import type { EventOf } from '../../battle/events.ts';
import { type Figure, isFallen } from '../../battle/figure.ts';
import { isDark } from '../../grid/board.ts';
import { minus, type Point, plus, same } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import { isMount } from '../../roster/vehicles.ts';
import { WEAPONS } from '../../roster/weapons.ts';
import { firingPose, muzzleOf } from '../figure/skeleton.ts';
import {
  ahead,
  bearing,
  between,
  easeInOut,
  easeOut,
  ORIGIN,
  squareOf,
  swell,
  turnBetween,
} from '../geometry.ts';
import { LEAN } from '../lean.ts';
import { COLOURS } from '../palette.ts';
import { mountMuzzle } from '../vehicle/mounts.ts';
import { turnTo } from './heading.ts';
import { CASING } from './objects.ts';
import { discard, flare, randomIn, smoke } from './particles.ts';
import { launch, type Projectile, projectileOf } from './projectiles.ts';
import { halo, MUZZLE_FLASH } from './props.ts';
import type { Script } from './script.ts';
import { markOf, volleyOf } from './volley.ts';

type Shot = EventOf<'fired'>;

/** Short, since the report is heard as the event begins. */
export const AIM_TIME = 60;
const RECOVERY_TIME = 260;
/** Any mount flashes and kicks like a gun of this Recoil. */
const MOUNT_RECOIL = 7;
const SILENCED_FLASH = 0.25;

const FLASHLESS: readonly Projectile[] = ['beam', 'arrow', 'laser'];
const BACK_BLASTING: readonly Projectile[] = ['rocket', 'missile'];
const CASELESS: readonly Projectile[] = ['mass-driver', 'fusion-gun'];

function barrelOf(shooter: Figure | undefined, { weapon }: Shot): Point {
  if (!isMount(weapon)) return shooter ? muzzleOf({ ...shooter, weapon }) : ORIGIN;
  return shooter?.vehicle ? mountMuzzle(shooter.vehicle, weapon) : ORIGIN;
}

export function animateFired(script: Script, shot: Shot): number {
  const { weapon } = shot;
  const shooter = script.figure(shot.soldier);
  const mark = markOf(script, shot);
  const angle = bearing(shot.from, mark);
  const stand = shooter ? between(shooter.at, shot.from, LEAN) : shot.from;
  const barrel = barrelOf(shooter, shot);
  const muzzle = ahead(stand, angle, barrel.x, barrel.y);
  const projectile = projectileOf(weapon);
  const volley = volleyOf(script, shot, muzzle);
  const reports = [...new Set(volley.map(({ delay }) => AIM_TIME + delay))];
  const arrival = Math.max(
    ...volley.map((round) => launch(script, AIM_TIME, projectile, muzzle, round)),
  );

  if (shooter)
    shoulder(script, isMount(weapon) ? shooter : { ...shooter, weapon }, stand, angle, arrival);
  peek(script, shot, mark, arrival);
  if (FLASHLESS.includes(projectile)) return arrival;
  const recoil = isMount(weapon) ? MOUNT_RECOIL : WEAPONS[weapon].recoil;
  const kick = (0.03 + recoil * 0.012) / reports.length ** 0.3;
  for (const delay of reports) {
    muzzleFlash(script, delay, muzzle, angle, shot.silenced ? SILENCED_FLASH : 0.7 + recoil * 0.09);
    if (BACK_BLASTING.includes(projectile)) {
      const fan = [angle + Math.PI, 0.35] as const;
      smoke(script, delay, {
        at: ahead(stand, angle, -0.4),
        fan,
        count: 6,
        reach: 1.5,
        duration: 700,
      });
      continue;
    }
    if (!CASELESS.includes(projectile)) {
      discard(script, delay, CASING, ahead(stand, angle, 0.2, 0.15), angle + randomIn(1.3, 2));
    }
    script.act(shot.soldier, delay, 110, ({ at }, progress) => ({
      at: ahead(at, angle, -kick * swell(easeOut(progress))),
    }));
  }
  return arrival;
}

/** A target who shows only round a corner is drawn leaning out, until the rounds have come. */
function peek(script: Script, { toward }: Shot, mark: Point, until: number): void {
  const target = script.after.figures.find((each) => same(each.at, toward) && !isFallen(each));
  if (!target || same(mark, toward)) return;
  const duration = until + RECOVERY_TIME;
  script.act(target.id, 0, duration, ({ at }, progress) => {
    const out = outAt(progress * duration, duration, RECOVERY_TIME / 2);
    return { at: plus(at, between(ORIGIN, minus(mark, toward), out)) };
  });
}

/** How far a soldier is out of his stance, from 0 to 1, at a time within a shot. */
function outAt(time: number, duration: number, returnTime: number): number {
  return easeInOut(clamp(Math.min(time / AIM_TIME, (duration - time) / returnTime), 0, 1));
}

/**
 * Turns a soldier to his target with his weapon up, leaning out to `stand` until he has fired. A
 * vehicle swings only its guns.
 */
export function shoulder(
  script: Script,
  shooter: Figure,
  stand: Point,
  angle: number,
  until: number,
): void {
  if (!shooter.vehicle) turnTo(script.theatre, shooter, angle, script.span(0, AIM_TIME));
  const lean = minus(stand, shooter.at);
  const duration = until + RECOVERY_TIME;
  const returnTime = shooter.vehicle ? RECOVERY_TIME / 2 : AIM_TIME;
  script.act(shooter.id, 0, duration, (stance, progress) => {
    const { figure } = stance;
    const out = outAt(progress * duration, duration, returnTime);
    const at = plus(stance.at, between(ORIGIN, lean, out));
    return figure.vehicle
      ? { at, traverse: turnBetween(stance.angle, angle) * out }
      : {
          at,
          figure: { ...figure, weapon: shooter.weapon, pose: firingPose(figure) },
          former: null,
        };
  });
}

export function muzzleFlash(
  script: Script,
  delay: number,
  at: Point,
  angle: number,
  size: number,
): void {
  const scale = size * randomIn(0.8, 1.15);
  script.effect(delay, 65, (stamp, progress) =>
    stamp(MUZZLE_FLASH, { at, angle, scale, alpha: 1.5 - progress, shines: true }),
  );
  script.effect(delay, 45, (stamp) =>
    stamp(halo(COLOURS.flame), { at, scale: size * 2.6, alpha: 0.28, shines: true }),
  );
  if (isDark(script.after.board, squareOf(at))) flare(script, delay, at, COLOURS.spark, size * 4);
}
