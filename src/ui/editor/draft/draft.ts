import { z } from 'zod';
import type { Side } from '../../../battle/state.ts';
import { complaint } from '../../../files/complaint.ts';
import { SCENARIO_OUTLINE } from '../../../scenario/parse.ts';
import { LIMITS, type Scenario, scenarioSchema } from '../../../scenario/schema.ts';

/** A scenario in the making. It is always well formed, except that a side may have no soldiers. */
export type Draft = Scenario;

export type Force = Draft['sides'][Side];
export type DraftSoldier = Force['soldiers'][number];
export type DraftVehicle = Force['vehicles'][number];
export type DraftObjective = Draft['objectives'][number];
export type DraftSwitch = Draft['switches'][number];
export type Zone = Draft['zones'][number];
export type Stencil = Draft['stencils'][number];

const [force] = scenarioSchema.shape.sides.def.items;

export const soldierSchema = force.shape.soldiers.element;
export const weaponSchema = soldierSchema.shape.weapons.unwrap().element;
export const vehicleSchema = force.shape.vehicles.unwrap().element;
export const switchSchema = scenarioSchema.shape.switches.unwrap().element;

const openForce = force.extend({ soldiers: z.array(soldierSchema).max(LIMITS.soldiers) });

export const draftSchema = scenarioSchema.extend({ sides: z.tuple([openForce, openForce]) });

/** Why the format cannot hold a draft, or null if it can. */
export function refusalOf(draft: Draft): string | null {
  const [issue] = draftSchema.safeParse(draft).error?.issues ?? [];
  return issue ? complaint(issue, draft, SCENARIO_OUTLINE) : null;
}

/** A record with some fields changed. One that is set to `undefined` is taken out. */
export function patched<Value extends object>(value: Value, change: Partial<Value>): Value {
  const entries = Object.entries({ ...value, ...change });
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined)) as Value;
}

export function withForce(draft: Draft, side: Side, change: Partial<Force>): Draft {
  const [first, second] = draft.sides;
  return {
    ...draft,
    sides: side === 0 ? [patched(first, change), second] : [first, patched(second, change)],
  };
}
