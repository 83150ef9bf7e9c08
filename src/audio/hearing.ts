import type { Figure } from '../battle/figure.ts';
import type { Side } from '../battle/state.ts';
import { type Board, hasAir } from '../grid/board.ts';
import type { Point } from '../grid/square.ts';
import { clamp } from '../numbers/range.ts';
import { squareOf } from '../render/geometry.ts';
import type { Picture } from '../render/stage.ts';
import type { Setting } from '../scenario/look.ts';
import type { Beat } from './beats.ts';
import type { Ambience, Sample, Signal } from './samples.ts';

export interface Ears {
  /** Null is a spectator, or both players at one screen. */
  readonly side: Side | null;
  /** False when all of the side are in vacuum, where no noise in a room can reach them. */
  readonly areInAir: boolean;
}

export interface Sound {
  readonly sample: Sample;
  /** From -1, hard left, to 1. */
  readonly pan: number;
  /** Milliseconds from the start of the event. */
  readonly delay: number;
  readonly rate: number;
  readonly gain: number;
}

/** A sound wholly in one ear is tiring on headphones. */
const WIDEST_PAN = 0.7;

/** These have no air at the best of times, so their own loops are of a suit. */
const OUTDOORS: readonly Setting[] = ['hull', 'ice'];

/** A side with nobody left on the board listens as a spectator does. */
export function earsOf(side: Side | null, { board, figures }: Picture): Ears {
  const own = figures.filter((figure) => figure.side === side && figure.pose !== 'dead');
  const areInAir =
    own.length > 0 ? own.some(({ at }) => carries(board, at)) : board.air.includes(true);
  return { side, areInAir };
}

export function ambienceAround(setting: Setting, side: Side | null, picture: Picture): Ambience {
  return OUTDOORS.includes(setting) || earsOf(side, picture).areInAir ? setting : 'hull';
}

export function panAt(board: Board, at: Point | undefined): number {
  if (!at) return 0;
  const across = clamp((at.x + 0.5) / board.width, 0, 1);
  return WIDEST_PAN * (2 * across - 1);
}

export function signal(name: Signal, pan = 0): Sound {
  return { sample: `headset/${name}`, pan, delay: 0, rate: 1, gain: 1 };
}

/** A noise from nobody knows where is not heard. */
function carries(board: Board, at: Point | undefined): boolean {
  return at !== undefined && hasAir(board, squareOf(at));
}

/** What the ears make of some noises. In vacuum they arrive only through a suit that they touch. */
export function hear(
  ears: Ears,
  board: Board,
  beats: readonly Beat[],
  touched: readonly Figure[],
): Sound[] {
  const felt = touched.some((figure) => ears.side === null || figure.side === ears.side);
  return beats
    .filter(({ at }) => felt || (ears.areInAir && carries(board, at)))
    .map(({ noise, at, delay = 0, rate = 1, gain = 1 }) => ({
      sample: carries(board, at) ? `air/${noise}` : `suit/${noise}`,
      pan: panAt(board, at),
      delay,
      rate,
      gain,
    }));
}
