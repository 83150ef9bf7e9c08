import type { Action, Plan, Purpose, Situation } from '../../battle/action.ts';
import { type Choice, suppose } from '../../battle/check.ts';
import { afterFlight } from '../../battle/flight.ts';
import { isFighting, type Soldier } from '../../battle/state.ts';
import { hasFooting } from '../../grid/board.ts';
import { distance, includes, stepsBetween } from '../../grid/square.ts';
import { bestOf, choicesFor } from '../choices.ts';
import { ambushes } from './ambush.ts';
import { effectWorth } from './effects.ts';
import { positionWorth, promiseOf, tollOf } from './position.ts';
import type { Reading } from './reading.ts';
import { WEIGHTS } from './weights.ts';

export interface Scored {
  readonly choice: Choice;
  readonly score: number;
}

const ANYWHERE: readonly Purpose[] = [
  'pass',
  'shot',
  'cone',
  'melee',
  'watch',
  'aim',
  'reload',
  'rally',
  'aid',
  'stance',
  'objective',
];
const PREPARATIONS: readonly Purpose[] = ['rally', 'propel', 'stance', 'swap', 'door'];

/** How many squares of each kind get their every action weighed: safe ones, and bold ones. */
const SHORTLIST = 3;
/** Beyond this many squares a grenade is not worth working out. */
const BLAST_RANGE = 9;

function chanceOf({ gates = [] }: Plan): number {
  return gates.reduce((chance, gate) => chance * gate.chance, 1);
}

function top(scored: readonly Scored[]): Scored {
  const best = bestOf(scored, ({ score }) => score);
  if (!best) throw new Error('There is no legal command');
  return best;
}

/** The best way to end the turn from where he stands, judged where its recoil leaves him. */
function bestAction(reading: Reading, situation: Situation): Scored {
  const { view, soldier } = situation;
  const idle = positionWorth(reading, view, soldier);
  const isNear = reading.contacts.some(
    ({ enemy }) => distance(enemy.at, soldier.at) <= BLAST_RANGE,
  );
  const purposes = [
    ...ANYWHERE,
    ...(isNear ? (['blast'] as const) : []),
    ...(hasFooting(view.board, soldier.at) ? [] : (['propel'] as const)),
  ];
  const worths = new Map<string, number>();
  const worthAfter = (action: Action, after: Soldier): number => {
    if (after === soldier) return idle;
    const key = [action.id, after.at.x, after.at.y, after.velocity.x, after.velocity.y].join();
    const worth = worths.get(key) ?? positionWorth(reading, view, after);
    worths.set(key, worth);
    return worth;
  };
  const score = (choice: Choice, effect: number): Scored => {
    const { action, plan } = choice;
    const now = worthAfter(action, plan.after);
    // A held angle throws him back only if it is set off.
    const recoil = action.purpose === 'watch' ? plan.kick?.flight : null;
    const later = recoil
      ? worthAfter(action, afterFlight(reading.ruleset, plan.after, recoil))
      : now;
    const position = now + WEIGHTS.watched * Math.min(0, later - now);
    return {
      choice,
      score:
        idle +
        chanceOf(plan) * (effect + position - idle) -
        (action.purpose === 'pass' ? 0 : WEIGHTS.effort),
    };
  };
  const endings = choicesFor(reading.ruleset, situation, ...purposes).filter(
    ({ plan }) => plan.turn.actions === 0,
  );
  return top([
    ...endings.map((choice) => score(choice, effectWorth(reading, situation, choice))),
    ...ambushes(reading, situation).map((ambush) =>
      score(ambush, ambush.worth + effectWorth(reading, situation, ambush)),
    ),
  ]);
}

/** The few moves that deserve a full look. */
function shortlist(reading: Reading, situation: Situation): Choice[] {
  const { view, soldier } = situation;
  const glances = choicesFor(reading.ruleset, situation, 'move').map((choice) => {
    const { plan } = choice;
    const safe =
      positionWorth(reading, view, plan.after) -
      tollOf(reading, situation, plan) -
      (1 - chanceOf(plan)) * WEIGHTS.relief;
    return {
      choice,
      safe,
      bold: safe + (soldier.pinned ? 0 : promiseOf(reading, view, plan.after)),
    };
  });
  const leading = (from: typeof glances, by: 'safe' | 'bold', count: number): Choice[] =>
    from
      .toSorted((a, b) => b[by] - a[by])
      .slice(0, count)
      .map(({ choice }) => choice);
  const fallen = view.soldiers.filter(
    ({ side, status }) => side === soldier.side && status === 'down',
  );
  const onPost = glances.filter(({ choice }) =>
    includes(reading.errand.posts, choice.plan.after.at),
  );
  const byPatient = glances.filter(({ choice }) =>
    fallen.some(({ at }) => stepsBetween(at, choice.plan.after.at) <= 1),
  );
  return [
    ...new Set([
      ...leading(glances, 'safe', SHORTLIST),
      ...leading(glances, 'bold', SHORTLIST),
      ...leading(onPost, 'safe', 1),
      ...leading(byPatient, 'safe', 1),
    ]),
  ];
}

/** What the rest of the turn is worth once a move, or something else that leaves him his action, is done. */
function followUp(reading: Reading, situation: Situation, choice: Choice): number {
  const { action, plan } = choice;
  if (!isFighting(plan.after)) return positionWorth(reading, situation.view, plan.after);
  const plain = bestAction(reading, suppose(situation, plan)).score;
  if (action.purpose !== 'rally') return plain - tollOf(reading, situation, plan);
  const rallied = bestAction(
    reading,
    suppose(situation, { ...plan, after: { ...plan.after, pinned: false } }),
  ).score;
  const chance = plan.prospects?.[0]?.outcomes.find(({ tone }) => tone === 'good')?.chance ?? 0;
  return chance * rallied + (1 - chance) * plain;
}

/** The first step of the best turn that he can see: an action now, or a move and then an action. */
export function bestStep(reading: Reading, situation: Situation): Scored {
  const now = bestAction(reading, situation);
  const preparations = choicesFor(reading.ruleset, situation, ...PREPARATIONS).filter(
    ({ plan }) => plan.turn.actions > 0,
  );
  const later = [...shortlist(reading, situation), ...preparations].map((choice): Scored => {
    const worth = followUp(reading, situation, choice) + effectWorth(reading, situation, choice);
    const isSecondMove = choice.action.purpose === 'move' && situation.soldier.moved;
    const effort = isSecondMove ? WEIGHTS.secondThoughts : WEIGHTS.effort;
    return {
      choice,
      score: now.score + chanceOf(choice.plan) * (worth - now.score) - effort,
    };
  });
  return top([now, ...later]);
}
