import { z } from 'zod';
import { HITS } from '../../rulesets/2d6/rules/dogfight.ts';
import { APPROACH_IDS, SYSTEM_IDS } from '../../rulesets/2d6/rules/dogfight-flying.ts';
import { MOST_GUNS, MOST_RACKS } from './sheet.ts';
import { EDGE_IDS, STANCE_IDS, STUNT_IDS, THROTTLE_IDS } from './tables.ts';

const MOST_CRAFT = 8;
const place = (among: number): z.ZodInt =>
  z
    .int()
    .min(0)
    .max(among - 1);
const craft = place(MOST_CRAFT);
const rack = place(MOST_RACKS);
const pair = { craft, target: craft };
const hit = z.enum(HITS);

const orders = z.object({
  speed: z.enum(THROTTLE_IDS),
  burns: z.boolean(),
  stance: z.enum(STANCE_IDS),
  target: craft,
});

/** A firing position: the defender's pass (U24), and what any stunt has made of it. */
const position = z.object({ pass: place(60), edge: z.enum(EDGE_IDS).nullable() });

/** Something that the round has still to do. `craft` is whoever does it. */
const task = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['reveal', 'close']) }),
  z.object({ kind: z.enum(['orders', 'attack', 'launch']), craft }),
  z.object({ kind: z.literal('turret'), ...pair }),
  z.object({ kind: z.enum(['reversal', 'fire']), ...pair, position }),
  z.object({ kind: z.literal('evade'), craft, from: craft, rack, position: position.nullable() }),
]);

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('approached'), approach: z.enum(APPROACH_IDS) }),
  z.object({ type: z.literal('awaited'), agenda: z.array(task).max(8 * MOST_CRAFT) }),
  z.object({ type: z.literal('ordered'), craft, orders, secretTo: z.literal([0, 1]) }),
  z.object({ type: z.literal('revealed'), orders: z.array(orders.nullable()).max(MOST_CRAFT) }),
  z.object({ type: z.literal('manoeuvred'), ...pair, won: z.boolean() }),
  z.object({ type: z.literal('stunted'), ...pair, stunt: z.enum(STUNT_IDS), won: z.boolean() }),
  /** The turret has no `set`. */
  z.object({ type: z.literal('fired'), ...pair, set: place(MOST_GUNS).nullable(), hit }),
  z.object({ type: z.literal('launched'), ...pair, rack }),
  z.object({ type: z.literal('evaded'), craft, by: z.enum(['decoy', 'dodge']) }),
  z.object({ type: z.literal('arrived'), ...pair, hit }),
  z.object({ type: z.literal('damaged'), craft, points: place(200) }),
  z.object({ type: z.enum(['disabled', 'repaired']), craft, system: z.enum(SYSTEM_IDS) }),
  z.object({ type: z.enum(['unjammed', 'sent']), craft }),
  z.object({ type: z.literal('closed') }),
]);

export type DogfightEvent = Readonly<z.infer<typeof eventSchema>>;
export type EventOf<Type extends DogfightEvent['type']> = DogfightEvent & { readonly type: Type };
export type Orders = Readonly<z.infer<typeof orders>>;
export type Position = Readonly<z.infer<typeof position>>;
export type Task = Readonly<z.infer<typeof task>>;
export type TaskOf<Kind extends Task['kind']> = Task & { readonly kind: Kind };

export function hasHit({ hit }: Pick<EventOf<'fired'>, 'hit'>): boolean {
  return hit === 'glance' || hit === 'solid' || hit === 'excellent';
}
