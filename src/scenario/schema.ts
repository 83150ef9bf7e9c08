import { z } from 'zod';
import { ARMOUR_IDS } from '../roster/armour.ts';
import { QUALITIES, SKILLS } from '../roster/character.ts';
import { KIT_IDS } from '../roster/kit.ts';
import { WEAPON_IDS } from '../roster/weapons.ts';
import { SETTINGS } from './look.ts';

export const SCENARIO_FORMAT = 'third-law-scenario';
export const SCENARIO_VERSION = 1;

export const LIMITS = { mapSide: 128, soldiers: 64, fileBytes: 16 * 1024 * 1024, rounds: 200 };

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

const soldier = z.strictObject({
  name: line,
  at: square,
  hero: z.boolean().default(false),
  levels: z.partialRecord(z.enum([...QUALITIES, ...SKILLS]), z.int().min(0).max(5)),
  weapons: z
    .array(
      z.strictObject({
        id: z.enum(WEAPON_IDS).exclude(['grenade']),
        rounds: z.int().min(0).max(9999),
      }),
    )
    .max(8)
    .default([]),
  grenades: z.int().min(0).max(20).default(0),
  armour: z.enum(ARMOUR_IDS).default('none'),
  kit: z.array(z.enum(KIT_IDS)).max(20).default([]),
});

const force = z.strictObject({
  name: line,
  orders: prose,
  soldiers: z
    .array(soldier)
    .min(1)
    .max(LIMITS.soldiers, `the limit is ${LIMITS.soldiers} soldiers`),
});

const goal = z.strictObject({
  label: line,
  place: line,
  area,
  sides: z.array(side).min(1).max(2).default([0, 1]),
  needed: z.int().min(1).max(LIMITS.rounds),
});

const objective = z.discriminatedUnion('kind', [
  goal.extend({ kind: z.literal('hold') }),
  goal.extend({
    kind: z.literal('console'),
    skill: z.enum(SKILLS),
    difficulty: z.literal([4, 6, 8, 10, 12, 20]),
  }),
]);

const tooLarge = `the limit is ${LIMITS.mapSide} x ${LIMITS.mapSide} squares`;

export const scenarioSchema = z.strictObject({
  format: z.literal(SCENARIO_FORMAT),
  version: z.literal(SCENARIO_VERSION),
  id: z
    .string()
    .regex(/^[a-z0-9][a-z0-9-]{0,39}$/, 'use up to 40 lower-case letters, digits and hyphens'),
  name: line,
  summary: prose,
  briefing: z.array(prose).max(20).default([]),
  rulesets: z.array(line.toLowerCase()).min(1).max(20).default(['fused']),
  setting: z.enum(SETTINGS).default('cargo'),
  gravity: z.boolean(),
  zones: z
    .array(area.extend({ gravity: z.boolean() }))
    .max(256)
    .default([]),
  map: z
    .array(z.string().min(1).max(LIMITS.mapSide, tooLarge))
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

export type Area = z.output<typeof area>;
