import type { Situation } from '../../battle/action.ts';
import { suppose } from '../../battle/check.ts';
import { isFighting, revised, type Soldier } from '../../battle/state.ts';
import { chanceThat } from '../../dice/odds.ts';
import { includes, type Square, same } from '../../grid/square.ts';
import { chanceOfRally, freeSteps, PREPARATIONS } from '../normal/deeds.ts';
import { chores } from '../normal/moves.ts';
import { leading } from '../ranking.ts';
import { type Appraisal, appraise, blend, either, type Line } from './appraisal.ts';
import { approachesOf } from './approaches.ts';
import { noteEffect } from './effects.ts';
import { endingOf } from './ending.ts';
import { best, deeds, followedBy, type Glance, glanceAt, moves, type Search } from './glances.ts';
import { bestShotOf } from './promise.ts';
import type { Survey } from './survey.ts';
import { waitsFor } from './waiting.ts';

// The whole budget. It is counted in squares and steps, never in time, so that a seed repeats.
const SAFE_SQUARES = 4;
const BOLD_SQUARES = 6;
const OPENERS = 3;
const SECOND_MOVES = 2;
const SETTLED_SQUARES = 2;
const SEQUELS_KEPT = 3;

/** The few moves that deserve a look at what he could do after them. */
function shortlist(search: Search, situation: Situation): Glance[] {
  const { survey } = search;
  const { view, soldier } = situation;
  const all = moves(search, situation);
  const sure = all.filter(({ choice }) => !choice.plan.stops);
  const boldness = ({ choice, score }: Glance): number =>
    score +
    (soldier.pinned ? 0 : survey.weights.harm * bestShotOf(survey, view, choice.plan.after));
  const onto = (squares: readonly Square[]): Glance[] =>
    sure.filter(({ choice }) => includes(squares, choice.plan.after.at));
  return [
    ...new Set([
      ...best(sure, SAFE_SQUARES),
      ...leading(sure, BOLD_SQUARES, boldness),
      ...[survey.stakes.posts, ...chores(survey, situation)].flatMap((squares) =>
        best(onto(squares), 1),
      ),
      ...best(
        all.filter(({ choice }) => choice.plan.stops),
        1,
      ),
    ]),
  ];
}

function lastSteps(search: Search, situation: Situation, mayMove: boolean): Line[] {
  if (situation.turn.actions > 1) return lines(search, situation, false);
  return [...deeds(search, situation), ...(mayMove ? moves(search, situation) : [])];
}

/** A step, with each of the best few ways to go on from it. */
function continued(search: Search, situation: Situation, glance: Glance, mayMove: boolean): Line[] {
  const { choice, ending } = glance;
  const { action, plan } = choice;
  if (!isFighting(plan.after) || plan.turn.actions === 0) return [glance];
  const sequels = (after: Soldier): Line[] =>
    best(lastSteps(search, suppose(situation, { ...plan, after }), mayMove), SEQUELS_KEPT);
  const joined = (sequel: Line, worth: Appraisal): Line =>
    followedBy(search.survey, situation, glance, sequel.steps, worth);
  const asHeIs = sequels(plan.after);
  const [stuck] = asHeIs;
  if (action.purpose === 'rally' && stuck) {
    const [freed = stuck] = sequels(revised(plan.after, { pinned: false }));
    return [joined(freed, either(chanceOfRally(plan), freed, stuck))];
  }
  if (!plan.stops) return asHeIs.map((sequel) => joined(sequel, sequel));
  // After a rolled move he goes on from wherever it stops, which is nearly as good if it is near.
  const share = (1 + chanceThat(plan.stops(), ({ at }) => same(at, plan.after.at))) / 2;
  const there = endingOf(search.survey, situation.view, plan.after);
  return asHeIs.map((sequel) =>
    joined(
      sequel,
      blend([
        [1, ending],
        [share, sequel],
        [-share, there],
      ]),
    ),
  );
}

/** Turns that begin with something free, such as lying down or changing weapon. */
function prepared(search: Search, situation: Situation): Line[] {
  const { survey } = search;
  return freeSteps(survey, situation, PREPARATIONS).flatMap((choice) => {
    const effect = appraise(survey.weights, (note) => noteEffect(survey, situation, choice, note));
    return continued(search, situation, glanceAt(survey, situation, choice, effect), false);
  });
}

/** A move, and then the best of those. */
function settled(search: Search, situation: Situation, glance: Glance): Line[] {
  const { plan } = glance.choice;
  if (!isFighting(plan.after) || plan.turn.actions === 0 || plan.stops) return [];
  return best(prepared(search, suppose(situation, plan)), 1).map((sequel) =>
    followedBy(search.survey, situation, glance, sequel.steps, sequel),
  );
}

function lines(search: Search, situation: Situation, mayPrepare: boolean): Line[] {
  const { survey } = search;
  const here = deeds(search, situation);
  const unfinished = here.filter(({ choice }) => choice.plan.turn.actions > 0);
  const openers = new Set([
    ...best(unfinished, OPENERS),
    ...unfinished.filter(({ choice }) => choice.action.purpose === 'rally'),
  ]);
  const listed = shortlist(search, situation);
  const pressOn = leading(listed, SECOND_MOVES, ({ choice }) =>
    survey.errand.worthOf(choice.plan.after.at),
  );
  const moved = listed.map((glance) => {
    const isPaidFor = glance.choice.plan.turn.actions < situation.turn.actions;
    return {
      glance,
      turns: continued(search, situation, glance, isPaidFor && pressOn.includes(glance)),
    };
  });
  const likeliest = leading(moved, SETTLED_SQUARES, ({ turns }) => turns[0]?.score ?? -Infinity);
  return [
    ...here.filter((glance) => !unfinished.includes(glance)),
    ...[...openers].flatMap((glance) => continued(search, situation, glance, true)),
    ...moved.flatMap(({ turns }) => turns),
    ...(mayPrepare
      ? [
          ...prepared(search, situation),
          ...likeliest.flatMap(({ glance }) => settled(search, situation, glance)),
        ]
      : []),
  ];
}

/** The ways that he can see to play the rest of his turn, best first. */
export function linesOf(survey: Survey, situation: Situation): Line[] {
  const search = { survey, approaches: approachesOf(survey, situation) };
  const all = lines(search, situation, true);
  const waits = best(all, 1).flatMap((line) => waitsFor(survey, situation, line));
  return [...all, ...waits].sort((a, b) => b.score - a.score);
}
