import type { Gun, Rack, Sheet } from './sheet.ts';

export type Design = Omit<Sheet, 'skills'> & { readonly role: string; readonly summary: string };

const LASER: Gun = { name: 'Laser', dice: 2, bonus: 2, bursts: null };

export const CANNON: Gun = { name: 'Cannon', dice: 3, bonus: 2, bursts: 4 };

type Missile = Omit<Rack, 'count'>;

const ROCKET: Missile = { name: 'Rocket', dice: 4, bonus: 4, number: null, lock: 0 };

const TORPEDO: Missile = { name: 'Torpedo', dice: 5, bonus: 5, number: null, lock: 0 };

const TERRIER: Missile = { name: 'Terrier', dice: 2, bonus: 2, number: 9, lock: 0 };

const WHIPPET: Missile = { name: 'Whippet', dice: 3, bonus: 3, number: 10, lock: 1 };

export const WOLFHOUND: Missile = { name: 'Wolfhound', dice: 5, bonus: 3, number: 12, lock: 2 };

const PLAIN = { turret: null, message: 0 } as const;

export const DESIGNS: readonly Design[] = [
  {
    ...PLAIN,
    id: 'midge',
    name: 'Midge',
    role: 'light interceptor',
    summary: 'It out-turns everything and lives by stunts, but one good burst can finish it.',
    hull: 18,
    handling: 2,
    speeds: { slow: 100, cruise: 150, fast: 225 },
    fuel: 4,
    decoys: 2,
    guns: [LASER, { name: 'Needle gun', dice: 2, bonus: 0, bursts: 3 }],
    racks: [{ ...WHIPPET, count: 1 }],
  },
  {
    ...PLAIN,
    id: 'dunlin',
    name: 'Dunlin',
    role: 'duellist',
    summary: 'Nimble, with something for every opening and a heavy missile for a held tail.',
    hull: 24,
    handling: 1,
    speeds: { slow: 75, cruise: 125, fast: 175 },
    fuel: 3,
    decoys: 1,
    guns: [CANNON, { ...LASER, bonus: 0 }],
    racks: [
      { ...TERRIER, count: 1 },
      { ...WOLFHOUND, count: 1 },
    ],
  },
  {
    ...PLAIN,
    id: 'halberd',
    name: 'Halberd',
    role: 'gun fighter',
    summary: 'Three sets of guns make the heaviest barrage, for as long as the shells last.',
    hull: 33,
    handling: 0,
    speeds: { slow: 75, cruise: 125, fast: 200 },
    fuel: 2,
    decoys: 2,
    guns: [CANNON, { ...CANNON, name: 'Wing cannon', bursts: 2 }, LASER],
    racks: [
      { ...ROCKET, count: 2 },
      { ...TERRIER, count: 1 },
    ],
  },
  {
    ...PLAIN,
    id: 'bittern',
    name: 'Bittern',
    role: 'missile fighter',
    summary: 'It draws out decoys with light missiles, and then locks on with heavy ones.',
    hull: 31,
    handling: 0,
    speeds: { slow: 75, cruise: 150, fast: 200 },
    fuel: 3,
    decoys: 3,
    guns: [{ ...LASER, name: 'Heavy laser', dice: 3, bonus: 1 }],
    racks: [
      { ...TERRIER, count: 4 },
      { ...WOLFHOUND, count: 2 },
    ],
  },
  {
    ...PLAIN,
    id: 'auroch',
    name: 'Auroch',
    role: 'heavy fighter',
    summary: 'Slow to turn, with a mass driver in front and a light turret behind.',
    hull: 35,
    handling: -1,
    speeds: { slow: 75, cruise: 100, fast: 175 },
    fuel: 2,
    decoys: 2,
    guns: [{ name: 'Mass driver', dice: 4, bonus: 3, bursts: 3 }, LASER],
    racks: [{ ...WHIPPET, count: 2 }],
    turret: { name: 'Rear turret', dice: 1, bonus: 2 },
  },
  {
    ...PLAIN,
    id: 'dray',
    name: 'Dray',
    role: 'turreted bomber',
    summary:
      'It seldom wins a turning fight, but it is costly to follow and deadly to a still target.',
    hull: 42,
    handling: -2,
    speeds: { slow: 50, cruise: 100, fast: 150 },
    fuel: 2,
    decoys: 3,
    guns: [LASER],
    racks: [
      { ...TORPEDO, count: 3 },
      { ...TERRIER, count: 2 },
    ],
    turret: { name: 'Rear turret', dice: 2, bonus: 0 },
  },
  {
    id: 'relay',
    name: 'Relay',
    role: 'still target',
    summary: 'It can send only while at rest, and has fuel for a few dodges.',
    hull: 78,
    handling: -1,
    speeds: { slow: 0, cruise: 0, fast: 0 },
    fuel: 2,
    decoys: 1,
    guns: [],
    racks: [],
    turret: { name: 'Turret', dice: 2, bonus: 0 },
    message: 7,
  },
];
