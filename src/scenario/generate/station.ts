import { allSquares } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import { squaresIn } from '../area.ts';
import type { Area } from '../schema.ts';
import type { Chance } from './chance.ts';
import { cutWindows, hangDoors } from './doors.ts';
import type { Commission, Layout, Room } from './layout.ts';
import { CABINS, dealer, type PurposeId } from './purposes.ts';
import type { MapSize } from './recipe.ts';
import { centredIn, grown, rounded, startsOf } from './shapes.ts';
import { blankSheet, enclose, type Sheet } from './sheet.ts';

/** The sizes of the cells along one axis, and the gap between them: a wall, or room for a tube. */
type Spacing = readonly [cells: readonly number[], gap: number];

// biome-ignore format: one size to a line
const FRAMES: Readonly<Record<MapSize, { across: Spacing[]; down: Spacing[] }>> = {
  small: { across: [[[3, 7, 3], 3], [[5, 5, 5], 3], [[5, 7, 5], 1]], down: [[[3, 5, 3], 1]] },
  medium: { across: [[[5, 7, 5], 5], [[5, 9, 5], 4]], down: [[[3, 5, 3], 3], [[3, 7, 3], 3], [[3, 9, 3], 1]] },
  large: { across: [[[5, 5, 7, 5, 5], 3], [[7, 11, 7], 7]], down: [[[5, 9, 5], 4], [[5, 7, 5], 4], [[5, 11, 5], 3]] },
};

const CORNERS: readonly PurposeId[] = ['passage', 'passage', 'platform', 'stores'];
const MODULES: readonly PurposeId[] = ['mess', 'garden', 'laboratory', 'hold', 'reactor', 'cabin'];

function isOutside({ purpose }: Room): boolean {
  return purpose === 'platform' || purpose === 'truss';
}

function isModule(room: Room): boolean {
  return room.purpose !== 'passage' && !isOutside(room);
}

function transposed({ x, y, width, height }: Area): Area {
  return { x: y, y: x, width: height, height: width };
}

/** The tube or truss from one node to the next east or south, unless they share a wall. */
function link(from: Room, to: Room, bore: number, isTruss: boolean): Room[] {
  const isAcross = from.area.x + from.area.width < to.area.x;
  const turn = (area: Area): Area => (isAcross ? area : transposed(area));
  const [near, far] = [turn(from.area), turn(to.area)];
  const x = near.x + near.width + Number(isModule(from));
  const width = far.x - Number(isModule(to)) - x;
  const area = turn({ ...centredIn(near, 0, isTruss ? 1 : bore), x, width });
  return width > 0 ? [{ area, purpose: isTruss ? 'truss' : 'passage' }] : [];
}

/** A rail across the gap, with a radiator to shelter behind if it is a long way. */
function rigTruss(sheet: Sheet, area: Area): void {
  sheet.put(squaresIn(area), 'rail');
  if (Math.max(area.width, area.height) < 5) return;
  const fins = area.width > 1 ? centredIn(area, 1, 3) : centredIn(area, 3, 1);
  sheet.put(
    squaresIn(fins).filter((at) => sheet.at(at) === 'space'),
    'barrier',
  );
}

/** A hub with spokes to a ring of modules. Opposite parts of it are alike. */
export function layOutStation(chance: Chance, { size, gravity, shared }: Commission): Layout {
  const [[widths, gapAcross], [heights, gapDown]] = [
    chance.pick(FRAMES[size].across),
    chance.pick(FRAMES[size].down),
  ];
  const [lefts, tops] = [
    startsOf([...widths, 0], 1, gapAcross),
    startsOf([...heights, 0], 1, gapDown),
  ];
  const sheet = blankSheet(
    (lefts.at(-1) ?? 0) - gapAcross + 1,
    (tops.at(-1) ?? 0) - gapDown + 1,
    'space',
  );
  const last = widths.length - 1;
  // A ring may lack two opposite corners. The spokes still close a loop at each of the others.
  const corners = chance.shuffled([
    { purpose: chance.pick(CORNERS) },
    chance.oneIn(4) ? {} : { purpose: chance.pick(CORNERS) },
  ]);
  const [module, pod] = [dealer(chance, MODULES), dealer(chance, CABINS)];
  const ringBore = size === 'large' && chance.oneIn(2) ? 3 : 1;
  const stretch = chance.between(0, 2);

  const nodeAt = ({ x, y }: Square): Room | null => {
    const cell = {
      x: lefts[x] ?? 0,
      y: tops[y] ?? 0,
      width: widths[x] ?? 0,
      height: heights[y] ?? 0,
    };
    const isEnd = x === 0 || x === last;
    if (y === 1 && isEnd) return { area: cell, purpose: x === 0 ? 'dock' : 'control' };
    if (y === 1) return { area: cell, purpose: x === last / 2 ? 'hub' : module() };
    if (!isEnd) {
      const spare = Math.max(0, Math.min(stretch, gapAcross - 3));
      return { area: centredIn(cell, cell.width + 2 * spare, cell.height), purpose: module() };
    }
    const purpose = corners[Number((x === 0) === (y === 0))]?.purpose;
    if (!purpose) return null;
    if (purpose === 'passage') return { area: centredIn(cell, ringBore, ringBore), purpose };
    if (purpose === 'platform') return { area: centredIn(cell, 3, 3), purpose };
    return { area: cell, purpose: pod() };
  };
  const cells = allSquares({ width: widths.length, height: heights.length });
  const nodes = cells.map(nodeAt);
  const hasOpenSpokes = chance.oneIn(3);
  const links = cells.flatMap(({ x, y }, index) => {
    const [node, east, south] = [
      nodes[index],
      x < last && nodes[index + 1],
      nodes[index + widths.length],
    ];
    if (!node) return [];
    const isSpoke = x > 0 && x < last;
    const mainBore = node.area.height > 5 ? 3 : 1;
    return [
      ...(east
        ? link(node, east, y === 1 ? mainBore : ringBore, [node, east].some(isOutside))
        : []),
      ...(south
        ? link(
            node,
            south,
            isSpoke ? 1 : ringBore,
            isSpoke ? hasOpenSpokes : [node, south].some(isOutside),
          )
        : []),
    ];
  });

  const rooms = [...nodes.filter((node) => node !== null), ...links];
  for (const room of rooms.filter((each) => !isOutside(each))) {
    const narrowest = Math.min(room.area.width, room.area.height);
    sheet.put(
      rounded(room.area, isModule(room) && narrowest >= 5 ? (narrowest >= 7 ? 2 : 1) : 0),
      'floor',
    );
  }
  enclose(sheet);
  for (const { area, purpose } of rooms.filter(isOutside)) {
    if (purpose === 'truss') rigTruss(sheet, area);
    else sheet.put(squaresIn(area), 'floor');
  }
  hangDoors(chance, sheet, rooms);
  cutWindows(sheet, rooms);

  const site = rooms.find(({ purpose }) => purpose === (shared ? 'hub' : 'control'));
  if (!site) throw new Error('A station has a hub and a control room');
  const spun =
    gravity === 'mixed' ? rooms.filter((node) => isModule(node) && node.purpose !== 'hub') : [];
  return {
    sheet,
    rooms,
    site,
    setting: gravity === 'zero-g' || chance.oneIn(3) ? 'cargo' : 'habitat',
    climate: {
      gravity: gravity === 'gravity',
      air: true,
      zones: [
        ...spun.map(({ area }) => ({ ...grown(area, 1), gravity: true })),
        ...rooms.filter(isOutside).map(({ area }) => ({ ...area, air: false })),
      ],
    },
  };
}
