import type { Plan, Purpose, Situation } from '../../battle/action.ts';
import type { Choice } from '../../battle/check.ts';
import { hasFooting } from '../../grid/board.ts';
import { distance } from '../../grid/square.ts';
import { choicesFor } from '../choices.ts';
import type { Reading } from './reading.ts';

const ANYWHERE: readonly Purpose[] = [
  'pass',
  'shot',
  'cone',
  'melee',
  'hack',
  'watch',
  'aim',
  'reload',
  'rally',
  'aid',
  'stance',
  'face',
  'door',
  'objective',
  'switch',
  'board',
  'leave',
];
export const PREPARATIONS: readonly Purpose[] = [
  'rally',
  'propel',
  'stance',
  'swap',
  'door',
  'face',
];

/** Beyond this many squares a grenade is not worth working out. */
export const BLAST_RANGE = 9;

/** The ways to spend an action where he stands that are worth weighing, and ending the turn. */
export function deedsOf({ ruleset, contacts }: Reading, situation: Situation): Choice[] {
  const { view, soldier, turn } = situation;
  const isNear = contacts.some(({ enemy }) => distance(enemy.at, soldier.at) <= BLAST_RANGE);
  const purposes = [
    ...ANYWHERE,
    ...(isNear ? (['blast'] as const) : []),
    ...(hasFooting(view.board, soldier.at) ? [] : (['propel'] as const)),
  ];
  return choicesFor(ruleset, situation, ...purposes).filter(
    ({ action, plan }) => action.purpose === 'pass' || plan.turn.actions < turn.actions,
  );
}

/** What he can do for some purposes without spending an action. */
export function freeSteps(
  { ruleset }: Reading,
  situation: Situation,
  purposes: readonly Purpose[],
): Choice[] {
  return choicesFor(ruleset, situation, ...purposes).filter(
    ({ plan }) => plan.turn.actions === situation.turn.actions,
  );
}

export function chanceOfRally({ prospects }: Plan): number {
  return prospects?.[0]?.outcomes.find(({ tone }) => tone === 'good')?.chance ?? 0;
}
