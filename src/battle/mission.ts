import type { Conditions } from '../grid/board.ts';
import type { Square } from '../grid/square.ts';
import type { Skill } from '../roster/character.ts';
import type { Side, SoldierId } from './state.ts';

interface ObjectiveBase {
  /** The order, as in "Hold the cargo lock". */
  readonly label: string;
  /** The place, as in "Cargo lock". */
  readonly place: string;
  readonly squares: readonly Square[];
  /** The sides that can win by it. */
  readonly sides: readonly Side[];
  /** The progress that wins the battle. */
  readonly needed: number;
}

/** A job that takes a roll. Each ruleset reads the difficulty in its own dice. */
export interface Job {
  readonly skill: Skill;
  /** The size of the difficulty die (Q6). */
  readonly difficulty: number;
}

export type Objective =
  | (ObjectiveBase & { readonly kind: 'hold' | 'exit' | 'survive' })
  | (ObjectiveBase & { readonly kind: 'rescue'; readonly soldier: SoldierId })
  | (ObjectiveBase & Job & { readonly kind: 'console' });

/** A change to some squares that comes once: on a round, or when a console is worked (B5). */
export interface Switch {
  /** As in "Cut the lights". */
  readonly label: string;
  readonly squares: readonly Square[];
  readonly change: Partial<Conditions>;
  readonly round?: number;
  readonly console?: Job & { readonly at: Square; readonly sides: readonly Side[] };
}

export interface Mission {
  readonly objectives: readonly Objective[];
  readonly switches: readonly Switch[];
  readonly roundLimit: number;
  /** Who wins at the limit, unless an objective open to both has a leader. */
  readonly winnerAtLimit: Side;
}
