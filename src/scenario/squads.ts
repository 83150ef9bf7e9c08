import type { PerSide, Side } from '../battle/state.ts';
import { FileError } from '../files/error.ts';
import {
  allSquares,
  type Board,
  canEnter,
  hasAir,
  hasFooting,
  isSolid,
  terrainAt,
} from '../grid/board.ts';
import { distancesTo } from '../grid/distances.ts';
import { includes, type Square, STILL, same } from '../grid/square.ts';
import { terrainOfGlyph } from '../grid/terrain.ts';
import type { GunId } from '../roster/weapons.ts';
import { boardOf, objectivesOf } from './deploy.ts';
import { examineScenario } from './parse.ts';
import type { Scenario, WrittenScenario } from './schema.ts';

export type WrittenSide = WrittenScenario['sides'][Side];
export type WrittenSoldier = WrittenSide['soldiers'][number];

/** A ready-made soldier, dressed for air. He has slots to spare for a spacesuit. */
export interface Troop {
  readonly label: string;
  readonly soldier: Omit<WrittenSoldier, 'name' | 'at'>;
}

/** Anyone may find himself weightless, or the last one left to work a console. */
const TRAINING: WrittenSoldier['levels'] = {
  combat: 3,
  physique: 3,
  technical: 3,
  'small-arms': 3,
  'infantry-tactics': 1,
  melee: 1,
  'unarmed-combat': 1,
  'thrown-weapons': 2,
  'zero-g-manoeuvres': 3,
  computers: 2,
};

function trained(label: string, id: GunId, rounds: number, own: Partial<Troop['soldier']>): Troop {
  const levels = { ...TRAINING, ...own.levels };
  return { label, soldier: { weapons: [{ id, rounds }], armour: 'vest', ...own, levels } };
}

export const TROOPS = {
  leader: trained('Leader', 'assault-rifle', 45, {
    hero: true,
    levels: { combat: 4, 'infantry-tactics': 2 },
  }),
  rifleman: trained('Rifleman', 'carbine', 45, { grenades: 1, levels: { 'thrown-weapons': 3 } }),
  gunner: trained('Gunner', 'lmg', 90, { levels: { 'support-weapons': 3 } }),
  marksman: trained('Marksman', 'dmr', 20, { levels: { 'small-arms': 4 } }),
  breacher: trained('Breacher', 'combat-shotgun', 20, {
    grenades: 1,
    kit: ['knife'],
    levels: { melee: 3, 'thrown-weapons': 3 },
  }),
  technician: trained('Technician', 'smg', 60, {
    levels: { technical: 4, computers: 3, 'sensors-ew': 3 },
  }),
  medic: trained('Medic', 'pdw', 45, { kit: ['medkit'], levels: { science: 2, 'first-aid': 2 } }),
} as const satisfies Record<string, Troop>;

export type TroopId = keyof typeof TROOPS;

export const TROOP_IDS = Object.keys(TROOPS) as TroopId[];

export function troop(id: TroopId, name: string, at: Square, airtight: boolean): WrittenSoldier {
  return { name, at, ...TROOPS[id].soldier, ...(airtight && { armour: 'spacesuit' }) };
}

export const SURNAMES: readonly string[] = `
  Abiola Varga Chen Duclos Eriksen Farouk Guerra Haddad Iyer Jovanovic Kimani Laine Morita Nguyen
  Oyelaran Paredes Quispe Rahman Sokolov Tamatea Umarov Vance Wójcik Xu Yazzie Zamani Aydin Baptiste
  Costa Dlamini Esposito Fraser Gill Horvat Ibarra Jung Kealoha Lungu Mensah Naidoo Ochoa Pereira
  Qureshi Rask Santoso Tesfaye Ueda Visser Warsame Yoon Zeller Arslan Bekele Cruz Doyle Endo Falk
  Ganbold Huaman Ilunga Joshi Kovac Lim Mizrahi Ndiaye Orlov Pham Rossi`
  .trim()
  .split(/\s+/);

/** A surname that is not yet taken. When all are, they come round again with a number. */
export function freeName(taken: readonly string[]): string {
  const used = new Set(taken.map((name) => name.trim().toLowerCase()));
  for (let lap = 1; ; lap++) {
    const names = SURNAMES.map((name) => (lap === 1 ? name : `${name} ${lap}`));
    const free = names.find((name) => !used.has(name.toLowerCase()));
    if (free) return free;
  }
}

/** Whether any square that a soldier can be on is without air, or may come to be. */
export function hasVacuum(scenario: Scenario): boolean {
  if (scenario.switches.some(({ air }) => air === false)) return true;
  const board = boardOf(scenario);
  return allSquares(board).some((at) => canEnter(board, at) && !hasAir(board, at));
}

