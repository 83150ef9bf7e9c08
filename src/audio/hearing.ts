import type { Figure } from '../battle/figure.ts';
import type { Side } from '../battle/state.ts';
import { type Board, hasAir } from '../grid/board.ts';
import type { Point } from '../grid/square.ts';
import { squareOf } from '../render/geometry.ts';
import type { Beat } from './beats.ts';
import type { Sample, Signal } from './samples.ts';

export interface Ears {
  /** Null is a spectator, or both players at one screen. */
  readonly side: Side | null;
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

export function panAt(board: Board, at: Point | undefined): number {
  if (!at) return 0;
  const across = Math.min(1, Math.max(0, (at.x + 0.5) / board.width));
  return WIDEST_PAN * (2 * across - 1);
}

export function signal(name: Signal, pan = 0): Sound {
  return { sample: `headset/${name}`, pan, delay: 0, rate: 1, gain: 1 };
}

/** A noise from nobody knows where carries if it could have, so its silence gives nothing away. */
function carries(board: Board, at: Point | undefined): boolean {
  return at ? hasAir(board, squareOf(at)) : board.air.includes(true);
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
    .filter(({ at }) => felt || carries(board, at))
    .map(({ noise, at, delay = 0, rate = 1, gain = 1 }) => ({
      sample: carries(board, at) ? `air/${noise}` : `suit/${noise}`,
      pan: panAt(board, at),
      delay,
      rate,
      gain,
    }));
}
