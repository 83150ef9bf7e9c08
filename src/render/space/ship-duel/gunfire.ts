import { otherSide, type Side } from '../../../battle/state.ts';
import { distance } from '../../../grid/square.ts';
import type { DuelEventOf } from '../../../space/ship-duel/events.ts';
import { type Duel, screenOf } from '../../../space/ship-duel/state.ts';
import { ahead, bearing, between, swell } from '../../geometry.ts';
import { beam, halo, streak } from '../../motion/props.ts';
import { COLOURS } from '../../palette.ts';
import { WEAPON_COLOURS } from './chart.ts';
import { DESIGNS } from './designs.ts';
import { SCREEN } from './props.ts';
import { burst, flash, near, type Show, type Spot } from './show.ts';
import { TIMES } from './timing.ts';

export function shipSpot(duel: Duel, side: Side): Spot {
  return (layout) => layout.berth(duel.ships[side].place, side);
}

/** A point that a shot reaches by passing wide of its target. */
function wideOf(from: Spot, target: Spot, way: number): Spot {
  return (layout) =>
    ahead(target(layout), bearing(from(layout), target(layout)), 2.5, way * 1.7 * layout.scale);
}

export function reportDamage(
  show: Show,
  delay: number,
  side: Side,
  damage: number,
  otherwise: string,
): void {
  show.callout(
    delay,
    side,
    damage > 0 ? `−${damage} hull` : otherwise,
    damage > 0 ? 'severe' : 'neutral',
  );
}

/** One pulse for each of the beam's dice. */
export function fireBeam(
  show: Show,
  duel: Duel,
  { side, dice, damage }: DuelEventOf<'beamFired'>,
): number {
  const target = duel.ships[otherSide(side)];
  const [from, centre] = [shipSpot(duel, side), shipSpot(duel, otherSide(side))];
  const isScreened = screenOf(target) > 0;
  for (let die = 0; die < dice; die++) {
    const [delay, isHit] = [die * TIMES.pulse, die < damage];
    const onScreen: Spot = (layout) =>
      ahead(
        centre(layout),
        bearing(centre(layout), from(layout)),
        layout.scale * 1.05,
        (die - 1) * 0.2,
      );
    const astray = isScreened ? onScreen : wideOf(from, centre, die % 2 === 0 ? 1 : -1);
    const to = isHit ? near(centre, 0.1, 0.35) : astray;
    show.effect(delay, TIMES.beam, ({ stamp, layout }, progress) => {
      const [start, end] = [from(layout), to(layout)];
      const stretch = distance(start, end);
      const placement = { at: between(start, end, 0.5), angle: bearing(start, end), stretch };
      stamp(beam(COLOURS.laser), {
        ...placement,
        scale: 0.4 + swell(progress),
        alpha: 2 * (1 - progress),
        shines: true,
      });
      if (isScreened) {
        const scale = DESIGNS[target.sheet.shipClass].half * layout.scale;
        stamp(SCREEN, {
          at: centre(layout),
          angle: layout.angle,
          scale,
          alpha: 0.8 * swell(progress),
          shines: true,
        });
      }
    });
    flash(show, delay, from, COLOURS.laser, 1.2);
    if (isHit) burst(show, delay + 40, to, 0.45 + (0.15 * damage) / dice);
    else if (isScreened) flash(show, delay, to, COLOURS.charge, 1.2);
  }
  reportDamage(show, TIMES.pulse, otherSide(side), damage, 'No damage');
  return dice * TIMES.pulse + TIMES.beam;
}

export function fireTorpedo(
  show: Show,
  duel: Duel,
  { side, damage }: DuelEventOf<'torpedoFired'>,
): number {
  const [from, centre] = [shipSpot(duel, side), shipSpot(duel, otherSide(side))];
  const to = damage > 0 ? near(centre, 0.1, 0.3) : wideOf(from, centre, 1);
  const colour = WEAPON_COLOURS.torpedoes;
  flash(show, 0, from, colour, 1.5);
  show.effect(0, TIMES.torpedo, ({ stamp, layout }, progress) => {
    const [at, angle] = [
      between(from(layout), to(layout), progress),
      bearing(from(layout), to(layout)),
    ];
    stamp(streak(colour), {
      at: ahead(at, angle, -0.7),
      angle,
      stretch: 1.6,
      scale: 2,
      shines: true,
    });
    stamp(halo(colour), { at, scale: 0.8, shines: true });
  });
  if (damage > 0) burst(show, TIMES.torpedo, to, 0.7 + damage * 0.13);
  reportDamage(show, TIMES.torpedo, otherSide(side), damage, 'Miss');
  return TIMES.torpedo + (damage > 0 ? TIMES.impact / 2 : 0);
}
