import { distance, minus, type Point } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import { between } from '../geometry.ts';

const ZOOM_PER_WHEEL_PIXEL = 0.0016;
const PIXELS_PER_WHEEL_LINE = 33;
const LONGEST_WHEEL_STEP = 240;
/** A trackpad reports a pinch as a wheel with Control held, in far smaller amounts. */
const TRACKPAD_PINCH_GAIN = 6;
/** The value of `WheelEvent.DOM_DELTA_PIXEL`. */
const IN_PIXELS = 0;

type Wheel = Pick<WheelEvent, 'deltaMode' | 'deltaY' | 'ctrlKey'>;

/** The factor by which a turn of the wheel zooms. */
export function zoomOfWheel({ deltaMode, deltaY, ctrlKey }: Wheel): number {
  const unit = deltaMode === IN_PIXELS ? 1 : PIXELS_PER_WHEEL_LINE;
  const pixels = deltaY * unit * (ctrlKey ? TRACKPAD_PINCH_GAIN : 1);
  return Math.exp(-clamp(pixels, -LONGEST_WHEEL_STEP, LONGEST_WHEEL_STEP) * ZOOM_PER_WHEEL_PIXEL);
}

interface Pinch {
  readonly shift: Point;
  readonly factor: number;
  readonly middle: Point;
}

/** The pan, and then the zoom, of one finger moving while another rests on `anchor`. */
export function pinchOf(anchor: Point, from: Point, to: Point): Pinch {
  const middle = between(anchor, to, 0.5);
  return {
    middle,
    shift: minus(middle, between(anchor, from, 0.5)),
    factor: Math.max(1, distance(anchor, to)) / Math.max(1, distance(anchor, from)),
  };
}
