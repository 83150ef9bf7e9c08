import { z } from 'zod';
import { modifiers } from '../../dice/modifier.ts';
import { type Damage, damageName } from '../../rulesets/2d6/rules/damage.ts';

const name = z.string().max(40);
const count = z.int().min(0).max(20);
const skill = z.int().min(0).max(30);
const speed = z.int().min(0).max(1000);
const weapon = z.object({ name, dice: z.int().min(1).max(8), bonus: z.int().min(0).max(20) });

/** A set of guns. One with no `bursts` never runs out. */
const gun = weapon.extend({ bursts: count.nullable() });

/** Missiles of one kind. Unguided ones have no SN of their own, and friend-or-foe ones a lock of 0. */
const rack = weapon.extend({ count, number: skill.nullable(), lock: count });

export const MOST_GUNS = 3;
export const MOST_RACKS = 2;

export const sheetSchema = z.object({
  id: name,
  name,
  hull: z.int().min(1).max(200),
  /** The fighter's SN modifier (U22). */
  handling: z.int().min(-10).max(10),
  speeds: z.object({ slow: speed, cruise: speed, fast: speed }),
  /** Rounds of afterburner, or a still target's dodges. */
  fuel: count,
  decoys: count,
  guns: z.array(gun).max(MOST_GUNS),
  racks: z.array(rack).max(MOST_RACKS),
  turret: weapon.nullable(),
  /** The rounds at rest that a still target needs for its message. It is 0 for a fighter. */
  message: count,
  skills: z.object({ piloting: skill, gunnery: skill, awareness: skill, ecm: skill }),
});

export type Sheet = Readonly<z.infer<typeof sheetSchema>>;
export type Gun = Readonly<z.infer<typeof gun>>;
export type Rack = Readonly<z.infer<typeof rack>>;
export type Warhead = Pick<Gun, 'dice' | 'bonus'>;

export function damageOf({ dice, bonus }: Warhead): Damage {
  return { dice, modifiers: modifiers({ bonus }) };
}

export function diceName(warhead: Warhead): string {
  return damageName(damageOf(warhead));
}

export function kindOf({ number, lock }: Rack): string {
  if (number === null) return 'unguided';
  return lock > 0 ? `lock ${lock}` : 'friend or foe';
}

/** Such as "lock 2, SN 12". */
export function guidanceOf(rack: Rack): string {
  return rack.number === null ? kindOf(rack) : `${kindOf(rack)}, SN ${rack.number}`;
}
