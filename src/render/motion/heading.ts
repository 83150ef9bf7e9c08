import { type Figure, isFallen } from '../../battle/figure.ts';
import { angleOf, easeInOut, FULL_TURN, turnBetween } from '../geometry.ts';
import { progressOf, type Span, type Theatre } from './theatre.ts';

/** A turn from one angle to another. A floater then swings slowly about where it ended. */
export interface Heading extends Span {
  readonly from: number;
  readonly to: number;
  readonly floating: boolean;
  readonly floatTime: number;
}

const SWING = 0.42;
const SWING_PERIOD = 11_000;
const TUMBLE_PERIOD = 16_000;
/** He holds his aim for this long before he starts to swing. */
const STEADY_TIME = 900;

/** The way a soldier is drawn facing. */
export function angleNow(theatre: Theatre, figure: Figure, now: number): number {
  const heading = theatre.headings.get(figure.id);
  if (!heading) return angleOf(figure.facing);
  const turned = turnBetween(heading.from, heading.to) * easeInOut(progressOf(heading, now));
  if (!heading.floating) return heading.from + turned;
  const swung = Math.max(0, theatre.floatTime - heading.floatTime - STEADY_TIME);
  const direction = figure.id % 2 === 0 ? 1 : -1;
  // The fallen have nothing to steady themselves with.
  if (isFallen(figure))
    return heading.from + turned + (swung / TUMBLE_PERIOD) * FULL_TURN * direction;
  return heading.from + turned + Math.sin((swung / SWING_PERIOD) * FULL_TURN) * SWING * direction;
}

export function turnTo(theatre: Theatre, figure: Figure, to: number, span: Span): void {
  const from = angleNow(theatre, figure, span.start);
  const { floatTime } = theatre;
  theatre.headings.set(figure.id, { ...span, from, to, floating: figure.floating, floatTime });
}

/** Turns each soldier who does not already face the way that the picture says. */
export function faceAsPictured(theatre: Theatre, span: Span): void {
  for (const figure of theatre.picture.figures) {
    if (figure.id === theatre.aiming) continue;
    const heading = theatre.headings.get(figure.id);
    const to = angleOf(figure.facing);
    if (heading?.to !== to || heading.floating !== figure.floating)
      turnTo(theatre, figure, to, span);
  }
}
