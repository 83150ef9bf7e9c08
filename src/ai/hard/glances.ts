import type { Situation } from '../../battle/action.ts';
import type { Choice } from '../../battle/check.ts';
import { afterFlight } from '../../battle/flight.ts';
import type { Soldier } from '../../battle/state.ts';
import { choicesFor } from '../choices.ts';
import { deedsOf } from '../normal/deeds.ts';
import { chanceOf, dashes } from '../normal/moves.ts';
import { leading } from '../ranking.ts';
import { ambushesOf } from './ambush.ts';
import { type Appraisal, appraise, blend, either, type Line, one, sumOf } from './appraisal.ts';
import { type Approach, openingsOf } from './approaches.ts';
import { blastsBetween } from './blasts.ts';
import { discoveryOf } from './discovery.ts';
import { noteEffect } from './effects.ts';
import { endingOf } from './ending.ts';
import { riskOfDrifting } from './footing.ts';
import type { Survey } from './survey.ts';
import { tollOf } from './toll.ts';

/** A step: what it brings about, and what the turn is worth if it ends there. */
export interface Glance extends Line {
  readonly choice: Choice;
  readonly effect: Appraisal;
  readonly ending: Appraisal;
  /** The chance that fire on the way ends his plans there. */
  readonly halts: number;
}

export interface Search {
  readonly survey: Survey;
  readonly approaches: readonly Approach[];
}

/** The chance that a held angle is set off, and throws him back. */
const SET_OFF = 0.6;

export function best<Item extends Appraisal>(items: readonly Item[], count: number): Item[] {
  return leading(items, count, ({ score }) => score);
}

/** What a step and its sequel are worth, allowing for any roll that may cost him the step. */
function gatedBy(
  survey: Survey,
  { view, soldier }: Situation,
  { plan }: Choice,
  worth: Appraisal,
): Appraisal {
  return plan.gates ? either(chanceOf(plan), worth, endingOf(survey, view, soldier)) : worth;
}

/** A step, and the rest of a turn that is worth so much. */
export function followedBy(
  survey: Survey,
  situation: Situation,
  { choice, effect, ending, halts }: Glance,
  rest: readonly Choice[],
  worth: Appraisal,
): Line {
  const sequel = either(1 - halts, worth, ending);
  const { score, recount } = gatedBy(survey, situation, choice, sumOf(effect, sequel));
  return { steps: [choice, ...rest], score, recount };
}

export function glanceAt(
  survey: Survey,
  situation: Situation,
  choice: Choice,
  gain: Appraisal,
): Glance {
  const { plan } = choice;
  const toll = tollOf(survey, situation, plan);
  const effect = sumOf(gain, toll);
  const endingAs = (him: Soldier): Appraisal => endingOf(survey, situation.view, him);
  const ending = plan.stops
    ? blend(plan.stops().map(({ chance, outcome }) => [chance, endingAs(outcome)]))
    : endingAs(plan.after);
  const { score, recount } = gatedBy(survey, situation, choice, sumOf(effect, ending));
  return { steps: [choice], score, recount, choice, effect, ending, halts: toll.halts };
}

export function deeds({ survey, approaches }: Search, situation: Situation): Glance[] {
  const { ruleset, weights } = survey;
  const canWatch = !situation.soldier.pinned && survey.hasWatches;
  const openings = canWatch ? openingsOf(survey, approaches, situation) : [];
  const ambushes = ambushesOf(survey, situation, openings);
  const choices = [
    ...deedsOf(survey, situation),
    ...ambushes.choices,
    ...blastsBetween(survey, situation),
  ];
  return choices.map((choice) => {
    const { action, plan } = choice;
    const recoil = action.purpose === 'watch' && plan.kick?.flight;
    const effect = appraise(weights, (note) => {
      noteEffect(survey, situation, choice, note);
      ambushes.note(choice, note);
      if (!recoil) return;
      note(
        'adrift',
        SET_OFF * riskOfDrifting(situation.view, afterFlight(ruleset, plan.after, recoil)),
      );
      note('angleUnbraced', one(recoil.end === 'floating'));
    });
    return glanceAt(survey, situation, choice, effect);
  });
}

export function moves({ survey }: Search, situation: Situation): Glance[] {
  const { soldier, turn } = situation;
  const glance = (choice: Choice): Glance =>
    glanceAt(
      survey,
      situation,
      choice,
      appraise(survey.weights, (note) => {
        note('effort', 1);
        note('secondThoughts', one(soldier.moved && choice.plan.turn.actions === turn.actions));
        if (choice.plan.turn.actions > 0 && !choice.plan.stops)
          note('discovery', discoveryOf(survey, situation.view, choice.plan.after));
      }),
    );
  const sure = choicesFor(survey.ruleset, situation, 'move').map(glance);
  const havens = best(sure, 2).map(({ choice }) => choice.plan.after.at);
  return [...sure, ...dashes(survey, situation, havens).map(glance)];
}
