import type { Kerb } from './barrier.ts';
import type { Stock } from './crate.ts';
import type { Land } from './ground.ts';
import type { Lamp } from './lamps.ts';
import type { Plant } from './machinery.ts';
import type { Cast } from './shadows.ts';
import type { Backdrop } from './sky.ts';
import type { Painter, Spot } from './survey.ts';
import type { Wash } from './washes.ts';

/** All that differs between settings. The shapes that tell cover apart are not among them. */
export interface Theme {
  readonly backdrop: Backdrop;
  /** Given for each setting that `isPlanet`, and no other. */
  readonly land?: Land;
  /** Shows wherever the floor leaves a gap. */
  readonly underlay?: Wash;
  readonly floor: Painter;
  /** Lies on the floor and its lettering. */
  readonly wear?: Wash;
  /** The opacity of the stripes before a door. */
  readonly doorWarning: number;
  readonly wall: Painter;
  /** What fills a thick wall. */
  readonly plant?: Plant;
  readonly lamp: Lamp;
  readonly shadows: readonly Cast[];
  /** Hard cover, full and partial. */
  readonly stock: Stock;
  readonly kerb: Kerb;
  /** The colour of soft cover. */
  readonly cloth: string;
  readonly bundle: (spot: Spot, cloth: string) => void;
  /** The colour of a console. */
  readonly desk: string;
}