const DEFAULT_SQUAD: readonly TroopId[] = ['leader', 'rifleman', 'medic', 'technician'];
/** A map with fewer squares than this for each pair of soldiers gets smaller squads. */
const SQUARES_A_PAIR = 6;

/** Reads a scenario that has no sides yet. Those of the result only stand in, and may be in a wall. */
export function readUnmanned(written: Omit<WrittenScenario, 'sides'>): Scenario {
  const side = { name: 'Side', orders: 'None', soldiers: [troop('leader', 'A', STILL, false)] };
  const { scenario, problems } = examineScenario({ ...written, sides: [side, side] });
  const isDrawn = (row: string): boolean =>
    row.length === scenario?.map[0]?.length && [...row].every(terrainOfGlyph);
  if (!scenario?.map.every(isDrawn)) throw new FileError(problems[0]?.text);
  return scenario;
}

/** The free squares of the first kind that there are enough of, from the best to start on. */
function standingRoom(
  scenario: Scenario,
  board: Board,
  among: readonly Square[],
  least: number,
): Square[] {
  const goals = objectivesOf(scenario).flatMap(({ squares }) => squares);
  const free = among.filter((at) => canEnter(board, at) && !isSolid(board, at));
  const deck = free.filter((at) => terrainAt(board, at) !== 'space');
  const firm = deck.filter((at) => hasFooting(board, at));
  const kinds = [
    firm.filter((at) => !includes(goals, at)),
    firm,
    free.filter((at) => hasFooting(board, at)),
    deck,
  ];
  return kinds.find(({ length }) => length >= least) ?? [];
}

function largestArea(board: Board, squares: readonly Square[]): readonly Square[] {
  let largest: readonly Square[] = [];
  for (let rest = squares; rest.length > largest.length; ) {
    const far = distancesTo(board, rest.slice(0, 1));
    const area = rest.filter((at) => Number.isFinite(far(at)));
    if (area.length > largest.length) largest = area;
    rest = rest.filter((at) => !Number.isFinite(far(at)));
  }
  return largest.length > 1 ? largest : squares;
}

/** The squares in a huddle, starting with the one farthest from some others. */
function farEnd(board: Board, squares: readonly Square[], from: readonly Square[]): Square[] {
  const nearestFirst = (goals: readonly Square[]): Square[] => {
    const far = distancesTo(board, goals);
    return squares.toSorted((a, b) => far(a) - far(b) || 0);
  };
  return nearestFirst(nearestFirst(from).slice(-1));
}

/** Adds two equal squads: within `starts` where given, and else at far ends of the map. */
export function withDefaultSquads(
  written: Omit<WrittenScenario, 'sides'>,
  starts: PerSide<readonly Square[] | undefined> = [undefined, undefined],
): WrittenScenario {
  const scenario = readUnmanned(written);
  const board = boardOf(scenario);
  const area = largestArea(board, standingRoom(scenario, board, allSquares(board), 2));
  const given = starts.map((squares) =>
    squares?.length ? standingRoom(scenario, board, squares, 1) : undefined,
  );
  const first = given[0] ?? farEnd(board, area, given[1] ?? area.slice(-1));
  const choices = [first, given[1] ?? farEnd(board, area, first.slice(0, 1))] as const;
  const most = Math.max(1, Math.floor(area.length / SQUARES_A_PAIR));
  const airtight = hasVacuum(scenario);
  const squads: PerSide<WrittenSoldier[]> = [[], []];
  for (const id of DEFAULT_SQUAD.slice(0, most)) {
    const placed = squads.flat();
    const taken = placed.map(({ at }) => at);
    const [ours, theirs] = choices.map((squares) => squares.filter((at) => !includes(taken, at)));
    const [one, other] = distinctPair(ours ?? [], theirs ?? []);
    if (!one || !other) break;
    const names = placed.map(({ name }) => name);
    squads[0].push(troop(id, freeName(names), one, airtight));
    squads[1].push(troop(id, freeName([...names, freeName(names)]), other, airtight));
  }
  if (squads[0].length === 0) throw new FileError('the map has no room for a soldier of each side');
  const side = (name: string, enemy: string, soldiers: WrittenSoldier[]): WrittenSide => ({
    name: `${name} squad`,
    orders: `Rout the ${enemy} squad${scenario.objectives.length > 0 ? ', or win by an objective' : ''}.`,
    soldiers,
  });
  return {
    ...written,
    sides: [side('Blue', 'orange', squads[0]), side('Orange', 'blue', squads[1])],
  };
}

/** The first square of each list that leaves the other list a different one. */
function distinctPair(ours: readonly Square[], theirs: readonly Square[]): (Square | undefined)[] {
  const one = ours.find((at) => theirs.some((each) => !same(each, at)));
  return [one, one && theirs.find((each) => !same(each, one))];
}
