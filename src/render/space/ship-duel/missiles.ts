import { otherSide, type Side } from '../../../battle/state.ts';
import { clamp } from '../../../numbers/range.ts';
import type { DuelEventOf } from '../../../space/ship-duel/events.ts';
import { type Duel, towardEnemy } from '../../../space/ship-duel/state.ts';
import { gapOf, SALVO_SIZE } from '../../../space/ship-duel/weapons.ts';
import { ahead, bearing, between, mix } from '../../geometry.ts';
import { streak } from '../../motion/props.ts';
import { COLOURS } from '../../palette.ts';
import { line } from './chart.ts';
import { reportDamage, shipSpot } from './gunfire.ts';
import { OUT } from './layout.ts';
import { missileSpot, SALVO_SCALE, salvoSpot } from './missile-spots.ts';
import { missileSprite } from './props.ts';
import { burst, flash, near, type Show, type Spot } from './show.ts';
import { TIMES } from './timing.ts';

interface Run {
  readonly side: Side;
  readonly from: Spot;
  readonly to: Spot;
  readonly isScreened?: boolean;
  readonly scale?: number;
  readonly fades?: boolean;
}

function fly(
  show: Show,
  duration: number,
  { side, from, to, isScreened = false, scale = 1, fades }: Run,
): void {
  show.effect(0, duration, ({ stamp, layout }, progress) => {
    const [start, end] = [from(layout), to(layout)];
    const [at, angle] = [between(start, end, progress), bearing(start, end)];
    const alpha = fades ? 2 * (1 - progress) : 1;
    const stretch = Math.min(1.4, progress * 4) * scale;
    stamp(streak(COLOURS.flame), {
      at: ahead(at, angle, -stretch / 2 - 0.15),
      angle,
      stretch,
      alpha,
      shines: true,
    });
    stamp(missileSprite(side, isScreened), { at, angle, scale, alpha });
  });
}

/** Straight on along its own side of the lane, where there is nothing to hit. */
function flyWild(show: Show, duel: Duel, side: Side, spread: number, scale: number): void {
  const to: Spot = (layout) =>
    layout.at(
      duel.ships[side].place + (towardEnemy(duel, side) * 9) / layout.unit,
      side,
      OUT.ship + spread,
    );
  fly(show, TIMES.wave, { side, from: shipSpot(duel, side), to, scale, fades: true });
}

export function launchMissile(
  show: Show,
  duel: Duel,
  { side, flight }: DuelEventOf<'missileLaunched'>,
): number {
  const missile = duel.missiles.at(-1);
  const from = shipSpot(duel, side);
  flash(show, 0, from, COLOURS.spark, 1.2);
  if (flight === 'wild' || !missile) {
    flyWild(show, duel, side, 0.8, 1);
    show.callout(0, side, 'Missile wild', 'neutral');
  } else fly(show, TIMES.launch, { ...missile, from, to: missileSpot(duel, missile) });
  return TIMES.launch;
}

export function launchSalvo(
  show: Show,
  duel: Duel,
  { side, onTarget }: DuelEventOf<'salvoLaunched'>,
): number {
  const from = shipSpot(duel, side);
  flash(show, 0, from, COLOURS.suppression, 2.2);
  for (let place = 0; place < SALVO_SIZE; place++) {
    if (place >= onTarget) flyWild(show, duel, side, place * 0.35, SALVO_SCALE);
    else
      fly(show, TIMES.launch, { side, from, to: salvoSpot(duel, side, place), scale: SALVO_SCALE });
  }
  show.callout(0, side, `${onTarget} of ${SALVO_SIZE} on target`, 'suppression');
  return TIMES.launch;
}

export function flyOn(show: Show, before: Duel, after: Duel): number {
  for (const missile of before.missiles) {
    const flown = after.missiles.find(({ id }) => id === missile.id);
    const short = mix(
      missile.place,
      before.ships[otherSide(missile.side)].place,
      clamp(1 - 4 / gapOf(before, missile), 0, 1),
    );
    const to = missileSpot(after, flown ?? { ...missile, place: short });
    fly(show, TIMES.flight, { ...missile, from: missileSpot(before, missile), to, fades: !flown });
  }
  return TIMES.flight;
}

/** A wave runs in, point defence takes what it can, and the rest hit. */
export function meetWave(
  show: Show,
  duel: Duel,
  { side, singles, salvo, dice, leak, damage }: DuelEventOf<'waveMet'>,
): number {
  const [target, firer] = [shipSpot(duel, side), otherSide(side)];
  const flying = duel.missiles.filter(({ id }) => singles.includes(id));
  const runs = [
    ...flying
      .toSorted((a, b) => Number(b.isScreened) - Number(a.isScreened))
      .map((each, place) => ({
        ...each,
        from: missileSpot(duel, each),
        scale: 1,
        hits: place < leak.singles,
      })),
    ...Array.from({ length: salvo }, (_, place) => ({
      from: salvoSpot(duel, firer, place),
      scale: SALVO_SCALE,
      hits: place < leak.salvo,
    })),
  ];
  const opensAt = TIMES.wave * TIMES.defenceShare;
  const stops: Spot[] = [];
  for (const [place, run] of runs.entries()) {
    const aim = near(target, 0.1, 0.5);
    const share = run.hits ? 1 : TIMES.defenceShare + 0.04 * (1 + (stops.length % 5));
    const to: Spot = (layout) => between(run.from(layout), aim(layout), share);
    const time = TIMES.wave * share + (run.hits ? place * 40 : 0);
    fly(show, time, { ...run, side: firer, to });
    burst(show, time, to, run.hits ? 1.4 * run.scale : 0.35);
    if (!run.hits) stops.push(to);
  }
  const colour = duel.ships[side].isGuarding ? COLOURS.laser : COLOURS.spark;
  const firstRun = runs[0]?.from ?? target;
  for (let die = 0; die < dice; die++) {
    const to =
      stops[die] ??
      near((layout) => between(firstRun(layout), target(layout), TIMES.defenceShare), 0.3, 0.8);
    show.effect(opensAt - 80 + die * 25, 190, ({ stamp, layout }, progress) =>
      line(stamp, target(layout), to(layout), colour, 0.035, 1 - progress),
    );
  }
  reportDamage(show, TIMES.wave, side, damage, 'All stopped');
  return TIMES.wave + (damage > 0 ? TIMES.impact : 0);
}
