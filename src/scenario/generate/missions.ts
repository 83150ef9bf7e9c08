import type { Area, WrittenScenario } from '../schema.ts';
import { PURPOSES } from './purposes.ts';
import type { MapKind } from './recipe.ts';

type Objective = NonNullable<WrittenScenario['objectives']>[number];

/** What a mission's objective and orders are written from. */
export interface Particulars {
  readonly place: string;
  readonly area: Area;
  readonly rounds: number;
  /** The first side's size, and the one of them who may need bringing out. */
  readonly squad: number;
  readonly charge: string;
}

export interface Mission {
  /** Both sides can win by it. Otherwise the first attacks, and the second starts beside it. */
  readonly shared: boolean;
  readonly needs: 'floor' | 'console' | 'nothing';
  /** How many fewer the second side has. */
  readonly handicap: number;
  objective(particulars: Particulars): Objective;
  /** For the first side and, if they differ, the second. */
  orders(particulars: Particulars): readonly [string, string?];
  /** What follows "to" in the summary. */
  aim(particulars: Particulars): string;
}

const HACKING = { skill: 'computers', difficulty: 6 } as const;

const the = (place: string): string => `the ${place.toLowerCase()}`;
const wayOut = ({ place }: Particulars): string =>
  place === PURPOSES.pad.name ? place : 'Escape hatch';
const most = ({ squad }: Particulars): number => Math.floor(squad / 2) + 1;

export const MISSIONS = {
  hold: {
    shared: true,
    needs: 'floor',
    handicap: 0,
    objective: ({ place, area }) => ({
      kind: 'hold',
      label: `Hold ${the(place)}`,
      place,
      area,
      needed: 3,
    }),
    orders: ({ place }) => [`Hold ${the(place)} for 3 rounds`],
    aim: ({ place }) => `hold ${the(place)}`,
  },
  race: {
    shared: true,
    needs: 'console',
    handicap: 0,
    objective: ({ place, area }) => ({
      kind: 'console',
      label: 'Seize the master console',
      place,
      area,
      needed: 4,
      ...HACKING,
      difficulty: 8,
    }),
    orders: ({ place }) => [`Be first to key your codes into the console in ${the(place)}`],
    aim: ({ place }) => `seize the console in ${the(place)}`,
  },
  raid: {
    shared: false,
    needs: 'console',
    handicap: 0,
    objective: ({ place, area }) => ({
      kind: 'console',
      label: `Take ${the(place)}`,
      place,
      area,
      sides: [0],
      needed: 2,
      ...HACKING,
    }),
    orders: ({ place, rounds }) => [
      `Work the console in ${the(place)} before time runs out`,
      `Guard the console in ${the(place)} for ${rounds} rounds`,
    ],
    aim: ({ place }) => `take ${the(place)}`,
  },
  storm: {
    shared: false,
    needs: 'floor',
    handicap: 0,
    objective: ({ place, area }) => ({
      kind: 'hold',
      label: `Take ${the(place)}`,
      place,
      area,
      sides: [0],
      needed: 2,
    }),
    orders: ({ place, rounds }) => [
      `Hold ${the(place)} for 2 rounds`,
      `Keep ${the(place)} for ${rounds} rounds`,
    ],
    aim: ({ place }) => `take ${the(place)}`,
  },
  breakout: {
    shared: false,
    needs: 'floor',
    handicap: 1,
    objective: (given) => ({
      kind: 'exit',
      label: 'Break out',
      place: wayOut(given),
      area: given.area,
      sides: [0],
      needed: most(given),
    }),
    orders: (given) => [
      `Get ${most(given)} soldiers out by ${the(wayOut(given))}`,
      `Bar ${the(wayOut(given))} for ${given.rounds} rounds`,
    ],
    aim: (given) => `break out by ${the(wayOut(given))}`,
  },
  escort: {
    shared: false,
    needs: 'floor',
    handicap: 0,
    objective: (given) => ({
      kind: 'rescue',
      label: `Bring ${given.charge} out`,
      place: wayOut(given),
      area: given.area,
      soldier: given.charge,
    }),
    orders: (given) => [
      `Bring ${given.charge} alive to ${the(wayOut(given))}`,
      `Keep ${given.charge} from ${the(wayOut(given))} for ${given.rounds} rounds`,
    ],
    aim: (given) => `bring ${given.charge} to ${the(wayOut(given))}`,
  },
  siege: {
    shared: false,
    needs: 'nothing',
    handicap: 1,
    objective: ({ rounds }) => ({
      kind: 'survive',
      label: 'Last until relief comes',
      side: 1,
      needed: rounds,
    }),
    orders: ({ rounds }) => [`Finish this within ${rounds} rounds`, `Last ${rounds} rounds`],
    aim: ({ place }) => `clear ${the(place)} before relief comes`,
  },
} as const satisfies Record<string, Mission>;

/** Those that suit each kind of map, as often as they should come up. A pad needs floor to mark. */
export const MISSIONS_FOR: Readonly<Record<MapKind, readonly (keyof typeof MISSIONS)[]>> = {
  ship: ['hold', 'hold', 'race', 'race', 'raid', 'raid', 'escort', 'siege'],
  station: ['hold', 'hold', 'race', 'race', 'raid', 'raid', 'breakout', 'siege'],
  surface: ['hold', 'hold', 'hold', 'hold', 'storm', 'storm', 'breakout', 'escort'],
};
