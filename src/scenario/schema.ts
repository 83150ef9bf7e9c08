import { z } from 'zod';
import type { Side } from '../battle/state.ts';
import { BEARINGS } from '../grid/square.ts';
import { ARMOUR_IDS } from '../roster/armour.ts';
import { MOTIVATIONS, QUALITIES, SKILLS } from '../roster/character.ts';
import { KIT_IDS } from '../roster/kit.ts';
import { roundsWith } from '../roster/load.ts';
import { MODIFICATION_IDS } from '../roster/modifications.ts';
import { MOUNT_IDS, VEHICLE_KINDS } from '../roster/vehicles.ts';
import { WEAPON_IDS } from '../roster/weapons.ts';
import { SETTINGS, SKIES } from './look.ts';

export const SCENARIO_FORMAT = 'third-law-scenario';
export const SCENARIO_VERSION = 2;

export const LIMITS = { mapSide: 128, soldiers: 64, rounds: 200 };

const line = z.string().trim().min(1).max(80);
const prose = z.string().trim().min(1).max(2000);
const coordinate = z
  .int()
  .min(0)
  .max(LIMITS.mapSide - 1);
const extent = z.int().min(1).max(LIMITS.mapSide);
const side = z.literal([0, 1]);
const square = z.strictObject({ x: coordinate, y: coordinate });
const area = square.extend({ width: extent.default(1), height: extent.default(1) });

const levels = z.partialRecord(z.enum([...QUALITIES, ...SKILLS]), z.int().min(0).max(5));
const rounds = z.int().min(0).max(9999);

const weapon = z
  .strictObject({
    id: z.enum(WEAPON_IDS).exclude(['grenade']),
    rounds: rounds.optional(),
    packs: z.int().min(0).max(99).optional(),
    mods: z.array(z.enum(MODIFICATION_IDS)).max(MODIFICATION_IDS.length).default([]),
    underbarrelRounds: rounds.optional(),
  })
  .refine(
    (given) => given.rounds === undefined || given.packs === undefined,
    'give rounds or packs, not both',
  )
  .transform(({ packs = 0, ...given }) => ({
    ...given,
    rounds: given.rounds ?? roundsWith(given.id, packs),
  }));

export const MOST_WEAPONS = 8;

export const soldierSchema = z.strictObject({
  name: line,
  at: square,
  hero: z.boolean().default(false),
  levels,
  weapons: z.array(weapon).max(MOST_WEAPONS).default([]),
  grenades: z.int().min(0).max(20).default(0),
  armour: z.enum(ARMOUR_IDS).default('none'),
  kit: z.array(z.enum(KIT_IDS)).max(20).default([]),
  damage: z.int().min(0).max(99).optional(),
});

const fitting = z.literal([4, 6, 8, 10]);

const vehicle = z.strictObject({
  name: line,
  at: square,
  kind: z.enum(VEHICLE_KINDS),
  facing: z.enum(BEARINGS).optional(),
  levels: levels.default({}),
  armourClass: z.int().min(0).max(5).default(0),
  fireControl: fitting.default(4),
  ecm: fitting.default(4),
  gun: z
    .strictObject({ id: z.enum(MOUNT_IDS).exclude(['missile']), size: z.int().min(1).max(5) })
    .optional(),
  missiles: z.strictObject({ guidance: fitting }).optional(),
});

const force = z.strictObject({
  name: line,
  orders: prose,
  motivation: z.enum(MOTIVATIONS).optional(),
  vehicles: z.array(vehicle).max(LIMITS.soldiers).default([]),
  soldiers: z
    .array(soldierSchema)
    .min(1)
    .max(LIMITS.soldiers, `the limit is ${LIMITS.soldiers} soldiers`),
});

const sides = z.array(side).min(1).max(2).default([0, 1]);
const job = { skill: z.enum(SKILLS), difficulty: z.literal([4, 6, 8, 10, 12, 20]) };
const conditions = {
  gravity: z.boolean().optional(),
  air: z.boolean().optional(),
  light: z.boolean().optional(),
};

const zoneSwitch = z.strictObject({
  label: line,
  area: area.optional(),
  ...conditions,
  round: z.int().min(1).max(LIMITS.rounds).optional(),
  console: z.strictObject({ at: square, sides, ...job }).optional(),
});

const goal = z.strictObject({
  label: line,
  place: line,
  area,
  sides,
  needed: z.int().min(1).max(LIMITS.rounds),
});

const objective = z.discriminatedUnion('kind', [
  goal.extend({ kind: z.literal('hold') }),
  goal.extend({ kind: z.literal('console'), ...job }),
  goal.extend({ kind: z.literal('exit') }),
  goal.omit({ sides: true, needed: true }).extend({ kind: z.literal('rescue'), soldier: line }),
  goal.pick({ label: true, needed: true }).extend({ kind: z.literal('survive'), side }),
]);

const tooLarge = `the limit is ${LIMITS.mapSide} x ${LIMITS.mapSide} squares`;

export const scenarioSchema = z.strictObject({
  $schema: z.string().max(2000).optional(),
  format: z.literal(SCENARIO_FORMAT),
  version: z.literal([1, SCENARIO_VERSION]),
  id: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[a-z0-9][a-z0-9-]{0,39}$/, 'use up to 40 lower-case letters, digits and hyphens'),
  name: line,
  summary: prose,
  briefing: z.array(prose).max(20).default([]),
  rulesets: z.array(line.toLowerCase()).min(1).max(20).default(['fused']),
  setting: z.enum(SETTINGS).default('cargo'),
  sky: z.enum(SKIES).optional(),
  gravity: z.boolean(),
  air: z.boolean().default(true),
  light: z.boolean().default(true),
  zones: z.array(area.extend(conditions)).max(256).default([]),
  switches: z.array(zoneSwitch).max(32).default([]),
  map: z
    .array(z.string().trim().min(1).max(LIMITS.mapSide, tooLarge))
    .min(1)
    .max(LIMITS.mapSide, tooLarge),
  stencils: z
    .array(z.strictObject({ text: line, at: z.strictObject({ x: z.number(), y: z.number() }) }))
    .max(256)
    .default([]),
  fog: z.boolean().default(true),
  roundLimit: z.int().min(1).max(LIMITS.rounds),
  winnerAtLimit: side,
  objectives: z.array(objective).max(16).default([]),
  sides: z.tuple([force, force]),
});

/** A scenario that has passed `parseScenario`. */
export type Scenario = z.output<typeof scenarioSchema>;

export type Force = Scenario['sides'][Side];

export type Area = z.output<typeof area>;

/** A scenario as it may be written, with defaults left out. */
export type WrittenScenario = z.input<typeof scenarioSchema>;

export type WrittenSide = WrittenScenario['sides'][Side];

export type WrittenSoldier = WrittenSide['soldiers'][number];
