import { z } from 'zod';
import { diceSchema, questionSchema, seedSchema, stepsSchema } from '../dice/schemas.ts';
import { characterSchema } from '../squad/file.ts';
import { experienceSchema } from './experience.ts';
import { healthSchema } from './health/health.ts';
import { OUTCOMES } from './mission.ts';
import { BAYS, CAMPAIGN_LIMITS, type Campaign, DRIVES, FLIGHTS, TASK_IDS } from './state.ts';

export const CAMPAIGN_FORMAT = 'third-law-campaign';
export const CAMPAIGN_VERSION = 1;

const text = z.string();
const count = z.int().min(0);
const hands = z.array(count).max(CAMPAIGN_LIMITS.crew);
const flight = z.enum(FLIGHTS).nullable();

const hand = z.strictObject({
  id: count,
  character: characterSchema,
  health: healthSchema,
  experience: experienceSchema,
  service: z.strictObject({ joined: count, missions: count, wounds: count }),
});

const stage = z.discriminatedUnion(
  'name',
  [
    z.strictObject({
      name: z.literal('port'),
      offers: z.array(z.strictObject({ mission: text, deadline: count })).min(1),
      recruits: z.array(characterSchema),
    }),
    z.strictObject({ name: z.literal('station'), mission: text, flight }),
    z.strictObject({ name: z.literal('approach'), mission: text, seed: seedSchema }),
    z.strictObject({
      name: z.literal('boarding'),
      mission: text,
      flight,
      party: hands.min(1),
      seed: seedSchema,
    }),
    z.strictObject({
      name: z.literal('debrief'),
      mission: text,
      outcome: z.enum(OUTCOMES).exclude(['lapsed']),
      party: hands,
      adrift: hands,
      wreckage: z.array(text),
      spent: z.number(),
    }),
    z.strictObject({ name: z.literal('ended'), ending: text }),
  ],
  'it must be port, station, approach, boarding, debrief or ended',
);

const attempt = z.strictObject({
  task: z.enum(TASK_IDS),
  hand: count,
  result: z.enum(['botch', 'fail', 'minor', 'major']),
});

const entry = z.strictObject({
  day: count,
  text,
  rule: text.optional(),
  money: z.number().optional(),
  steps: stepsSchema.optional(),
  question: questionSchema,
});

/** A campaign's shape. Whether its ids name anything is checked by whoever opens the file. */
export const campaignSchema: z.ZodType<Campaign> = z.strictObject({
  ship: text.max(CAMPAIGN_LIMITS.ship),
  ruleset: text,
  opponent: text,
  isSingleSave: z.boolean(),
  seed: seedSchema,
  dice: diceSchema,
  day: count,
  money: z.number(),
  bay: z.enum(BAYS),
  drive: z.enum(DRIVES),
  stores: z.record(text, count),
  crew: z.array(hand).max(CAMPAIGN_LIMITS.crew, `the limit is ${CAMPAIGN_LIMITS.crew} hands`),
  signed: count,
  fallen: z.array(z.strictObject({ hand, day: count, mission: text, fate: text })),
  past: z.array(z.strictObject({ mission: text, outcome: z.enum(OUTCOMES), day: count })),
  stage,
  attempts: z.array(attempt).max(TASK_IDS.length),
  journal: z.array(entry),
});
