import type { Pair } from '../../pen.ts';

/** A box by its centre, length and width. */
export type Block = readonly [x: number, y: number, length: number, width: number];

/** The right half of a craft, which is mirrored. Its nose is toward +x. */
export interface Airframe {
  readonly body: readonly Pair[];
  readonly wings: readonly (readonly Pair[])[];
  /** Painted in the side's colour. */
  readonly flashes: readonly (readonly Pair[])[];
  readonly engines: readonly Block[];
  readonly barrels: readonly Block[];
  readonly missiles: readonly Block[];
  /** Ribbed panels that shed heat, or gather light. */
  readonly radiators: readonly Block[];
  readonly canopy: Block | null;
  /** Where the side's circle or diamond goes. */
  readonly badge: Pair;
  /** Along the centre line. */
  readonly turret?: number;
  readonly dish?: number;
}

/** Corners from a list such as "1 0, 0.5 0.2". */
function corners(text: string): Pair[] {
  return text.split(',').map((corner) => {
    const [x = 0, y = 0] = corner.trim().split(' ').map(Number);
    return [x, y];
  });
}

const DUNLIN: Airframe = {
  body: corners('1.1 0, .85 .09, .3 .18, -.2 .21, -.7 .17, -.78 0'),
  wings: [
    corners('.25 .12, -.45 .84, -.72 .88, -.58 .45, -.62 .12'),
    corners('.72 .08, .48 .36, .38 .36, .42 .1'),
  ],
  flashes: [corners('-.33 .71, -.45 .84, -.72 .88, -.665 .71'), corners('1.1 0, .85 .09, .8 0')],
  engines: [[-0.62, 0.2, 0.56, 0.19]],
  barrels: [[0.12, 0.42, 0.62, 0.05]],
  missiles: [[-0.2, 0.62, 0.5, 0.08]],
  radiators: [[-0.3, 0, 0.36, 0.14]],
  canopy: [0.4, 0, 0.46, 0.17],
  badge: [-0.36, 0.48],
};

const AIRFRAMES: Readonly<Record<string, Airframe>> = {
  dunlin: DUNLIN,
  midge: {
    body: corners('.9 0, .55 .09, .1 .15, -.45 .18, -.55 0'),
    wings: [
      corners('-.12 .12, .16 .56, .4 .66, -.02 .68, -.48 .14'),
      corners('-.35 .15, -.72 .4, -.8 .38, -.55 .1'),
    ],
    flashes: [corners('.1 .47, .16 .56, .4 .66, -.02 .68, -.19 .47')],
    engines: [[-0.52, 0, 0.5, 0.27]],
    barrels: [[0.42, 0.65, 0.5, 0.04]],
    missiles: [],
    radiators: [],
    canopy: [0.22, 0, 0.42, 0.17],
    badge: [-0.16, 0.32],
  },
  halberd: {
    body: corners('.85 0, .8 .12, .45 .22, -.6 .26, -.8 .18, -.8 0'),
    wings: [corners('.1 .2, .02 .62, .42 .74, .2 .95, -.5 .95, -.66 .74, -.36 .62, -.5 .2')],
    flashes: [
      corners('.3 .85, .2 .95, -.5 .95, -.58 .85'),
      corners('.85 0, .8 .12, .66 .16, .66 0'),
    ],
    engines: [
      [-0.66, 0.31, 0.62, 0.21],
      [-0.8, 0, 0.36, 0.2],
    ],
    barrels: [
      [0.5, 0.76, 0.85, 0.075],
      [0.98, 0, 0.5, 0.085],
    ],
    missiles: [[0.14, 0.44, 0.5, 0.1]],
    radiators: [[-0.32, 0, 0.42, 0.24]],
    canopy: [0.3, 0, 0.38, 0.2],
    badge: [-0.16, 0.7],
  },
  bittern: {
    body: corners('1.15 0, .75 .06, .5 .16, -.1 .14, -.65 .2, -.75 0'),
    wings: [
      corners('.05 .1, -.1 1, -.36 1.04, -.55 .1'),
      corners('-.55 .15, -.85 .48, -.98 .48, -.78 .1'),
    ],
    flashes: [corners('-.08 .88, -.1 1, -.36 1.04, -.39 .88'), corners('1.15 0, .75 .06, .7 0')],
    engines: [[-0.7, 0, 0.5, 0.26]],
    barrels: [[0.66, 0.14, 0.4, 0.04]],
    missiles: [
      [0.1, 0.32, 0.85, 0.12],
      [0.02, 0.6, 0.56, 0.075],
      [0, 0.77, 0.52, 0.075],
    ],
    radiators: [[-0.2, 0, 0.4, 0.13]],
    canopy: [0.42, 0, 0.36, 0.18],
    badge: [-0.29, 0.5],
  },
  auroch: {
    body: corners('.7 0, .7 .18, .45 .36, -.45 .4, -.8 .26, -.85 0'),
    wings: [corners('.25 .3, .3 .62, .85 .72, .3 .9, -.45 .86, -.6 .3')],
    flashes: [
      corners('.36 .63, .85 .72, .3 .9, .2 .89'),
      corners('.7 .18, .45 .36, .32 .365, .58 .18'),
    ],
    engines: [[-0.62, 0.5, 0.7, 0.28]],
    barrels: [[0.92, 0.06, 0.7, 0.07]],
    missiles: [[0.42, 0.49, 0.5, 0.09]],
    radiators: [[-0.1, 0.22, 0.4, 0.16]],
    canopy: [0.32, 0, 0.32, 0.24],
    badge: [-0.04, 0.7],
    turret: -0.52,
  },
  dray: {
    body: corners('1.15 0, 1.08 .18, .75 .3, -.5 .33, -1 .2, -1.08 0'),
    wings: [
      corners('.42 .25, .08 1.12, -.3 1.16, -.5 .25'),
      corners('-.7 .2, -.92 .55, -1.1 .55, -1 .15'),
    ],
    flashes: [
      corners('.13 .99, .08 1.12, -.3 1.16, -.335 .99'),
      corners('.68 0, .68 .3, .56 .305, .56 0'),
    ],
    engines: [
      [-0.36, 0.52, 0.66, 0.19],
      [-0.34, 0.8, 0.52, 0.16],
    ],
    barrels: [[1.18, 0, 0.26, 0.05]],
    missiles: [[0.52, 0.42, 0.8, 0.15]],
    radiators: [[-0.18, 0.15, 0.56, 0.17]],
    canopy: [0.88, 0, 0.3, 0.32],
    badge: [0.32, 0],
    turret: -0.74,
  },
  relay: {
    body: corners('.5 0, .5 .2, .3 .38, -.5 .38, -.8 .2, -.8 0'),
    wings: [corners('0 .3, 0 1.25, -.14 1.25, -.14 .3')],
    flashes: [corners('-.38 0, -.38 .38, -.5 .38, -.5 0')],
    engines: [[-0.82, 0.14, 0.24, 0.14]],
    barrels: [[-0.95, 0.36, 0.7, 0.025]],
    missiles: [],
    radiators: [
      [0.36, 0.7, 0.7, 0.36],
      [0.36, 1.1, 0.7, 0.36],
      [-0.5, 0.7, 0.7, 0.36],
      [-0.5, 1.1, 0.7, 0.36],
    ],
    canopy: null,
    badge: [-0.64, 0],
    turret: -0.08,
    dish: 0.55,
  },
};

/** A save may name a hull that has since been dropped. */
export function airframeOf(hull: string): Airframe {
  return AIRFRAMES[hull] ?? DUNLIN;
}
