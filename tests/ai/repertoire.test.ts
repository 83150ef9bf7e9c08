import { describe, expect, test } from 'vitest';
import { seededFaces } from '../../src/dice/generator.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { at, TROOPER, table } from '../table.ts';
import { goal, turnOf } from './turns.ts';

const levels = (more) => ({ levels: { ...TROOPER.levels, ...more } });
const gun = (id: string, ...mods: string[]) => ({ id, rounds: 60, mods });
const carrying = (...weapons) => ({ weapons });
const he = (sheet, others = {}) => ({ soldiers: { 0: sheet, ...others } });
const set =
  (id: number, sheet, rest = {}) =>
  (game) =>
    game.set(id, sheet, rest);
const setGun = (change) => (game) => game.setGun(0, change);

const JOB = { skill: 'computers', difficulty: 6 };
const TECHNICIAN = levels({ technical: 4, computers: 4, 'sensors-ew': 4 });
const GUNNER = levels({ 'support-weapons': 4, 'vehicle-weapons': 3 });
const SUITED = { armour: 'spacesuit' };
const UNARMED = carrying();
const FAR = '~'.repeat(9);

/** Nobody to shoot, and no way to anybody. */
const ALONE = `0C${FAR}#1`;
const ACROSS = '0~~~~~1';

const machine = (kind: string, x: number, rest = {}) => ({
  name: kind,
  kind,
  at: at(x, 0),
  facing: 'east',
  levels: { combat: 3, 'vehicle-weapons': 3 },
  fireControl: 8,
  ...rest,
});
const CANNON = { gun: { id: 'autocannon', size: 1 } };
const RACK = { missiles: { guidance: 10 } };
const fleet = (ours, theirs = []) => ({ vehicles: [ours, theirs] });
const toVehicle = (game) => game.pass();

