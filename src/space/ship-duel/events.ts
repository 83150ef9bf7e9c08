import { z } from 'zod';
import { SYSTEMS } from '../../rulesets/quality/rules/ship-damage.ts';
import { FLIGHTS, SALVO_SIZE } from '../../rulesets/quality/rules/ships-guns.ts';
import { CLASS_IDS, CREW_SKILLS, type Sheet, STORES } from './ships.ts';
import { BURN_IDS } from './state.ts';

const atMost = (most: number): z.ZodInt => z.int().min(0).max(most);
export const both = <Each extends z.ZodType>(each: Each) => z.tuple([each, each]).readonly();

const side = z.literal([0, 1]);
const system = z.enum(SYSTEMS);
const burn = z.enum(BURN_IDS);
const place = atMost(200);
const damage = atMost(200);
const die = z.literal([0, 4, 6, 8, 10, 12, 20]);
const mounts = { torpedoes: atMost(3), missiles: atMost(3), salvos: atMost(1) };
const missile = z.object({ id: atMost(40), side, place, isScreened: z.boolean(), fuel: atMost(3) });

export const sheetSchema: z.ZodType<Sheet> = z.object({
  shipClass: z.enum(CLASS_IDS),
  hull: z.int().min(4).max(60),
  thrust: atMost(12).multipleOf(2),
  screen: atMost(2),
  beam: atMost(5),
  defence: atMost(6),
  stocks: z.record(z.enum(STORES), atMost(20)),
  mounts: z.object(mounts),
  crew: z.record(z.enum(CREW_SKILLS), z.object({ quality: die, skill: die })),
});

/** `side` is the ship that acts or, in `waveMet`, `systemsChanged` and `shipLost`, that suffers. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('helmOrdered'),
    secretTo: side,
    order: z.object({ burn, repair: system.nullable() }),
  }),
  z.object({
    type: z.literal('fireOrdered'),
    secretTo: side,
    order: z.object({ guards: z.boolean(), ...mounts }),
  }),
  z.object({ type: z.literal('burned'), burns: both(burn), places: both(place) }),
  z.object({ type: z.literal('fireOpened'), guards: both(z.boolean()) }),
  z.object({ type: z.literal('beamFired'), side, dice: atMost(5), damage }),
  z.object({ type: z.literal('torpedoFired'), side, damage }),
  z.object({ type: z.literal('missileLaunched'), side, flight: z.enum(FLIGHTS) }),
  z.object({ type: z.literal('salvoLaunched'), side, onTarget: atMost(SALVO_SIZE) }),
  z.object({ type: z.literal('missilesFlew'), missiles: z.array(missile).max(18).readonly() }),
  z.object({
    type: z.literal('waveMet'),
    side,
    /** The ids of the single missiles in it. */
    singles: z.array(atMost(40)).max(9).readonly(),
    salvo: atMost(SALVO_SIZE),
    dice: atMost(11),
    leak: z.object({ singles: atMost(9), salvo: atMost(SALVO_SIZE) }),
    damage,
  }),
  z.object({
    type: z.literal('systemsChanged'),
    side,
    systems: z.array(system).max(SYSTEMS.length).readonly(),
    condition: z.enum(['failed', 'mending', 'working']),
  }),
  z.object({ type: z.literal('shipLost'), side, fate: z.enum(['beaten', 'destroyed']) }),
  z.object({ type: z.literal('fireCeased') }),
]);

export type DuelEvent = z.infer<typeof eventSchema>;
export type DuelEventOf<Type extends DuelEvent['type']> = Extract<DuelEvent, { type: Type }>;
