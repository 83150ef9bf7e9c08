import { otherSide, type PerSide } from '../../../battle/state.ts';
import { distance } from '../../../grid/square.ts';
import type { FightCommand } from '../../../space/prompt.ts';
import { legalBurns, placeAfter } from '../../../space/ship-duel/helm.ts';
import { fireOrderOf, helmOrderOf, sideToOrder } from '../../../space/ship-duel/orders.ts';
import { STORES } from '../../../space/ship-duel/ships.ts';
import { type Duel, perSide, quartersLost } from '../../../space/ship-duel/state.ts';
import { beamShot, isThreatened } from '../../../space/ship-duel/weapons.ts';
import { ahead, bearing } from '../../geometry.ts';
import { RETICLE } from '../../motion/props.ts';
import { COLOURS } from '../../palette.ts';
import { type Canvas, line, WEAPON_COLOURS } from './chart.ts';
import { DESIGNS } from './designs.ts';
import { hullSprite } from './hulls.ts';
import { OUT } from './layout.ts';
import { arrowhead, GUARD, marker } from './props.ts';

/** Where the ships would be after a previewed burn, if the enemy coasts. */
export function previewedPlaces(duel: Duel, command: FightCommand): PerSide<number> {
  const own = sideToOrder(duel);
  return perSide((side) =>
    placeAfter(
      duel,
      side,
      side === own && duel.phase === 'helm' ? helmOrderOf(command).burn : 'coast',
    ),
  );
}

/** The ship's ghost, and every place where the enemy's burn may leave it. Gives the ranges that may result. */
export function drawBurnPreview(
  { stamp, layout }: Canvas,
  duel: Duel,
  command: FightCommand,
): number[] {
  const side = sideToOrder(duel);
  const [ship, enemy] = [duel.ships[side], otherSide(side)];
  const to = previewedPlaces(duel, command)[side];
  if (to !== ship.place) {
    const angle = layout.angle + (to > ship.place ? 0 : Math.PI);
    const ghost = hullSprite(ship.sheet.shipClass, side, quartersLost(ship));
    stamp(ghost, { at: layout.berth(to, side), angle, scale: layout.scale, alpha: 0.35 });
    const [tail, tip] = [
      layout.at(ship.place, side, OUT.ship - 1),
      layout.at(to, side, OUT.ship - 1),
    ];
    line(stamp, tail, ahead(tip, angle, -0.15), COLOURS.momentum, 0.06);
    stamp(arrowhead(COLOURS.momentum), { at: tip, angle });
  }
  const places = legalBurns(duel, enemy).map((burn) => placeAfter(duel, enemy, burn));
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const middle = OUT.bands + OUT.bandStep / 2;
  line(
    stamp,
    layout.at(least, side, middle),
    layout.at(most, side, middle),
    COLOURS.momentum,
    middle * 2,
    0.16,
  );
  for (const place of places) {
    line(
      stamp,
      layout.at(place, side, 0),
      layout.at(place, side, middle * 2),
      COLOURS.momentum,
      0.02,
      0.6,
    );
    stamp(marker(enemy), { at: layout.at(place, side, 0), scale: 0.7, alpha: 0.7 });
  }
  return places.map((place) => Math.abs(place - to));
}

const DASH = 0.22;

/** A dashed line for each weapon that the order would fire. */
export function drawFirePreview(
  { stamp, layout }: Canvas,
  duel: Duel,
  command: FightCommand,
): void {
  const side = sideToOrder(duel);
  const [ship, order] = [duel.ships[side], fireOrderOf(command)];
  const from = layout.berth(ship.place, side);
  const to = layout.berth(duel.ships[otherSide(side)].place, otherSide(side));
  const fired = [
    ...(!order.guards && beamShot(duel, side) ? (['beam'] as const) : []),
    ...STORES.filter((store) => order[store] > 0),
  ];
  const [angle, length] = [bearing(from, to), distance(from, to)];
  for (const [place, weapon] of fired.entries()) {
    const offset = (place - (fired.length - 1) / 2) * 0.14;
    for (let far = 1; far < length - 1; far += DASH * 1.7)
      line(
        stamp,
        ahead(from, angle, far, offset),
        ahead(from, angle, far + DASH, offset),
        WEAPON_COLOURS[weapon],
        0.04,
        0.9,
      );
  }
  if (fired.length > 0) stamp(RETICLE, { at: to, scale: 0.8 });
  if (order.guards && isThreatened(duel, side)) {
    const scale = DESIGNS[ship.sheet.shipClass].half * layout.scale;
    stamp(GUARD, { at: from, angle: layout.angle, scale });
  }
}
