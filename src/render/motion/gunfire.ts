import type { EventOf } from '../../battle/events.ts';
import type { Figure } from '../../battle/figure.ts';
import { distance, minus, type Point, plus } from '../../grid/square.ts';
import { isMount } from '../../roster/vehicles.ts';
import { WEAPONS, type WeaponId } from '../../roster/weapons.ts';
import { firingPose, muzzleOf } from '../figure/skeleton.ts';
import { ahead, bearing, between, clamp, easeInOut, easeOut, ORIGIN, swell } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import { burstInto } from './blasts.ts';
import { turnTo } from './heading.ts';
import { strikeTerrain } from './impacts.ts';
import { discard, flare, randomIn, smoke } from './particles.ts';
import { ARROW, BEAM, CASING, halo, MUZZLE_FLASH, ROCKET, streak } from './props.ts';
import type { Script } from './script.ts';
import { type Round, volleyOf } from './volley.ts';

type Projectile = 'bullet' | 'pellet' | 'rocket' | 'beam' | 'arrow';

/** Short, since the report is heard as the event begins. */
export const AIM_TIME = 60;
const RECOVERY_TIME = 260;
/** How much of the way into the next square a soldier leans to fire round a corner. */
const LEAN = 0.7;

/** Milliseconds for each square, and the most that a whole flight may take. */
const FLIGHT_TIMES: Readonly<Record<Projectile, readonly [perSquare: number, most: number]>> = {
  bullet: [15, 150],
  pellet: [17, 150],
  rocket: [42, 380],
  beam: [0, 0],
  arrow: [26, 280],
};

function projectileOf(weapon: WeaponId): Projectile {
  const kind = WEAPONS[weapon].class;
  if (kind === 'bow' || weapon === 'dart-gun') return 'arrow';
  if (kind === 'laser') return 'beam';
  if (kind === 'rocket') return 'rocket';
  return kind === 'shotgun' ? 'pellet' : 'bullet';
}

export function animateFired(script: Script, shot: EventOf<'fired'>): number {
  const known = script.figure(shot.soldier);
  const weapon = isMount(shot.weapon) ? 'amr' : shot.weapon;
  const shooter = known && { ...known, weapon };
  const angle = bearing(shot.from, shot.toward);
  const stand = shooter ? between(shooter.at, shot.from, LEAN) : shot.from;
  const barrel = shooter ? muzzleOf(shooter) : ORIGIN;
  const muzzle = ahead(stand, angle, barrel.x, barrel.y);
  const projectile = projectileOf(weapon);
  const volley = volleyOf(script, shot, muzzle);
  const reports = [...new Set(volley.map(({ delay }) => AIM_TIME + delay))];
  const arrival = Math.max(...volley.map((round) => launch(script, projectile, muzzle, round)));

  if (shooter) shoulder(script, shooter, stand, angle, arrival);
  const { recoil } = WEAPONS[weapon];
  for (const delay of reports) {
    if (projectile === 'beam') flare(script, delay, muzzle, COLOURS.laser, 1.2);
    if (projectile === 'beam' || projectile === 'arrow') continue;
    muzzleFlash(script, delay, muzzle, angle, 0.7 + recoil * 0.09);
    if (projectile === 'rocket') {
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
    discard(script, delay, CASING, ahead(stand, angle, 0.2, 0.15), angle + randomIn(1.3, 2));
    script.act(shot.soldier, delay, 110, ({ at }, progress) => ({
      at: ahead(
        at,
        angle,
        (-(0.03 + recoil * 0.012) * swell(easeOut(progress))) / reports.length ** 0.3,
      ),
    }));
  }
  return arrival;
}

/** Turns a soldier to his target with his weapon up, leaning out to `stand` until he has fired. */
export function shoulder(
  script: Script,
  shooter: Figure,
  stand: Point,
  angle: number,
  until: number,
): void {
  turnTo(script.theatre, shooter, angle, script.span(0, AIM_TIME));
  const lean = minus(stand, shooter.at);
  const duration = until + RECOVERY_TIME;
  script.act(shooter.id, 0, duration, ({ figure, at }, progress) => {
    const time = progress * duration;
    const out = easeInOut(clamp(Math.min(time, duration - time) / AIM_TIME, 0, 1));
    return {
      figure: { ...figure, weapon: shooter.weapon, pose: firingPose(figure) },
      at: plus(at, between(ORIGIN, lean, out)),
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
}

/** Sends one round on its way, and says when it arrives. */
function launch(script: Script, projectile: Projectile, from: Point, round: Round): number {
  const to = round.at;
  const angle = bearing(from, to);
  const length = distance(from, to);
  const [perSquare, most] = FLIGHT_TIMES[projectile];
  const time = clamp(length * perSquare, 50, Math.max(50, most));
  const start = AIM_TIME + round.delay;

  switch (projectile) {
    case 'bullet':
    case 'pellet': {
      const [tail, scale] = projectile === 'bullet' ? [2.6, 1] : [0.9, 0.7];
      // The tail is still arriving after the head has.
      const extra = Math.min(1, tail / length);
      script.effect(start, time * (1 + extra), (stamp, progress) => {
        const head = progress * (1 + extra);
        const [back, front] = [Math.max(0, head - extra), Math.min(1, head)];
        const at = between(from, to, (back + front) / 2);
        stamp(streak(COLOURS.flame), {
          at,
          angle,
          scale,
          stretch: (front - back) * length,
          shines: true,
        });
      });
      break;
    }
    case 'beam':
      script.effect(start, 190, (stamp, progress) => {
        const at = between(from, to, 0.5);
        stamp(BEAM, { at, angle, stretch: length, scale: 1 - progress ** 2, shines: true });
      });
      flare(script, start, to, COLOURS.laser, 1.2);
      break;
    case 'arrow':
      script.effect(start, time, (stamp, progress) =>
        stamp(ARROW, { at: between(from, to, progress), angle }),
      );
      break;
    case 'rocket':
      script.effect(start, time, (stamp, progress) => {
        const at = between(from, to, progress);
        stamp(halo(COLOURS.flame), {
          at: ahead(at, angle, -0.3),
          scale: 1.2,
          alpha: 0.6,
          shines: true,
        });
        stamp(ROCKET, { at, angle });
      });
      for (let flown = 0; flown < length; flown += 0.25) {
        const puff = {
          at: ahead(from, angle, flown),
          count: 1,
          reach: 0.15,
          duration: 800,
          scale: 0.75,
        };
        smoke(script, start + (time * flown) / length, puff);
      }
      burstInto(script, start + time, to, 0.55);
      break;
  }
  if (round.onTerrain) strikeTerrain(script, start + time, to, angle);
  return start + time;
}
