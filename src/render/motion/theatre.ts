import type { Figure } from '../../battle/figure.ts';
import type { SoldierId } from '../../battle/state.ts';
import type { Point, Square } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import { ORIGIN } from '../geometry.ts';
import type { Placement, Sprite, Stamp } from '../sprite.ts';
import type { Picture } from '../stage.ts';
import type { Heading } from './heading.ts';

/** A stretch of the page's clock, in milliseconds. */
export interface Span {
  readonly start: number;
  readonly duration: number;
}

/** How a soldier is drawn in one frame. */
export interface Stance {
  readonly figure: Figure;
  readonly at: Point;
  readonly angle: number;
  /** How far a vehicle's guns are turned from its hull. */
  readonly traverse: number;
  readonly alpha: number;
  readonly scale: number;
  /** The swing of his legs, from -1 to 1. */
  readonly stride: number;
  /** How brightly a hit lights him, from 0 to 1. */
  readonly flash: number;
  /** What he looked like a moment ago, and how much of that still shows. */
  readonly former: { readonly figure: Figure; readonly share: number } | null;
}

export type Draw = (stamp: Stamp, progress: number) => void;
export type Bend = (stance: Stance, progress: number) => Partial<Stance>;

/** Steps of one soldier that are shown as one movement. */
export interface Run {
  readonly soldier: SoldierId;
  readonly from: Square;
  readonly to: Square;
  readonly steps: number;
  readonly taken: number;
  /** Where the latest step ends, and when. */
  readonly reached: Square;
  readonly until: number;
}

/** The picture, and everything that is in motion over it. It knows nothing of Phaser. */
export interface Theatre {
  picture: Picture;
  /** False while pictures are being shown at once. */
  animates: boolean;
  effects: (Span & { readonly draw: Draw })[];
  acts: (Span & { readonly soldier: SoldierId; readonly bend: Bend })[];
  /** Soldiers who have left the picture, but are still being seen off. */
  leavers: (Span & { readonly figure: Figure })[];
  slidingDoors: (Span & { readonly at: Square })[];
  shakes: (Span & { readonly strength: number })[];
  /** Bullet marks, scorches and casings, oldest first. */
  marks: { readonly start: number; readonly sprite: Sprite; readonly placement: Placement }[];
  readonly headings: Map<SoldierId, Heading>;
  run: Run | null;
  /** Who was last hit, and the way that it threw him. */
  blow: { readonly soldier: SoldierId; readonly angle: number } | null;
  /** Who has his gun up for a shot that is being previewed. */
  aiming: SoldierId | null;
  /** Milliseconds for which floaters have been turning. It stops when they settle. */
  floatTime: number;
}

export function createTheatre(picture: Picture): Theatre {
  return {
    picture,
    animates: false,
    effects: [],
    acts: [],
    leavers: [],
    slidingDoors: [],
    shakes: [],
    marks: [],
    headings: new Map(),
    run: null,
    blow: null,
    aiming: null,
    floatTime: 0,
  };
}

export function progressOf({ start, duration }: Span, now: number): number {
  return clamp((now - start) / duration, 0, 1);
}

export function isUnderWay({ start, duration }: Span, now: number): boolean {
  return now >= start && now < start + duration;
}

/** Drops whatever has finished, and says whether anything has not. */
export function sweep(theatre: Theatre, now: number): boolean {
  const isLive = ({ start, duration }: Span): boolean => now < start + duration;
  theatre.effects = theatre.effects.filter(isLive);
  theatre.acts = theatre.acts.filter(isLive);
  theatre.leavers = theatre.leavers.filter(isLive);
  theatre.slidingDoors = theatre.slidingDoors.filter(isLive);
  theatre.shakes = theatre.shakes.filter(isLive);
  const { effects, acts, leavers, slidingDoors, shakes, headings } = theatre;
  const spans = [effects, acts, leavers, slidingDoors, shakes];
  return spans.some((each) => each.length > 0) || [...headings.values()].some(isLive);
}

/** Stops all motion and shows a picture as it is. */
export function cutTo(theatre: Theatre, picture: Picture): void {
  sweep(theatre, Number.POSITIVE_INFINITY);
  theatre.picture = picture;
  theatre.animates = false;
  theatre.run = null;
}

/** How far the board is shaken from its place, in squares. */
export function shakeOf({ shakes }: Theatre, now: number): Point {
  const shake = shakes.findLast((each) => isUnderWay(each, now));
  if (!shake) return ORIGIN;
  const reach = shake.strength * (1 - progressOf(shake, now)) ** 2;
  return { x: Math.sin(now / 11) * reach, y: Math.cos(now / 14) * reach };
}
