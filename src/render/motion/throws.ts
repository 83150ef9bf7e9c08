import type { EventOf } from '../../battle/events.ts';
import type { Figure } from '../../battle/figure.ts';
import { distance, type Point } from '../../grid/square.ts';
import { sumOf } from '../../numbers/sum.ts';
import { BLADES } from '../figure/paint-arm.ts';
import { UNITS_PER_SQUARE } from '../figure/skeleton.ts';
import { weaponSprite } from '../figure/sprites.ts';
import { ahead, bearing, between, easeInOut, mix, swell } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import { AIM_TIME, muzzleFlash, shoulder } from './gunfire.ts';
import { turnTo } from './heading.ts';
import { GRENADE, JUNK } from './objects.ts';
import { hasWeightAt, ripple } from './particles.ts';
import { halo, slash, streak } from './props.ts';
import type { Script } from './script.ts';

const SWING_TIME = 260;
/** The knock of its landing is heard this many milliseconds after the event begins. */
const THROW_TIME = 500;
const KNIFE_TIME = 240;

export function animateThrown(
  script: Script,
  { soldier, item, flight }: EventOf<'thrown'>,
): number {
  const [start, second] = flight;
  if (!start || !second) return 0;
  const angle = bearing(start, second);
  const thrower = script.figure(soldier);
  if (item === 'grenade-launcher') {
    if (thrower) shoulder(script, { ...thrower, weapon: item }, thrower.at, angle, AIM_TIME);
    muzzleFlash(script, AIM_TIME, ahead(start, angle, 0.58, 0.1), angle, 0.7);
  } else {
    script.act(soldier, 0, SWING_TIME, (stance, progress) => ({
      angle: stance.angle + swell(progress * 2) * 0.6,
    }));
  }

  if (item === 'knife') return hurlKnife(script, start, flight.at(-1) ?? second);

  const legs = flight.slice(1).map((to, index) => ({ from: flight[index] ?? to, to }));
  const length = sumOf(legs, ({ from, to }) => distance(from, to));
  if (length === 0) return AIM_TIME;
  const duration = THROW_TIME - AIM_TIME;
  const isLobbed = hasWeightAt(script.after.board, start);
  const sprite = item === 'junk' ? JUNK : GRENADE;
  let flown = 0;
  legs.forEach(({ from, to }, index) => {
    const [first, last] = [flown / length, (flown + distance(from, to)) / length];
    flown += distance(from, to);
    script.effect(AIM_TIME + first * duration, (last - first) * duration, (stamp, progress) => {
      const whole = mix(first, last, progress);
      const height = isLobbed ? 4 * whole * (1 - whole) : 0;
      const ground = between(from, to, progress);
      const at: Point = { x: ground.x, y: ground.y - height * Math.min(1.1, length * 0.16) };
      stamp(halo('#000000'), {
        at: { x: ground.x + 0.05, y: ground.y + 0.1 },
        scale: 0.4,
        alpha: 0.7,
      });
      if (item !== 'junk') stamp(halo(COLOURS.danger), { at, alpha: 0.55, shines: true });
      stamp(sprite, { at, angle: whole * length * 1.8, scale: 1.4 + height * 0.7 });
    });
    if (index < legs.length - 1)
      ripple(script, AIM_TIME + last * duration, to, COLOURS.bright, [0.1, 0.7]);
  });
  return THROW_TIME;
}

/** Flat and fast, end over end. */
function hurlKnife(script: Script, from: Point, to: Point): number {
  const angle = bearing(from, to);
  script.effect(AIM_TIME, KNIFE_TIME, (stamp, progress) => {
    const at = between(from, to, progress);
    stamp(streak(COLOURS.dim), {
      at: ahead(at, angle, -0.5),
      angle,
      alpha: progress,
      shines: true,
    });
    stamp(weaponSprite('knife'), {
      at,
      angle: angle + (progress - 1) * distance(from, to) * 3,
      scale: 1.3,
    });
  });
  return AIM_TIME + KNIFE_TIME;
}

/** A bayonet is driven straight in, with the gun still in his hands. */
function thrust(script: Script, fighter: Figure, angle: number): number {
  shoulder(script, fighter, fighter.at, angle, AIM_TIME);
  const reach = (progress: number): number => swell(progress) ** 2 * 0.3;
  script.act(fighter.id, 0, SWING_TIME, ({ at }, progress) => ({
    at: ahead(at, angle, reach(progress)),
  }));
  script.effect(0, SWING_TIME, (stamp, progress) => {
    const at = ahead(fighter.at, angle, 0.55 + reach(progress), 0.16);
    stamp(streak(COLOURS.bright), { at, angle, alpha: swell(progress), shines: true });
  });
  return SWING_TIME * 0.6;
}

export function animateSwung(
  script: Script,
  { soldier, weapon, toward }: EventOf<'swung'>,
): number {
  const fighter = script.figure(soldier);
  if (!fighter) return 0;
  const angle = bearing(fighter.at, toward);
  if (weapon === 'bayonet') return thrust(script, fighter, angle);
  const lunged = (progress: number): Point => ahead(fighter.at, angle, swell(progress) * 0.34);
  const swept = (progress: number): number => mix(-1, 1, easeInOut(progress));
  turnTo(script.theatre, fighter, angle, script.span(0, 70));
  script.act(soldier, 0, SWING_TIME + 60, (stance, progress) => ({
    figure: { ...stance.figure, weapon: null, blade: null },
    at: lunged(progress),
    angle: stance.angle + swept(progress) * swell(progress) * 0.9,
  }));
  if (weapon === 'unarmed') {
    ripple(script, SWING_TIME / 2, between(fighter.at, toward, 0.68), COLOURS.bright, [0.1, 0.7]);
  } else {
    const { colour, length } = BLADES[weapon];
    script.effect(30, SWING_TIME, (stamp, progress) => {
      const alpha = swell(progress) * 2.5;
      stamp(slash(colour), {
        at: lunged(progress),
        angle: angle + swept(progress) * 1.2,
        scale: 0.4 + (1.35 * length) / UNITS_PER_SQUARE,
        alpha,
      });
    });
  }
  return SWING_TIME * 0.7;
}
