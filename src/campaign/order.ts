import type { Gear } from '../roster/bare.ts';
import type { Quality, Skill } from '../roster/character.ts';
import type { HandId } from './hand.ts';
import type { TreatmentId } from './health/procedures.ts';
import type { TaskId } from './state.ts';

/** All that a player can ask of the campaign between fights. */
export type Order =
  /** A day or more in port. The wounded spend them aboard, or in its hospital for a fee. */
  | { readonly type: 'rest'; readonly days: number; readonly inHospital: boolean }
  | { readonly type: 'task'; readonly task: TaskId; readonly hand: HandId }
  | { readonly type: 'treat'; readonly patient: HandId; readonly treatment: TreatmentId }
  /** Puts his free points of experience on an ability, and raises it. */
  | { readonly type: 'advance'; readonly hand: HandId; readonly ability: Quality | Skill }
  /** Gives him other gear: from the stores where they have it, and in port from the shop. */
  | { readonly type: 'outfit'; readonly hand: HandId; readonly gear: Gear }
  | { readonly type: 'sell'; readonly item: string }
  /** By his place among the port's recruits. */
  | { readonly type: 'hire'; readonly recruit: number }
  | { readonly type: 'dismiss'; readonly hand: HandId }
  /** Builds the next bay. */
  | { readonly type: 'refit' }
  /** Pays the yard to make the drive sound. */
  | { readonly type: 'overhaul' }
  /** Takes a contract, which closes the others, and makes the voyage. */
  | { readonly type: 'accept'; readonly mission: string }
  /** Begins the approach, or with `isAutomatic` has the AI fly all of it. */
  | { readonly type: 'fly'; readonly isAutomatic: boolean }
  | { readonly type: 'board'; readonly party: readonly HandId[] }
  /** Gives the contract up without boarding. */
  | { readonly type: 'abandon' }
  /** Buries the dead, and puts in to the next port. */
  | { readonly type: 'depart' };

export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

/** Why an order is turned down, in a sentence. */
export interface Objection {
  readonly objection: string;
}

export function isObjection(value: object): value is Objection {
  return 'objection' in value;
}
