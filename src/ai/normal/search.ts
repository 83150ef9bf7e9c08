import type { Purpose, Situation } from '../../battle/action.ts';
import { type Choice, suppose } from '../../battle/check.ts';
import { afterFlight } from '../../battle/flight.ts';
import { isFighting, type Soldier } from '../../battle/state.ts';
import { chanceThat } from '../../dice/odds.ts';
import { same } from '../../grid/square.ts';
import { bestOf } from '../ranking.ts';
import { ambushes } from './ambush.ts';
import { chanceOfRally, deedsOf, freeSteps, PREPARATIONS } from './deeds.ts';
import { effectWorth } from './effects.ts';
import { chanceOf, type Glance, glances, shortlist } from './moves.ts';
import { positionWorth, tollOf } from './position.ts';
import type { Reading } from './reading.ts';
import { WEIGHTS } from './weights.ts';

export interface Scored {
  readonly choice: Choice;
  readonly score: number;
  /** The part of it that the step itself brings about. */
  readonly effect: number;
  /** The step that he has in mind after it. */
  readonly next?: Scored | undefined;
}

/** The rest of a turn. */
type Sequel = Pick<Scored, 'score' | 'next'>;

/** With two actions, how many first ones get a second weighed after them. */
const OPENERS = 2;

function top(scored: readonly Scored[]): Scored {
  const best = bestOf(scored, ({ score }) => score);
  if (!best) throw new Error('There is no legal command');
  return best;
}

/** Each action that he could take where he stands, judged as his last, where its recoil leaves him. */
function deeds(reading: Reading, situation: Situation): Scored[] {
  const { view, soldier } = situation;
  const idle = positionWorth(reading, view, soldier);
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
      effect,
      score:
        idle +
        chanceOf(plan) * (effect + position - idle) -
        (action.purpose === 'pass' ? 0 : WEIGHTS.effort),
    };
  };
  return [
    ...deedsOf(reading, situation).map((choice) =>
      score(choice, effectWorth(reading, situation, choice)),
    ),
    ...ambushes(reading, situation).map((ambush) =>
      score(ambush, ambush.worth + effectWorth(reading, situation, ambush)),
    ),
  ];
}

/** The best last action. After an action that was no move, that may be a move. */
function lastAction(reading: Reading, situation: Situation, mayMove: boolean): Scored {
  const moves = mayMove ? glances(reading, situation) : [];
  return top([
    top(deeds(reading, situation)),
    ...moves.map(({ choice, safe }) => ({ choice, effect: 0, score: safe - WEIGHTS.effort })),
  ]);
}

/** The best rest of the turn, once a step that does not end it is done. */
function followUp(reading: Reading, situation: Situation, { action, plan }: Choice): Sequel {
  if (!isFighting(plan.after) || plan.turn.actions === 0)
    return { score: positionWorth(reading, situation.view, plan.after) };
  const mayMove = !plan.route && plan.turn.actions < situation.turn.actions;
  const rest = (after: Soldier): Scored => {
    const next = suppose(situation, { ...plan, after });
    return next.turn.actions > 1
      ? top(firstSteps(reading, next, []))
      : lastAction(reading, next, mayMove);
  };
  const asHeIs = rest(plan.after);
  if (action.purpose !== 'rally') return { score: asHeIs.score, next: asHeIs };
  const chance = chanceOfRally(plan);
  const next = rest({ ...plan.after, pinned: false });
  return { score: chance * next.score + (1 - chance) * asHeIs.score, next };
}

/** A rolled move is worth where it may stop, and what he can do next only if he arrives. */
function moveWorth(reading: Reading, situation: Situation, { choice, safe }: Glance): Sequel {
  const { plan } = choice;
  const { score, next } = followUp(reading, situation, choice);
  if (!plan.stops) return { score: score - tollOf(reading, situation, plan), next };
  const arrives = chanceThat(plan.stops(), ({ at }) => same(at, plan.after.at));
  const there = positionWorth(reading, situation.view, plan.after);
  return { score: safe + (0.5 + arrives / 2) * (score - there), next };
}

/** The turns that he can see: an action now, or one step and then an action. */
function firstSteps(reading: Reading, situation: Situation, free: readonly Purpose[]): Scored[] {
  const { soldier, turn } = situation;
  const possible = deeds(reading, situation);
  const now = top(possible);
  const weighed = (
    choice: Choice,
    { score, next }: Sequel,
    effect: number,
    effort = WEIGHTS.effort,
  ): Scored => ({
    choice,
    effect,
    next,
    score: now.score + chanceOf(choice.plan) * (score + effect - now.score) - effort,
  });
  const openers = possible
    .filter(({ choice }) => choice.plan.turn.actions > 0)
    .sort((a, b) => b.score - a.score)
    .filter(({ choice }, place) => place < OPENERS || choice.action.purpose === 'rally')
    .map(({ choice }) => choice);
  const preparations = freeSteps(reading, situation, free);
  const isFidget = ({ plan }: Choice): boolean =>
    soldier.moved && plan.turn.actions === turn.actions;
  return [
    ...possible,
    ...shortlist(reading, situation).map((glance) =>
      weighed(
        glance.choice,
        moveWorth(reading, situation, glance),
        0,
        isFidget(glance.choice) ? WEIGHTS.secondThoughts : WEIGHTS.effort,
      ),
    ),
    ...[...preparations, ...openers].map((choice) =>
      weighed(
        choice,
        followUp(reading, situation, choice),
        effectWorth(reading, situation, choice),
      ),
    ),
  ];
}

/** Those turns, best first. */
export function ranked(reading: Reading, situation: Situation): Scored[] {
  return firstSteps(reading, situation, PREPARATIONS).sort((a, b) => b.score - a.score);
}
