import type { Square } from '../grid/square.ts';
import type { SoldierId } from './state.ts';

/** What an action is aimed at, and which of its options are on. */
export interface Order {
  readonly target?: SoldierId;
  readonly at?: Square;
  readonly options?: readonly string[];
}

/** A request that the soldier whose turn it is take an action. */
export interface Command extends Order {
  readonly action: string;
}

export type RefusalCode =
  | 'battle-over'
  | 'not-your-turn'
  | 'unknown-action'
  | 'unknown-option'
  | 'no-target'
  | 'no-line'
  | 'out-of-reach'
  | 'no-ammunition'
  | 'wrong-weapon'
  | 'wrong-stance'
  | 'no-cover'
  | 'floating'
  | 'no-air'
  | 'suppressed'
  | 'morale'
  | 'spent'
  | 'jammed'
  | 'pointless';

/** Why a command is turned down: a name for programs, and a sentence for people. */
export interface Refusal {
  readonly refused: RefusalCode;
  readonly reason: string;
}

export function refuse(refused: RefusalCode, reason: string): Refusal {
  return { refused, reason };
}

export function isRefusal(value: object): value is Refusal {
  return 'refused' in value;
}

export function refusalIn(value: object): Refusal | null {
  return isRefusal(value) ? value : null;
}

export function hasOption(order: Order, option: string): boolean {
  return order.options?.includes(option) ?? false;
}
