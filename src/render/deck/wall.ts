import { SIDES } from '../../grid/square.ts';
import { faded } from '../palette.ts';
import { bolts, louvres, pilotLight, pipes, slab } from './fittings.ts';
import { bevel, contour, edgesOf, type Joins, outline } from './joins.ts';
import { type Drawn, NEAREST } from './nearest.ts';
import { hash } from './noise.ts';
import { WALL_CHAMFER, wallJoins } from './silhouette.ts';
import {
  BOTH_WAYS,
  black,
  fillBox,
  lines,
  polygon,
  QUARTER_TURN,
  toned,
  turned,
  white,
} from './strokes.ts';
import { angleToward, beside, doorRunsAcross, type Spot } from './survey.ts';

interface WallStyle {
  readonly rim: string;
  readonly rimWidth: number;
  readonly core: string;
  /** Negative for a wall cut through to show its services, positive for a roof. */
  readonly relief: number;
  readonly dress: (spot: Spot, joins: Joins) => void;
}

/** Whether the wall is one square thick here, and which way it runs. */
function straightRun(joins: Joins): 'across' | 'down' | null {
  const [north, east, south, west] = SIDES.map(joins);
  if (east && west && !north && !south) return 'across';
  return north && south && !east && !west ? 'down' : null;
}

/** Paints on a straight, thin wall as if it ran left to right. */
function alongRun(spot: Spot, joins: Joins, paint: (chance: number) => void): void {
  const run = straightRun(joins);
  if (run)
    turned(spot.pen, run === 'across' ? 0 : QUARTER_TURN, () => paint(hash(spot.square, 20)));
}

function dressBulkhead(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  pipes(pen, '#3c5066', 0.085, contour(joins, 0.32, 0.07));
  alongRun(spot, joins, (chance) => {
    pipes(pen, '#6b4d3a', 0.05, [[-0.5, -0.04, 0.5, -0.04]]);
    pipes(pen, '#39434e', 0.04, [[-0.5, 0.05, 0.5, 0.05]]);
    for (const end of BOTH_WAYS) fillBox(pen, '#2c3847', [end * 0.47, 0, 0.06, 0.58]);
    if (chance < 0.2) {
      slab(pen, '#364454', [0, 0, 0.44, 0.42]);
      louvres(pen, [-0.04, 0, 0.24, 0.28], 4);
      pilotLight(pen, chance < 0.1 ? '#d9a856' : '#79c4c0', 0.15, -0.11, 0.014);
    } else if (chance < 0.36) {
      slab(pen, '#48586b', [0, 0, 0.13, 0.5]);
    }
  });
}

function dressCabinWall(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  lines(pen, faded('#a86a48', 0.75), 0.035, contour(joins, 0.13, 0.07));
  pipes(pen, '#4b4640', 0.05, contour(joins, 0.3, 0.04));
  alongRun(spot, joins, (chance) => {
    fillBox(pen, '#35332f', [0, 0, 1, 0.22]);
    for (const x of [-0.4, -0.2, 0, 0.2, 0.4]) fillBox(pen, black(0.4), [x, 0, 0.03, 0.22]);
    fillBox(pen, white(0.07), [0, -0.05, 1, 0.05]);
    if (chance < 0.2) {
      slab(pen, '#524d46', [0, 0, 0.46, 0.36], 0.05);
      louvres(pen, [0, 0, 0.32, 0.22], 3);
    }
  });
}

function dressSuperstructure(spot: Spot, joins: Joins): void {
  const { pen, square } = spot;
  polygon(pen, black(hash(square, 21) * 0.12), outline(joins, 0.2, 0.05));
  lines(pen, black(0.35), 0.016, contour(joins, 0.27, 0.03));
  alongRun(spot, joins, (chance) => {
    if (chance < 0.4) louvres(pen, [0, 0, 0.6, 0.28], 3);
    else pipes(pen, '#8b929b', 0.07, [[-0.42, 0, 0.42, 0]]);
    bolts(pen, [0, 0, 0.84, 0.3], 0.025);
  });
}

