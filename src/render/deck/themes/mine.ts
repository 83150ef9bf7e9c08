import { SIDES } from '../../../grid/square.ts';
import { FULL_TURN, ORIGIN } from '../../geometry.ts';
import type { Pen } from '../../pen.ts';
import { paintBale } from '../cloth.ts';
import { type Lid, paintCornerCaps } from '../crate.ts';
import { type Mineral, paintFacets } from '../facets.ts';
import { pipes, recess, slab } from '../fittings.ts';
import { hashes, mottle, pick } from '../noise.ts';
import { LAMPLIGHT } from '../shadows.ts';
import { black, fillBox, polygon, spread, toned, turned, WHOLE_SQUARE } from '../strokes.ts';
import { angleToward, beside, isRoom, type Spot } from '../survey.ts';
import type { Theme } from '../theme.ts';
import { paintDust, paintMineFloor } from './mine-floor.ts';
import { paintMineSky } from './mine-sky.ts';

const ROCK = '#5d5c64';
const ORE = '#a68c4e';
const PROP = '#7d5c40';

const litRock: Mineral = ({ x, y }, light) =>
  toned(ROCK, 0.72 + mottle(x / 9, y / 9) * 0.4 + light * 0.5);

/** A string of nuggets. The seams run in broad bands, from wall to wall. */
function paintOre({ pen, square }: Spot): void {
  if (Math.abs(mottle(square.x / 37, square.y / 37) - 0.5) > 0.045) return;
  const between = hashes(square, 24);
  for (const along of spread(-0.28, 0.28, 6)) {
    const [x, y] = [along + between(-0.06, 0.06), along * -0.6 + between(-0.13, 0.13)];
    const nugget = SIDES.map((side) => ({
      x: x + side.x * between(0.03, 0.1),
      y: y + side.y * between(0.03, 0.08),
    }));
    polygon(pen, toned(ORE, between(0.9, 1.25)), nugget);
    polygon(pen, black(0.35), nugget.slice(1));
  }
}

/** Hewn rock, shored up along the tunnels with props. */
function paintRockWall(spot: Spot): void {
  const { pen, square } = spot;
  paintFacets(spot, litRock);
  paintOre(spot);
  for (const side of SIDES.filter((each) => isRoom(beside(spot, each)))) {
    if ((side.x === 0 ? square.x : square.y) % 3 !== (side.x + side.y > 0 ? 2 : 0)) continue;
    turned(pen, angleToward(side), () => {
      slab(pen, PROP, [0, -0.37, 0.8, 0.1], 0);
      for (const x of [-0.32, 0.32]) slab(pen, PROP, [x, -0.35, 0.17, 0.25], 0.01);
    });
  }
}

const oreTub: Lid = (pen, steel) => {
  const between = hashes(ORIGIN, 29);
  recess(pen, toned(steel, 0.25), [0, 0, 0.6, 0.6]);
  for (const y of spread(-0.19, 0.19, 3)) {
    for (const x of spread(-0.19, 0.19, 3)) {
      const tilt = between(0, FULL_TURN);
      const lump = spread(tilt, tilt + 5, 5).map((angle) => ({
        x: x + Math.cos(angle) * 0.12,
        y: y + Math.sin(angle) * 0.11,
      }));
      polygon(pen, pick([ORE, '#6a6972', '#7e7c84'], between(0, 1)), lump);
      polygon(pen, black(0.35), lump.slice(0, 3));
    }
  }
  paintCornerCaps(pen);
};

const drillCase: Lid = (pen, steel) => {
  recess(pen, toned(steel, 0.5), [0, 0, 0.6, 0.6]);
  for (const x of spread(-0.19, 0.19, 3)) {
    pipes(pen, steel, 0.07, [[x, -0.12, x, 0.27]]);
    polygon(pen, '#b4bcc2', [
      { x: x - 0.07, y: -0.1 },
      { x, y: -0.28 },
      { x: x + 0.07, y: -0.1 },
    ]);
  }
  paintCornerCaps(pen);
};

function paintSacks({ pen, square }: Spot, cloth: string): void {
  const between = hashes(square, 44);
  for (const y of [-0.25, 0.25, 0]) {
    turned(pen, between(-0.14, 0.14), () =>
      paintBale(pen, cloth, [0, y, y === 0 ? 0.72 : 0.8, 0.34], 0.16),
    );
  }
}

/** A girder, banded with reflective paint. */
function paintKerbTop(pen: Pen): void {
  fillBox(pen, '#3a3f48', WHOLE_SQUARE);
  for (const x of spread(-0.375, 0.375, 4)) fillBox(pen, '#b9b39a', [x, 0, 0.11, 1]);
}

export const MINE: Theme = {
  backdrop: paintMineSky,
  underlay: paintDust,
  floor: paintMineFloor,
  doorWarning: 0.3,
  wall: paintRockWall,
  lamp: { colour: '#ffdca8', strength: 0.52, spacing: 6, width: 0.16 },
  shadows: LAMPLIGHT,
  stock: { steels: ['#7d8b9b', '#838b94'], lids: [oreTub, oreTub, drillCase] },
  kerb: { margin: 0.07, top: paintKerbTop },
  cloth: '#a08f68',
  bundle: paintSacks,
  desk: '#6b6146',
};