/** For each action, a position that calls for it: a picture, its options, and any further setting up. */
const PUZZLES = {
  move: ['0.........#1', goal('hold', { x: 4, y: 0 })],
  'end-turn': [ALONE, he(UNARMED), set(0, { inPosition: true })],
  grenade: [
    '0C~~C1',
    he(
      { ...UNARMED, grenades: 1, ...levels({ 'thrown-weapons': 5 }) },
      { 1: { ...UNARMED, armour: 'none' } },
    ),
  ],
  launch: [
    '0C~~C1',
    he({ ...carrying(gun('grenade-launcher')), ...GUNNER }, { 1: { ...UNARMED, armour: 'none' } }),
  ],
  melee: ['01', he({ ...UNARMED, kit: ['power-blade'], ...levels({ melee: 5 }) })],
  work: ['0-#1', { ...goal('console', { x: 1, y: 0 }, JOB), ...he(TECHNICIAN) }],
  switch: [
    '0-#1',
    {
      ...he(TECHNICIAN),
      switches: [{ label: 'Vent', area: at(3, 0), air: false, console: { at: at(1, 0), ...JOB } }],
    },
  ],
  patch: [ALONE, { air: false, ...he(SUITED) }, set(0, {}, { breached: true, gasps: 2 })],
  propel: ['0.:#1', { gravity: false, ...goal('hold', { x: 1, y: 0, width: 2 }), ...he(UNARMED) }],
  swap: [ACROSS, he(carrying(gun('light-pistol'), gun('battle-rifle')))],
  'swap-back': [
    ACROSS,
    he(carrying(gun('light-pistol'), gun('light-pistol'), gun('battle-rifle'))),
  ],
  flashlight: [
    '0~~~~~~~~~~~~~1',
    { fog: true, light: false, ...he(carrying(gun('carbine', 'flashlight'))) },
  ],
  'shut-door': ['#0+~~~~1', he(UNARMED), (game) => game.openDoors()],

  single: [ACROSS, he(carrying(gun('sniper-rifle')))],
  burst: [ACROSS, he(carrying(gun('smg')))],
  auto: ['~~~~~~1 0~~~~~2 ~~~~~~3', he(carrying(gun('pdw')))],
  blind: ['~~~~~~~1 0C~~~~~2 ~~~~~~~3', he({ ...carrying(gun('mmg')), ...GUNNER })],
  aim: [
    `0${'~'.repeat(40)}1`,
    he(
      { ...carrying(gun('revolver')), levels: { combat: 1 } },
      { 1: { ...UNARMED, armour: 'none' } },
    ),
    set(0, { severe: 1, light: 2 }),
  ],
  hold: ['0~~~~C1', he(carrying(gun('dmr'))), set(1, { inPosition: true, suppression: 0 })],
  reload: [ALONE, {}, setGun({ loaded: 0 })],
  recharge: [ALONE, he(carrying(gun('carbine', 'em-assist'))), setGun({ charge: 0 })],
  prone: [`0${FAR}1`, {}],
  rise: ['0=~~~~1', he({}, { 1: UNARMED }), set(0, { prone: true })],
  treat: [
    `01C${FAR}#2`,
    { friends: 2, ...he(levels({ science: 3, 'first-aid': 3 })) },
    set(1, { mortal: 1 }, { status: 'down' }),
  ],
  hack: ['0#1', he(TECHNICIAN, { 1: { armour: 'light-exoskeleton' } })],

  rally: ['0C~~~~1', {}, set(0, { suppression: 1 })],
  communicate: [`01C${FAR}#2`, { friends: 2 }, set(1, { suppression: 2 })],
  'in-position': ['0C~~~~1', he(UNARMED)],
  brake: [
    '~~~0~~~1',
    { gravity: false, ...he({ ...SUITED, kit: ['manoeuvring-pack'] }) },
    set(0, {}, { velocity: at(0, 2) }),
  ],
  grab: [
    '~~~~~~~ 0~:~:#1',
    { gravity: false, ...goal('hold', { x: 4, y: 1 }), ...he({ ...SUITED, ...UNARMED }) },
    set(0, {}, { velocity: at(4, 0) }),
  ],

  fire: [ACROSS, {}],
  'clear-jam': [ALONE, {}, set(0, { jammed: ['assault-rifle 0'] })],
  'combat-move': [`0${'.'.repeat(30)}#1`, goal('hold', { x: 30, y: 0 })],
  evade: ['0......~~~1', he(UNARMED)],
  board: ['0.~~~~#1', { ...he(GUNNER), ...fleet([machine('walker', 1, CANNON)]) }],
  leave: ['0...#1', { ...goal('hold', { x: 2, y: 0 }), ...fleet([machine('rover', 0)]) }],
  'fire-mount': ['0#.~~~1', fleet([machine('turret', 2, CANNON)]), toVehicle],
  missile: ['0#.~~~1', fleet([machine('turret', 2, RACK)]), toVehicle],
  'lock-on': ['0#.~~~.#1', fleet([machine('turret', 2, RACK)], [machine('drone', 6)]), toVehicle],
  face: ['0#.~~~1', fleet([machine('turret', 2, { armourClass: 2, facing: 'west' })]), toVehicle],

  'throw-knife': ['0~1', he({ ...UNARMED, kit: ['knife'] })],
  'pick-up': [
    ALONE,
    {},
    (game) => game.set(0, { guns: [], mislaid: [{ at: at(0, 0), guns: game.sheet(0).guns }] }),
  ],
  dodge: [ACROSS, he(levels({ acrobatics: 5 }))],
  parry: [
    '01',
    he(
      { kit: ['sword'], ...levels({ melee: 5 }) },
      { 1: { ...UNARMED, kit: ['sword'], ...levels({ melee: 3 }) } },
    ),
    set(0, { guard: 'stand' }),
  ],
  stand: [
    `0${FAR}1`,
    he(
      { levels: { 'small-arms': 3, combat: 3 }, armour: 'heavy-armour' },
      { 1: carrying(gun('light-pistol')) },
    ),
    set(0, { guard: 'dodge' }),
  ],
  'hold-turn': ['0~~~~. #####. #####. #####1', {}],
};

/** Hard would sooner pin a ducked enemy than wait for him, so it needs one whom it cannot shoot at. */
const FOR_HARD = {
  hold: [
    '0C...+.1 .....###',
    { fog: true, ...goal('hold', { x: 0, y: 0 }, { sides: [1] }), ...he(carrying(gun('dmr'))) },
  ],
};

describe.each(['normal', 'hard'])('%s', (player) => {
  describe.each(RULESETS)('under $id, finds a use for', (ruleset) => {
    test.each(ruleset.actions)('$id', ({ id }) => {
      const [picture, options, setUp] = (player === 'hard' && FOR_HARD[id]) || PUZZLES[id];
      const game = table(picture, { ruleset, ...options });
      setUp?.(game);
      expect(turnOf(game, player, seededFaces(1)).map(({ action }) => action)).toContain(id);
    });
  });
});