/** Ribbed, insulated panels, with a faded safety stripe. */
function dressHut(spot: Spot, joins: Joins): void {
  const { pen } = spot;
  lines(pen, faded('#a8683c', 0.8), 0.05, contour(joins, 0.24, 0.04));
  alongRun(spot, joins, (chance) => {
    for (const x of [-0.4, -0.2, 0, 0.2, 0.4]) {
      fillBox(pen, black(0.3), [x, 0, 0.05, 0.36]);
      fillBox(pen, white(0.12), [x + 0.04, 0, 0.03, 0.36]);
    }
    if (chance < 0.3) {
      slab(pen, '#7d8588', [0, 0, 0.46, 0.36]);
      louvres(pen, [0, 0, 0.32, 0.22], 3);
    }
  });
}

const STYLES: Readonly<Record<Drawn, WallStyle>> = {
  cargo: { rim: '#53657b', rimWidth: 0.17, core: '#10161e', relief: -1, dress: dressBulkhead },
  habitat: { rim: '#797268', rimWidth: 0.2, core: '#181614', relief: -1, dress: dressCabinWall },
  hull: { rim: '#757d88', rimWidth: 0.06, core: '#757d88', relief: 1, dress: dressSuperstructure },
  surface: { rim: '#6f7679', rimWidth: 0.06, core: '#646b6f', relief: 1, dress: dressHut },
};

/** The joints in a wall's facing, and the armour and ports on a face that is outside. */
function paintFaces(spot: Spot, joins: Joins, { rim, rimWidth, relief }: WallStyle): void {
  const { pen, square, setting } = spot;
  for (const side of SIDES.filter((each) => !joins(each))) {
    turned(pen, angleToward(side), () => {
      if (joins({ x: -side.y, y: side.x })) {
        fillBox(pen, black(0.45), [0.49, rimWidth / 2 - 0.5, 0.02, rimWidth]);
      }
      if (relief > 0) return;
      if (beside(spot, side) !== 'space') {
        if (setting === 'cargo') bolts(pen, [0, -0.39, 0.6, 0], 0.022, 0.3);
      } else if (setting === 'habitat' && (square.x + square.y) % 3 === 0) {
        fillBox(pen, '#15191f', [0, -0.41, 0.62, 0.13], 0.06);
        fillBox(pen, '#5f86a3', [0, -0.41, 0.54, 0.06], 0.03);
      } else {
        slab(pen, setting === 'cargo' ? '#3f4d5f' : '#5b564f', [0, -0.42, 0.62, 0.1], 0.01);
        fillBox(pen, toned(rim, 1.15), [0, -0.42, 0.08, 0.12]);
      }
    });
  }
}

export function paintWall(spot: Spot): void {
  const { pen } = spot;
  const style = STYLES[NEAREST[spot.setting]];
  const joins = wallJoins(spot);
  const foot = outline(joins, 0.015, WALL_CHAMFER - 0.01);
  const lip = outline(joins, style.rimWidth, 0.06);
  polygon(pen, '#080b10', outline(joins, 0, WALL_CHAMFER));
  polygon(pen, style.rim, foot);
  polygon(pen, style.core, lip);
  if (style.relief > 0) {
    bevel(pen, foot, outline(joins, 0.19, 0.05), 1.1);
  } else {
    bevel(pen, foot, outline(joins, 0.06, 0.11), 0.9);
    bevel(pen, outline(joins, style.rimWidth - 0.03, 0.075), lip, -0.7);
  }
  paintFaces(spot, joins, style);
  style.dress(spot, joins);
}

/** A slit that flares to both faces, edged in light so that it shows from far off. */
export function paintSlit({ pen, board, square }: Spot): void {
  turned(pen, doorRunsAcross(board, square) ? 0 : QUARTER_TURN, () => {
    slab(pen, '#5f6e80', [0, 0, 0.86, 0.92]);
    bolts(pen, [0, 0, 0.68, 0.3], 0.04);
    for (const side of BOTH_WAYS) {
      const cheek = [
        { x: side * 0.3, y: -0.5 },
        { x: side * 0.09, y: -0.13 },
        { x: side * 0.09, y: 0.13 },
        { x: side * 0.3, y: 0.5 },
      ];
      polygon(pen, '#111a23', [
        { x: -side * 0.02, y: -0.5 },
        ...cheek,
        { x: -side * 0.02, y: 0.5 },
      ]);
      lines(pen, '#9fd0dc', 0.03, edgesOf(cheek).slice(0, -1));
    }
  });
}
