import { distance, type Point } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import { isMount, type MountId } from '../../roster/vehicles.ts';
import { WEAPONS, type WeaponId } from '../../roster/weapons.ts';
import { ahead, bearing, between, swell } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import { burstInto } from './blasts.ts';
import { strikeTerrain } from './impacts.ts';
import { ARROW, ROCKET } from './objects.ts';
import { flare, ripple, smoke, sparks } from './particles.ts';
import { beam, FIREBALL, halo, streak } from './props.ts';
import type { Script } from './script.ts';
import type { Round } from './volley.ts';

export type Projectile = 'bullet' | 'pellet' | 'rocket' | 'beam' | 'arrow' | MountId;

interface Flight {
  readonly from: Point;
  readonly to: Point;
  readonly angle: number;
  readonly length: number;
  readonly start: number;
  readonly time: number;
}

type Show = (script: Script, flight: Flight) => void;

function tracer(tail: number, scale: number): Show {
  return (script, { from, to, angle, length, start, time }) => {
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
  };
}

function ray(colour: string, width: number, duration: number): Show {
  return (script, { from, to, angle, length, start }) => {
    const at = between(from, to, 0.5);
    script.effect(start, duration, (stamp, progress) =>
      stamp(beam(colour), {
        at,
        angle,
        stretch: length,
        scale: width * (1 - progress ** 2),
        shines: true,
      }),
    );
    for (const end of [from, to]) flare(script, start, end, colour, 1.2 * width);
  };
}

/** `bow` is how far it swings out from the straight line, as a share of its range. */
function rocket(bow: number): Show {
  return (script, { from, to, angle, length, start, time }) => {
    const placeAt = (progress: number): Point =>
      ahead(between(from, to, progress), angle, 0, swell(progress) * length * bow);
    script.effect(start, time, (stamp, progress) => {
      const at = placeAt(progress);
      const heading = bearing(at, placeAt(progress + 0.01));
      stamp(halo(COLOURS.flame), {
        at: ahead(at, heading, -0.3),
        scale: 1.2,
        alpha: 0.6,
        shines: true,
      });
      stamp(ROCKET, { at, angle: heading });
    });
    for (let flown = 0; flown < length; flown += 0.25) {
      const puff = {
        at: placeAt(flown / length),
        count: 1,
        reach: 0.15,
        duration: 800,
        scale: 0.75,
      };
      smoke(script, start + (time * flown) / length, puff);
    }
    burstInto(script, start + time, to, 0.55);
  };
}

const arrow: Show = (script, { from, to, angle, start, time }) =>
  script.effect(start, time, (stamp, progress) =>
    stamp(ARROW, { at: between(from, to, progress), angle }),
  );

const shell: Show = (script, flight) => {
  tracer(2, 2)(script, flight);
  flare(script, flight.start + flight.time, flight.to, COLOURS.flame, 1.6);
};

/** Too fast to see. What shows is its wake, and the shock rings along it. */
const slug: Show = (script, flight) => {
  const { from, to, angle, length, start } = flight;
  ray(COLOURS.charge, 0.8, 260)(script, flight);
  for (let flown = 0; flown < length; flown += 1.1) {
    ripple(script, start + flown * 5, ahead(from, angle, flown), COLOURS.charge, [0.1, 0.7]);
  }
  sparks(script, start, COLOURS.charge, {
    at: to,
    fan: [angle, 0.7],
    count: 12,
    reach: 1.8,
    duration: 340,
  });
};

const plasma: Show = (script, flight) => {
  const { from, to, start, time } = flight;
  tracer(3.5, 4)(script, flight);
  script.effect(start, time, (stamp, progress) => {
    const at = between(from, to, progress);
    stamp(halo(COLOURS.charge), { at, scale: 2.4, alpha: 0.6, shines: true });
    stamp(FIREBALL, { at, angle: progress * 9, shines: true });
  });
  ripple(script, start + time, to, COLOURS.charge, [0.4, 2.8]);
  burstInto(script, start + time, to, 0.7);
};

/** How each is shown, its milliseconds for a square, and the most that a whole flight may take. */
const PROJECTILES: Readonly<Record<Projectile, readonly [Show, perSquare: number, most: number]>> =
  {
    bullet: [tracer(2.6, 1), 15, 150],
    pellet: [tracer(0.9, 0.7), 17, 150],
    rocket: [rocket(0), 42, 380],
    beam: [ray(COLOURS.laser, 1, 190), 0, 0],
    arrow: [arrow, 26, 280],
    autocannon: [shell, 17, 170],
    laser: [ray(COLOURS.laser, 2, 380), 0, 0],
    'mass-driver': [slug, 0, 0],
    'fusion-gun': [plasma, 30, 300],
    missile: [rocket(0.12), 55, 460],
  };

export function projectileOf(weapon: WeaponId | MountId): Projectile {
  if (isMount(weapon)) return weapon;
  const kind = WEAPONS[weapon].class;
  if (kind === 'bow' || weapon === 'dart-gun') return 'arrow';
  if (kind === 'laser') return 'beam';
  if (kind === 'rocket') return 'rocket';
  return kind === 'shotgun' ? 'pellet' : 'bullet';
}

/** Sends one round on its way after a delay, and says when it arrives. */
export function launch(
  script: Script,
  delay: number,
  projectile: Projectile,
  from: Point,
  round: Round,
): number {
  const to = round.at;
  const angle = bearing(from, to);
  const length = distance(from, to);
  const [show, perSquare, most] = PROJECTILES[projectile];
  const time = clamp(length * perSquare, 50, Math.max(50, most));
  const start = delay + round.delay;
  show(script, { from, to, angle, length, start, time });
  if (round.onTerrain) strikeTerrain(script, start + time, to, angle);
  return start + time;
}
