import type { Purpose, Situation } from '../../battle/action.ts';
import { type Choice, suppose } from '../../battle/check.ts';
import { afterFlight } from '../../battle/flight.ts';
import { isFighting, type Soldier } from '../../battle/state.ts';
import { chanceThat } from '../../dice/odds.ts';
import { hasFooting } from '../../grid/board.ts';
import { distance, same } from '../../grid/square.ts';
import { bestOf, choicesFor } from '../choices.ts';
import { ambushes } from './ambush.ts';
import { effectWorth } from './effects.ts';
import { chanceOf, type Glance, glances, shortlist } from './moves.ts';
import { positionWorth, tollOf } from './position.ts';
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
const PREPARATIONS: readonly Purpose[] = ['rally', 'propel', 'stance', 'swap', 'door', 'face'];

/** With two actions, how many first ones get a second weighed after them. */
const OPENERS = 2;
/** Beyond this many squares a grenade is not worth working out. */
const BLAST_RANGE = 9;

function top(scored: readonly Scored[]): Scored {
  const best = bestOf(scored, ({ score }) => score);
  if (!best) throw new Error('There is no legal command');
  return best;
}

/** Each action that he could take where he stands, judged as his last, where its recoil leaves him. */
function deeds(reading: Reading, situation: Situation): Scored[] {
  const { view, soldier, turn } = situation;
  const idle = positionWorth(reading, view, soldier);
  const isNear = reading.contacts.some(
    ({ enemy }) => distance(enemy.at, soldier.at) <= BLAST_RANGE,
  );
  const purposes = [
    ...ANYWHERE,
    ...(isNear ? (['blast'] as const) : []),
    ...(hasFooting(view.board, soldier.at) ? [] : (['propel'] as const)),
  ];
  const score = (choice: Choice, effect: number): Scored => {
    const { action, plan } = choice;
    const now = positionWorth(reading, view, plan.after);
    // A held angle throws him back only if it is set off.
    const recoil = action.purpose === 'watch' ? plan.kick?.flight : null;
    const later = recoil
      ? positionWorth(reading, view, afterFlight(reading.ruleset, plan.after, recoil))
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
  const spending = choicesFor(reading.ruleset, situation, ...purposes).filter(
    ({ action, plan }) => action.purpose === 'pass' || plan.turn.actions < turn.actions,
  );
  return [
    ...spending.map((choice) => score(choice, effectWorth(reading, situation, choice))),
    ...ambushes(reading, situation).map((ambush) =>
      score(ambush, ambush.worth + effectWorth(reading, situation, ambush)),
    ),
  ];
}

/** What the best last action is worth. After an action that was no move, that may be a move. */
function lastAction(reading: Reading, situation: Situation, mayMove: boolean): number {
  const moves = mayMove ? glances(reading, situation) : [];
  return Math.max(
    top(deeds(reading, situation)).score,
    ...moves.map(({ safe }) => safe - WEIGHTS.effort),
  );
}

/** What the rest of the turn is worth once a step that does not end it is done. */
function followUp(reading: Reading, situation: Situation, { action, plan }: Choice): number {
  if (!isFighting(plan.after) || plan.turn.actions === 0)
    return positionWorth(reading, situation.view, plan.after);
  const mayMove = !plan.route && plan.turn.actions < situation.turn.actions;
  const rest = (after: Soldier): number => {
    const next = suppose(situation, { ...plan, after });
    return next.turn.actions > 1
      ? bestStep(reading, next, []).score
      : lastAction(reading, next, mayMove);
  };
  if (action.purpose !== 'rally') return rest(plan.after);
  const chance = plan.prospects?.[0]?.outcomes.find(({ tone }) => tone === 'good')?.chance ?? 0;
  return chance * rest({ ...plan.after, pinned: false }) + (1 - chance) * rest(plan.after);
}

/** A rolled move is worth where it may stop, and what he can do next only if he arrives. */
function moveWorth(reading: Reading, situation: Situation, { choice, safe }: Glance): number {
  const { plan } = choice;
  const onward = followUp(reading, situation, choice);
  if (!plan.stops) return onward - tollOf(reading, situation, plan);
  const arrives = chanceThat(plan.stops(), ({ at }) => same(at, plan.after.at));
  return safe + (0.5 + arrives / 2) * (onward - positionWorth(reading, situation.view, plan.after));
}

/** The first step of the best turn that he can see: an action now, or one step and then an action. */
export function bestStep(
  reading: Reading,
  situation: Situation,
  free: readonly Purpose[] = PREPARATIONS,
): Scored {
  const { soldier, turn } = situation;
  const possible = deeds(reading, situation);
  const now = top(possible);
  const weighed = (choice: Choice, worth: number, effort = WEIGHTS.effort): Scored => ({
    choice,
    score: now.score + chanceOf(choice.plan) * (worth - now.score) - effort,
  });
  const openers = possible
    .filter(({ choice }) => choice.plan.turn.actions > 0)
    .sort((a, b) => b.score - a.score)
    .filter(({ choice }, place) => place < OPENERS || choice.action.purpose === 'rally')
    .map(({ choice }) => choice);
  const preparations = choicesFor(reading.ruleset, situation, ...free).filter(
    ({ plan }) => plan.turn.actions === turn.actions,
  );
  const isFidget = ({ plan }: Choice): boolean =>
    soldier.moved && plan.turn.actions === turn.actions;
  return top([
    now,
    ...shortlist(reading, situation).map((glance) =>
      weighed(
        glance.choice,
        moveWorth(reading, situation, glance),
        isFidget(glance.choice) ? WEIGHTS.secondThoughts : WEIGHTS.effort,
      ),
    ),
    ...[...preparations, ...openers].map((choice) =>
      weighed(
        choice,
        followUp(reading, situation, choice) + effectWorth(reading, situation, choice),
      ),
    ),
  ]);
}
