import { type Board, indexOf, terrainAt } from '../../grid/board.ts';
import { type Point, plus } from '../../grid/square.ts';
import { perObject } from '../../memo/per-object.ts';
import { between } from '../geometry.ts';
import { bevel, edgesOf, outline } from './joins.ts';
import { hashes } from './noise.ts';
import { flood } from './rooms.ts';
import { wallJoins } from './silhouette.ts';
import { black, lines, polygon, spread, toned, white } from './strokes.ts';
import { isDoorway, isPlanet, isWall, type Spot } from './survey.ts';

export const TARRY_ICE = '#77726b';

/** Whether each square of wall is rock, filled in a mass at a time. */
const surveyOf = perObject<Board, Map<number, boolean>>(() => new Map());

/** On a planet, a mass of wall with no door or window in it is rock. Any other is a hut. */
export function isOutcrop({ board, square, setting, terrain }: Spot): boolean {
  if (!isPlanet(setting) || terrain !== 'wall') return false;
  const known = surveyOf(board);
  if (!known.has(indexOf(board, square))) {
    const mass = flood(board, square, (each) => isWall(each) || isDoorway(each));
    const isRock = mass.every((each) => terrainAt(board, each) === 'wall');
    for (const each of mass) known.set(indexOf(board, each), isRock);
  }
  return known.get(indexOf(board, square)) === true;
}

/** A faceted lump of rock, lit from the top left. */
export function paintBoulder(
  { pen, square }: Spot,
  salt: number,
  centre: Point,
  radius: number,
  stone: string = TARRY_ICE,
): void {
  const within = hashes(square, salt);
  const tilt = within(0, Math.PI);
  const foot = spread(tilt, tilt + 5.4, 7).map((angle) => {
    const reach = radius * within(0.8, 1.1);
    return plus(centre, { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach });
  });
  const summit = plus(centre, { x: within(-0.3, 0.1) * radius, y: within(-0.3, 0.1) * radius });
  const crown = foot.map((corner) => between(corner, summit, within(0.3, 0.55)));
  polygon(
    pen,
    black(0.45),
    foot.map((corner) => plus(corner, { x: radius * 0.14, y: radius * 0.18 })),
  );
  polygon(pen, toned(stone, within(0.8, 1.08)), foot);
  bevel(pen, foot, crown, 0.75);
  lines(pen, white(0.1), radius * 0.04, edgesOf(crown).slice(0, 3));
}

/** The foot of a crag. It fills its squares, since all of each blocks sight. */
export function paintOutcrop(spot: Spot): void {
  const { pen } = spot;
  const joins = wallJoins(spot);
  const foot = outline(joins, 0.02, 0.2);
  polygon(pen, '#0d0b0a', outline(joins, 0, 0.2));
  polygon(pen, toned(TARRY_ICE, 0.62), foot);
  bevel(pen, foot, outline(joins, 0.16, 0.14), 0.7);
}

/** Boulders heaped on a crag, over the seams between its squares. */
export function paintCrags(spot: Spot): void {
  const { square } = spot;
  const within = hashes(square, 80);
  const joins = wallJoins(spot);
  [
    { x: -0.24, y: 0.24 },
    { x: 0.24, y: -0.24 },
    { x: 0.22, y: 0.22 },
    { x: -0.22, y: -0.22 },
  ].forEach((corner, index) => {
    paintBoulder(spot, 81 + index, corner, within(0.22, 0.32));
  });
  paintBoulder(spot, 85, { x: within(-0.1, 0.1), y: within(-0.1, 0.1) }, within(0.3, 0.44));
  if (
    [
      { x: -1, y: 0 },
      { x: 0, y: -1 },
      { x: -1, y: -1 },
    ].every(joins)
  ) {
    paintBoulder(spot, 86, { x: -0.5, y: -0.5 }, within(0.5, 0.7));
  }
}
