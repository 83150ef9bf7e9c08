import { contains, squaresIn } from '../area.ts';
import type { Area } from '../schema.ts';
import type { Chance } from './chance.ts';
import { cutWindows, hangDoors } from './doors.ts';
import { type Band, HULLS, type Profile } from './hulls.ts';
import type { Commission, Layout, Room } from './layout.ts';
import { CABINS, dealer, type PurposeId } from './purposes.ts';
import { centredIn, centreOf, grown, rounded, startsOf } from './shapes.ts';
import { blankSheet, enclose, type Sheet } from './sheet.ts';

const NOZZLE_LENGTH = 2;
const SHORTEST_CABIN = 3;

const TRADES = [
  { setting: 'cargo', halls: ['hold', 'hold', 'dock', 'reactor'] },
  { setting: 'habitat', halls: ['mess', 'garden', 'dock', 'reactor'] },
] as const;

function beamOf([[, keel], ...outer]: Profile): number {
  return outer.reduce((beam, [, depth]) => beam + 2 * (depth + 1), keel);
}

/** Divides a strip into cabins of about one length, with a wall between each and the next. */
function cabinsIn(chance: Chance, strip: Area): Area[] {
  const shortest = Math.max(SHORTEST_CABIN, strip.height - chance.between(0, 1));
  const count = Math.max(1, Math.floor((strip.width + 1) / (shortest + 1)));
  const edge = (index: number): number => Math.round((index * (strip.width + 1)) / count);
  return Array.from({ length: count }, (_, index) => ({
    ...strip,
    x: strip.x + edge(index),
    width: edge(index + 1) - edge(index) - 1,
  }));
}

/** The strips of a section, from the keel outward, alike to port and starboard. */
function stripsOf(section: Area, [[use, keel], ...outer]: Profile): [Band[0], Area][] {
  const middle = centredIn(section, section.width, keel);
  const offsets = startsOf(
    outer.map(([, depth]) => depth),
    1,
    1,
  );
  const flanks = outer.flatMap(([band, height], index) => {
    const offset = offsets[index] ?? 0;
    return [middle.y - offset - height, middle.y + keel + offset].map((y): [Band[0], Area] => [
      band,
      { ...middle, y, height },
    ]);
  });
  return [[use, middle], ...flanks];
}

/** Nozzles astern, and on most ships a tank to each side of the engine room. */
function fitEngines(chance: Chance, sheet: Sheet, engines: Area): void {
  const { y, height } = grown(engines, 1);
  const bore = height > 9 ? 3 : 2;
  const rows = [y + 1, y + height - 1 - bore];
  if (height >= 3 * bore + 4 && chance.oneIn(2)) rows.push(y + Math.floor(height / 2) - 1);
  for (const [index, top] of rows.entries())
    sheet.put(
      squaresIn({ x: 0, y: top, width: NOZZLE_LENGTH, height: index < 2 ? bore : 3 }),
      'wall',
    );
  if (chance.oneIn(3) || y < 3) return;
  for (const top of [y - 2, y + height])
    sheet.put(squaresIn({ x: 1, y: top, width: engines.width, height: 2 }), 'wall');
}

/** A ship with her bow to the east: engines, sections between bulkheads, and a bridge. */
export function layOutShip(chance: Chance, { size, gravity, shared }: Commission): Layout {
  const hull = HULLS[size];
  const trade = chance.pick(TRADES);
  const lengths = chance.pick(hull.sections);
  const longest = lengths.indexOf(Math.max(...lengths));
  const narrow = chance.shuffled(hull.narrow);
  // Two sides need a hall on the keel to meet in.
  const broad = hull.broad.filter(([[keel]]) => !shared || keel === 'hall');
  const profiles = lengths.map(
    (_, index) => (index !== longest && narrow.pop()) || chance.pick(broad),
  );
  const allLengths = [hull.engines.length, ...lengths, hull.bridge.length];
  const starts = startsOf([...allLengths, 0], NOZZLE_LENGTH + 1, 1);
  const sheet = blankSheet(starts.at(-1) ?? 0, Math.max(...profiles.map(beamOf)) + 2, 'space');
  const section = (index: number, beam: number): Area => ({
    ...centredIn(sheet, 0, beam),
    x: starts[index] ?? 0,
    width: allLengths[index] ?? 0,
  });

  const [hall, cabin] = [dealer(chance, trade.halls), dealer(chance, CABINS)];
  const room = (area: Area, purpose: PurposeId): Room => ({ area, purpose });
  const sections = profiles.map((profile, index) => section(index + 1, beamOf(profile)));
  const amidships = profiles.flatMap((profile, index) =>
    stripsOf(section(index + 1, beamOf(profile)), profile).flatMap(([use, strip]) => {
      if (use === 'cabins') return cabinsIn(chance, strip).map((area) => room(area, cabin()));
      return use === 'gap' ? [] : room(strip, use === 'hall' ? hall() : 'passage');
    }),
  );
  const engines = room(section(0, chance.pick(hull.engines.beams)), 'engines');
  const bridge = room(section(lengths.length + 1, chance.pick(hull.bridge.beams)), 'bridge');
  const rooms = [engines, ...amidships, bridge];

  // The bow is the front half of a shape twice as long, with its corners cut to a point.
  const { x, width, height } = bridge.area;
  const bow = rounded({ ...bridge.area, x: x - width, width: 2 * width }, (height - 3) / 2);
  const outline = [
    ...squaresIn(engines.area),
    ...bow,
    ...sections.flatMap((area, index) => rounded(area, index === longest ? 1 : 0)),
  ];
  sheet.put(
    outline.filter((at) => rooms.some(({ area }) => contains(area, at))),
    'floor',
  );
  enclose(sheet);
  fitEngines(chance, sheet, engines.area);
  hangDoors(chance, sheet, rooms);
  cutWindows(sheet, rooms);

  const waist = sections.filter((_, index) => index === longest);
  const central = amidships.find(({ area }) =>
    waist.some((each) => contains(area, centreOf(each))),
  );
  return {
    sheet,
    rooms,
    site: (shared && central) || bridge,
    setting: trade.setting,
    climate: {
      gravity: gravity !== 'zero-g',
      air: true,
      zones: gravity === 'mixed' ? waist.map((area) => ({ ...area, gravity: false })) : [],
    },
  };
}
