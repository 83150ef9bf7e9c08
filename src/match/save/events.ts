import { z } from 'zod';
import { type BattleEvent, CUES, IMPACTS, MANNERS } from '../../battle/events.ts';
import type { Question } from '../../dice/call.ts';
import { type Account, explain } from '../../dice/explain.ts';
import { questionSchema, stepsSchema } from '../../dice/schemas.ts';
import { TERRAIN, type Terrain } from '../../grid/terrain.ts';
import { questionBehind } from '../../lab/questions.ts';
import { BLADES_BEST_FIRST } from '../../roster/kit.ts';
import { MOUNT_IDS } from '../../roster/vehicles.ts';
import { FIRE_MODES, WEAPON_IDS } from '../../roster/weapons.ts';
import { LIMITS } from '../../scenario/schema.ts';

/** A shot may be aimed, and a soldier may drift, some way off the map. */
const FARTHEST = 8 * LIMITS.mapSide;

const along = z.number().min(-FARTHEST).max(FARTHEST);
const point = z.object({ x: along, y: along });
const square = z.object({ x: along.int(), y: along.int() });
const squares = z.array(square);
const count = z.int().min(0).max(9999);
const soldier = z.int().min(0).lt(LIMITS.soldiers);
const soldiers = z.array(soldier).max(LIMITS.soldiers);
const side = z.literal([0, 1]);
const flag = z.boolean().optional();
const text = z.string();
const texts = z.array(text);

export const resultSchema = z.object({
  winner: side.nullable(),
  reason: z.enum(['objective', 'rout', 'limit']),
});

const turn = z.object({
  soldier,
  movePoints: z.number().min(0).max(99),
  actions: z.int().min(-9).max(9),
  unspent: z.number().optional(),
  used: texts.optional(),
  holds: flag,
});

const change = z.object({
  pinned: flag,
  velocity: square.optional(),
  facing: point.optional(),
  lit: flag,
  flashed: flag,
  breached: flag,
  gasps: count.optional(),
  sheet: z.record(text, z.unknown()).optional(),
});

const watch = z.object({
  owner: soldier,
  shape: z.enum(['line', 'cone']),
  mode: z.enum(FIRE_MODES),
  options: texts,
  origin: square,
  toward: square,
  squares,
  knownTo: z.array(side),
  caught: soldiers,
  attacked: soldiers,
});

const event = <Type extends BattleEvent['type'], Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
) => z.object({ type: z.literal(type), ...shape });

export const commandSchema = z.object({
  action: text,
  target: soldier.optional(),
  at: square.optional(),
  options: texts.optional(),
});

/** An event as a save holds it. */
export const eventSchema = z.discriminatedUnion('type', [
  event('roundBegan', {
    round: count,
    order: soldiers,
    trace: stepsSchema.nullable(),
    question: questionSchema,
  }),
  event('turnBegan', { turn }),
  event('turnSpent', { turn }),
  event('turnHeld', { soldier }),
  event('switched', { index: count }),
  event('boarded', { soldier, vehicle: soldier }),
  event('disembarked', { soldier, vehicle: soldier, to: square }),
  event('moved', { soldier, from: square, to: square, manner: z.enum(MANNERS) }),
  event('terrainChanged', { at: square, terrain: z.enum(Object.keys(TERRAIN) as Terrain[]) }),
  event('fired', {
    soldier,
    weapon: z.enum([...WEAPON_IDS, ...MOUNT_IDS]),
    mode: z.enum(FIRE_MODES),
    silenced: flag,
    from: square,
    toward: square,
    atNothing: flag,
    raking: flag,
  }),
  event('thrown', {
    soldier,
    item: z.enum(['grenade', 'grenade-launcher', 'knife', 'junk']),
    flight: z.array(point),
  }),
  event('swung', { soldier, weapon: z.enum([...BLADES_BEST_FIRST, 'unarmed']), toward: square }),
  event('exploded', { at: square, squares }),
  event('struck', {
    soldier,
    attacker: soldier.nullable(),
    impact: z.enum(IMPACTS),
    cover: square.nullable(),
    hitChance: z.number(),
    outcome: text,
  }),
  event('rolled', {
    soldier,
    against: soldier.nullable(),
    purpose: text,
    trace: stepsSchema,
    question: questionSchema,
  }),
  event('changed', { soldier, change }),
  event('noted', {
    soldier,
    note: z.object({ cue: z.enum(CUES), label: text, text, rule: text, secret: flag }),
  }),
  event('statusChanged', {
    soldier,
    status: z.enum(['down', 'dead', 'routed', 'adrift', 'escaped']),
    text,
    rule: text,
  }),
  event('watchSet', { watch }),
  event('watchEnded', { owner: soldier }),
  event('spotted', { side, soldier }),
  event('heard', { side, soldier }),
  event('lost', { side, soldier }),
  event('progressed', { objective: count, side, progress: count }),
  event('ended', { result: resultSchema }),
]);

/** A skirmish's event. Saving stops compiling when a new kind has no schema. */
export type SavedEvent = Pick<z.output<typeof eventSchema>, 'type'>;

interface MayRoll {
  readonly type: string;
  readonly trace?: Account | null;
  readonly question?: Question;
}

/** An event of a skirmish or of a fight in space, as it is written. */
export function written<Event extends MayRoll>(event: Event): Event {
  const { trace } = event;
  if (!trace) return event;
  const question = questionBehind({ ...event, trace });
  return { ...event, trace: explain(trace), ...(question && { question }) };
}
