import type { Figure } from '../../battle/figure.ts';
import type { VehicleKind } from '../../roster/vehicles.ts';
import { MATERIALS } from '../figure/guns.ts';
import { domed, flat, type Painter, trim, tube } from '../figure/shading.ts';
import { BOTH_WAYS, ORIGIN } from '../geometry.ts';
import { COLOURS, faded } from '../palette.ts';
import { arc, fill, mirrored, oval, type Pair, placed, slab, zigzag } from '../pen.ts';

// In hundredths of a square, facing +x. Every hull narrows to a nose in its side's colour.

export type Crewed = NonNullable<Figure['vehicle']>;

type Hull = (painter: Painter, crew: number, stride: number) => void;

/** A vehicle overhangs its square a little, or it would look no bigger than a soldier. */
export const VEHICLE_SIZE = 1.14;

export const PLATE = '#a3b0bd';
const FRAME = '#56626f';
const TYRE = '#2c333b';
const CABIN = '#111a23';

/** A helmet if it is taken, and bare webbing if not. */
function paintSeat(painter: Painter, x: number, y: number, isTaken: boolean): void {
  flat(painter, slab(x, y, 17, 17, 5), CABIN);
  placed(painter.pen, { x, y }, 0, () => {
    if (isTaken) {
      domed(painter, oval(0, 0, 7), MATERIALS.white, 8);
      trim(painter, arc(4.6, -0.9, 0.9), MATERIALS.brass, 3.2);
    } else {
      trim(painter, zigzag([3, -5], [-4, -5], [-4, 5], [3, 5]), FRAME, 2.2);
    }
  });
}

const turret: Hull = (painter) => {
  for (const angle of [1.15, Math.PI, -1.15]) {
    placed(painter.pen, ORIGIN, angle, () => {
      tube(painter, zigzag([0, 0], [38, 0]), FRAME, 10);
      flat(painter, slab(39, 0, 11, 17, 3), MATERIALS.dark);
    });
  }
  domed(painter, oval(0, 0, 28), FRAME, 30);
  flat(painter, slab(-23, 0, 16, 26, 3), MATERIALS.olive);
  domed(
    painter,
    mirrored([40, -9], [30, -29], [12, -37], [8, -28], [21, -20], [26, -7]),
    painter.team,
    48,
  );
};

const rover: Hull = (painter, crew, stride) => {
  for (const x of [-32, -3, 26]) {
    for (const side of BOTH_WAYS) {
      flat(painter, slab(x, side * 32, 24, 14, 4), TYRE);
      for (const tread of [-6, 0, 6]) {
        const along = x + tread + stride * 2;
        trim(painter, zigzag([along, side * 29], [along, side * 37]), MATERIALS.dark, 1.8);
      }
    }
  }
  domed(painter, mirrored([48, -10], [36, -26], [-42, -26], [-47, -20]), PLATE, 58);
  flat(painter, mirrored([49, -10], [36, -26], [21, -26], [32, -8]), painter.team);
  for (const side of BOTH_WAYS) {
    trim(painter, zigzag([45, side * 12], [40, side * 18]), crew > 0 ? COLOURS.torch : CABIN, 4.5);
    trim(painter, zigzag([-40, side * 23], [4, side * 23]), painter.team, 3);
  }
  paintSeat(painter, 17, -15, crew > 0);
  paintSeat(painter, -33, -10, crew > 1);
  paintSeat(painter, -33, 10, crew > 2);
};

const walker: Hull = (painter, crew, stride) => {
  for (const side of BOTH_WAYS) {
    const foot = { x: 6 + side * stride * 18, y: side * 35 };
    placed(painter.pen, foot, side * 0.12, () => {
      flat(painter, mirrored([14, -2], [27, -4], [25, -11], [-12, -9], [-20, -4]), MATERIALS.dark);
    });
    const knee: Pair = [-28 + side * stride * 10, side * 37];
    tube(painter, zigzag([foot.x, foot.y], knee), MATERIALS.steel, 6);
    tube(painter, zigzag(knee, [-8, side * 20]), FRAME, 13);
    flat(painter, oval(...knee, 7.5), painter.team);
  }
  flat(painter, slab(-30, 0, 18, 30, 4), FRAME);
  for (const y of [-8, 0, 8]) trim(painter, zigzag([-36, y], [-29, y]), CABIN, 3);
  domed(painter, mirrored([43, -8], [26, -23], [-14, -26], [-26, -15]), PLATE, 46);
  flat(painter, mirrored([45, -8], [26, -23], [13, -24], [18, -11]), painter.team);
  paintSeat(painter, 28, 0, crew > 0);
};

const drone: Hull = (painter, _, stride) => {
  const { pen } = painter;
  for (const side of BOTH_WAYS) {
    for (const [x, y] of [
      [17, side * 28],
      [-25, side * 26],
    ] as const) {
      tube(painter, zigzag([x / 3, 0], [x, y]), FRAME, 6);
      placed(pen, { x, y }, side * (stride + x), () => {
        fill(pen, oval(0, 0, 16), faded(painter.tone(MATERIALS.steel), 0.22));
        for (const blade of [0, Math.PI])
          trim(painter, arc(9, blade, blade + 1.5), MATERIALS.steel, 2);
        tube(painter, oval(0, 0, 16), x > 0 ? painter.team : PLATE, 3);
        flat(painter, oval(0, 0, 3), MATERIALS.steel);
      });
    }
  }
  domed(painter, mirrored([44, 0], [16, -14], [-20, -11], [-36, -3]), PLATE, 40);
  flat(painter, mirrored([45, 0], [16, -14], [10, -13], [16, 0]), painter.team);
};

const HULLS: Readonly<Record<VehicleKind, Hull>> = { turret, rover, walker, drone };

/** `stride` works its legs, wheels or rotors, from -1 to 1. */
export function paintHull(painter: Painter, { kind, crew }: Crewed, stride: number): void {
  HULLS[kind](painter, crew, stride);
}
