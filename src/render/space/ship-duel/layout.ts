import type { Side } from '../../../battle/state.ts';
import type { Point } from '../../../grid/square.ts';
import { ahead, ORIGIN } from '../../geometry.ts';

/** Where the lane lies in a frame. It runs along the longer side, with a ship on each side of it. */
export interface Layout {
  /** The lane's direction on screen. */
  readonly angle: number;
  /** The length on screen of one range unit. */
  readonly unit: number;
  /** How large ships are drawn. */
  readonly scale: number;
  /** A place in range units, so far out from the lane's middle on one side's half. */
  at(place: number, side: Side, out: number): Point;
  /** Where a side's ship is drawn, when it is at a place. */
  berth(place: number, side: Side): Point;
  /** Where that ship's name goes. */
  label(place: number, side: Side): Point;
}

/** How far from the middle of the lane each thing lies. */
export const OUT = { bands: 0.68, bandStep: 0.49, ship: 3.15, name: 4.4 } as const;

export function layoutOf(size: Point, lane: number): Layout {
  const isTall = size.y > size.x * 1.15;
  const length = isTall ? size.y : size.x;
  const scale = Math.min(1.25, length / 13);
  const unit = (length - 3 * scale) / lane;
  const angle = isTall ? -Math.PI / 2 : 0;
  const at = (place: number, side: Side, out: number): Point =>
    ahead(ORIGIN, angle, (place - lane / 2) * unit, side === 0 ? out : -out);
  const berth = (place: number, side: Side): Point => at(place, side, OUT.ship);
  const label = (place: number, side: Side): Point =>
    isTall
      ? at(place + ((place < lane / 2 ? 2.2 : -2.2) * scale) / unit, side, OUT.ship + 0.3)
      : at(place, side, OUT.name);
  return { angle, unit, scale, at, berth, label };
}
