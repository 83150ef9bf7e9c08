import { BOTH_SIDES, otherSide, type PerSide, type Side } from '../../../battle/state.ts';
import { distance, type Point } from '../../../grid/square.ts';
import { clamp } from '../../../numbers/range.ts';
import { type Weapon, weaponsOf } from '../../../space/ship-duel/bands.ts';
import type { Duel } from '../../../space/ship-duel/state.ts';
import { bearing, between } from '../../geometry.ts';
import { COLOURS, SIDE_COLOURS } from '../../palette.ts';
import type { Stamp } from '../../sprite.ts';
import type { Caption } from '../scene.ts';
import { type Layout, OUT } from './layout.ts';
import { bar, marker } from './props.ts';

/** One frame, as the parts of the scene draw on it. */
export interface Canvas {
  readonly stamp: Stamp;
  readonly layout: Layout;
  readonly captions: Caption[];
}

export const WEAPON_COLOURS: Readonly<Record<Weapon, string>> = {
  beam: COLOURS.laser,
  torpedoes: COLOURS.objective,
  salvos: COLOURS.suppression,
  missiles: '#6f8cff',
};

const WEAPON_NAMES: Readonly<Record<Weapon, string>> = {
  beam: 'Beam',
  torpedoes: 'Torpedo',
  salvos: 'Salvo',
  missiles: 'Missile',
};

export function line(
  stamp: Stamp,
  from: Point,
  to: Point,
  colour: string,
  width: number,
  alpha = 1,
): void {
  const stretch = distance(from, to);
  stamp(bar(colour), {
    at: between(from, to, 0.5),
    angle: bearing(from, to),
    stretch,
    scale: width,
    alpha,
  });
}

const TICK = 6;

function drawLane({ stamp, layout }: Canvas, lane: number): void {
  line(stamp, layout.at(0, 0, 0), layout.at(lane, 0, 0), COLOURS.dim, 0.025, 0.6);
  for (let place = 0; place <= lane; place++) {
    const half = place % TICK === 0 ? 0.12 : 0.05;
    line(stamp, layout.at(place, 0, half), layout.at(place, 1, half), COLOURS.dim, 0.02, 0.55);
  }
  for (const end of [0, lane])
    for (let out = -OUT.name; out < OUT.name; out += 0.34)
      line(stamp, layout.at(end, 0, out), layout.at(end, 0, out + 0.17), COLOURS.dim, 0.03, 0.4);
}

const GAP = 0.03;
const THICKNESS = 0.42;
/** A strip's name lies this far behind its ship. */
const NAME_SETBACK = 0.95;

/** A strip for each weapon, from a ship toward its enemy. The band that holds the enemy is lit. */
function drawBands(
  { stamp, layout, captions }: Canvas,
  duel: Duel,
  side: Side,
  places: PerSide<number>,
): void {
  const [own, enemy] = [places[side], places[otherSide(side)]];
  const way = Math.sign(enemy - own) || (side === 0 ? duel.bearing : -duel.bearing);
  const range = Math.round(Math.abs(enemy - own));
  const isAcross = layout.angle === 0;
  for (const [row, { weapon, bands, isReady }] of weaponsOf(duel.ships[side]).entries()) {
    const out = OUT.bands + row * OUT.bandStep;
    const colour = isReady ? WEAPON_COLOURS[weapon] : COLOURS.dim;
    const pointAt = (far: number, offset = 0): Point =>
      layout.at(clamp(own + way * far, 0, duel.lane), side, out + offset);
    if (isAcross)
      captions.push({
        at: layout.at(own - (way * NAME_SETBACK) / layout.unit, side, out),
        text: WEAPON_NAMES[weapon],
        kind: 'mark',
      });
    for (const [place, { from, to, label }] of bands.entries()) {
      const [near, far] = [from + GAP / layout.unit, to - GAP / layout.unit];
      const holdsEnemy = range <= to && (range > from || from === 0);
      const strength = isReady ? (holdsEnemy ? 0.38 : 0.17 - place * 0.02) : 0.07;
      line(stamp, pointAt(near), pointAt(far), COLOURS.ink, THICKNESS, 0.6);
      line(stamp, pointAt(near), pointAt(far), colour, THICKNESS, strength);
      line(
        stamp,
        pointAt(near, -THICKNESS / 2),
        pointAt(far, -THICKNESS / 2),
        colour,
        0.025,
        isReady ? 0.9 : 0.25,
      );
      const shown =
        Math.abs(clamp(own + way * to, 0, duel.lane) - clamp(own + way * from, 0, duel.lane)) *
        layout.unit;
      // Strips that run up the screen are too narrow for words.
      const text = isAcross ? label : (label.match(/^\d\+?/)?.[0] ?? '');
      if (isReady && text && shown > text.length * 0.15)
        captions.push({ at: between(pointAt(from), pointAt(to), 0.5), text, kind: 'mark' });
    }
  }
}

/** The lane, each ship's range bands, and the range between them. */
export function drawChart(canvas: Canvas, duel: Duel, places: PerSide<number>): void {
  const { stamp, layout } = canvas;
  drawLane(canvas, duel.lane);
  for (const side of BOTH_SIDES)
    if (duel.ships[side].fate === 'fighting') drawBands(canvas, duel, side, places);
  line(stamp, layout.at(places[0], 0, 0), layout.at(places[1], 0, 0), COLOURS.bright, 0.05, 0.85);
  for (const side of BOTH_SIDES) {
    const at = (out: number): Point => layout.at(places[side], side, out);
    line(
      stamp,
      at(OUT.ship - 0.5),
      at(-OUT.bands - 2.5 * OUT.bandStep),
      SIDE_COLOURS[side],
      0.03,
      0.75,
    );
    stamp(marker(side), { at: at(0) });
  }
}
