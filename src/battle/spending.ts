import type { Turn } from './state.ts';

/** The turn once an action has been paid for. */
export function afterAction({ unspent: _, ...turn }: Turn): Turn {
  return { ...turn, actions: turn.actions - 1 };
}

/** The turn once something that is allowed once in it has been done. */
export function afterUsing(turn: Turn, what: string): Turn {
  return { ...turn, used: [...(turn.used ?? []), what] };
}

export function hasUsed(turn: Turn, what: string): boolean {
  return turn.used?.includes(what) ?? false;
}
