import { allSquares } from '../../grid/board.ts';
import { plus, SIDES, type Vector } from '../../grid/square.ts';
import { contains, squaresIn } from '../area.ts';
import type { Area } from '../schema.ts';
import type { Chance } from './chance.ts';
import { pierce } from './doors.ts';
import { raiseRidge, raiseRim, scatter } from './ground.ts';
import type { Commission, Layout, Room } from './layout.ts';
import { CABINS, dealer } from './purposes.ts';
import type { MapSize } from './recipe.ts';
import { centredIn, centreOf, grown } from './shapes.ts';
import { blankSheet, type Sheet } from './sheet.ts';
import { press } from './stamp.ts';

const FIELDS: Readonly<
  Record<MapSize, { width: number; height: number; pad: number; huts: number; ridge: number }>
> = {
  small: { width: 21, height: 15, pad: 3, huts: 1, ridge: 5 },
  medium: { width: 29, height: 19, pad: 3, huts: 2, ridge: 6 },
  large: { width: 41, height: 29, pad: 5, huts: 3, ridge: 8 },
};

/** The squares at each end that are left for a squad and its ridge. */
const STAGING = 4;

/** A pump is a pillar of wall, which on a planet would be painted as a rock. */
const HUTS = CABINS.filter((purpose) => purpose !== 'pumps');

/** A row of huts north of the pad, as the areas of their floors. */
function streetOf(chance: Chance, sheet: Sheet, apron: Area, huts: number): Area[] {
  const plot = Math.floor((sheet.width - 2 * STAGING) / huts);
  return Array.from({ length: huts }, (_, index) => {
    const width = chance.between(4, Math.min(6, plot - 4));
    const height = apron.y > 8 ? chance.between(3, 5) : 3;
    const x = STAGING + index * plot + chance.between(2, plot - width - 2);
    const y = Math.max(1, apron.y - height - chance.between(3, 4));
    return { x, y, width, height };
  });
}

/** A hut has a door on the street and one in an end wall, and slits to fire from. */
function buildHut(chance: Chance, sheet: Sheet, area: Area): void {
  sheet.put(squaresIn(grown(area, 1)), 'wall');
  sheet.put(squaresIn(area), 'floor');
  const wallOn = (way: Vector): Vector[] =>
    squaresIn(area)
      .map((at) => plus(at, way))
      .filter((at) => !contains(area, at));
  const street = { x: 0, y: Math.sign(centreOf(sheet).y - area.y) };
  const ends = chance.shuffled(SIDES.filter(({ y }) => y === 0));
  const front = wallOn(street);
  for (const [index, at] of (chance.oneIn(2) ? front : front.toReversed()).entries()) {
    if (index === 1) pierce(sheet, at, street, 'door');
    if (index === 3) pierce(sheet, at, street, 'aperture');
  }
  for (const [index, way] of ends.entries())
    pierce(sheet, chance.pick(wallOn(way).slice(1, -1)), way, index === 0 ? 'door' : 'aperture');
}

/** Blast walls at the apron's corners, which leave a way in on every side. */
function fencePad(chance: Chance, sheet: Sheet, apron: Area): void {
  const [right, bottom] = [apron.x + apron.width - 2, apron.y + apron.height - 2];
  const [one, other] = chance.pick([
    ['=', '='],
    ['=', 'C'],
    ['C', '='],
  ] as const);
  press(sheet, `${one}= =.`, apron);
  press(sheet, `.= =${one}`, { x: right, y: bottom });
  press(sheet, `.${other} ..`, { x: right, y: apron.y });
  press(sheet, `.. ${other}.`, { x: apron.x, y: bottom });
}

/** Lines strung for those without weight: across the field both ways, and before each ridge. */
function stringLines(sheet: Sheet, pad: Area, isSpared: (at: Vector) => boolean): void {
  const { x, y } = centreOf(pad);
  const lines = [
    centredIn(sheet, sheet.width - 2 * STAGING, 1),
    { x, y: 2, width: 1, height: sheet.height - 4 },
    ...[STAGING + 1, sheet.width - STAGING - 2]
      .filter((column) => Math.abs(column - x) > 6)
      .map((column) => ({ x: column, y: y - 4, width: 1, height: 9 })),
  ];
  sheet.put(
    lines.flatMap(squaresIn).filter((at) => sheet.at(at) === 'floor' && !isSpared(at)),
    'rail',
  );
}

/** An outpost: two streets of huts, a pad between them, and a ridge at each end to start behind. */
export function layOutSurface(chance: Chance, { size, gravity, shared }: Commission): Layout {
  const field = FIELDS[size];
  const sheet = blankSheet(field.width, field.height, 'floor');
  const middle = centredIn(sheet, field.pad, field.pad);
  const pad = shared ? middle : { ...middle, x: sheet.width - field.pad - 2 };
  const apron = grown(pad, 1);
  const opposite = (area: Area): Area => ({
    ...area,
    x: sheet.width - area.x - area.width,
    y: sheet.height - area.y - area.height,
  });
  const north = streetOf(chance, sheet, apron, field.huts);
  const south = (shared ? north : streetOf(chance, sheet, apron, field.huts)).map(opposite);
  const purpose = dealer(chance, HUTS);
  const huts = [...north, ...south].map((area): Room => ({ area, purpose: purpose() }));
  for (const { area } of huts) buildHut(chance, sheet, area);
  fencePad(chance, sheet, apron);

  // Rock that touched a hut would be painted as part of it.
  const yards = [apron, ...huts.map(({ area }) => grown(area, 2))];
  const isIndoors = (at: Vector): boolean => huts.some(({ area }) => contains(area, at));
  sheet.keepClear(
    allSquares(sheet).filter((at) => yards.some((yard) => contains(yard, at)) && !isIndoors(at)),
  );
  const ridge = { ...centredIn(sheet, 1, field.ridge), x: STAGING - 1 };
  raiseRidge(chance, sheet, ridge, 1);
  raiseRidge(
    chance,
    sheet,
    shared ? opposite(ridge) : { ...centredIn(sheet, 1, 3), x: apron.x - chance.between(3, 4) },
    -1,
  );
  const isTaken = (at: Vector): boolean => isIndoors(at) || contains(apron, at);
  raiseRim(chance, sheet, isTaken);
  scatter(chance, sheet, isTaken, shared);
  if (gravity !== 'gravity') stringLines(sheet, pad, gravity === 'mixed' ? isTaken : isIndoors);

  const site: Room = { area: pad, purpose: 'pad' };
  const isComet = gravity !== 'gravity';
  const plated = gravity === 'mixed' && { gravity: true };
  return {
    sheet,
    rooms: [site, ...huts],
    site,
    setting: 'surface',
    climate: {
      gravity: !isComet,
      air: !isComet,
      zones: [
        ...(isComet ? huts.map(({ area }) => ({ ...grown(area, 1), air: true, ...plated })) : []),
        ...(plated ? [{ ...apron, ...plated }] : []),
      ],
    },
  };
}
