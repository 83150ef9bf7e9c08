import type { Situation } from '../../battle/action.ts';
import { isFighting } from '../../battle/state.ts';
import { rosterEntry } from '../../battle/view.ts';
import { choicesFor } from '../choices.ts';
import { actsAfter } from '../turn-order.ts';
import { appraise, type Line, one, sumOf } from './appraisal.ts';
import { fireThisRound } from './danger.ts';
import type { Survey } from './survey.ts';

/** Putting off a turn that has no shot in it, until the enemies who have yet to act have moved. */
export function waitsFor(
  survey: Survey,
  situation: Situation,
  { steps, score, recount }: Line,
): Line[] {
  const { view, soldier } = situation;
  const isEnemy = (id: number): boolean => rosterEntry(view, id).side !== soldier.side;
  const later = view.order.filter((id) => actsAfter(view, id, soldier.id));
  // Answering one hold with another only goes round in circles.
  const isWorthIt =
    later.some((id) => isEnemy(id) && isFighting(rosterEntry(view, id))) &&
    !view.holding.some(isEnemy) &&
    !view.holding.includes(soldier.id) &&
    steps.every(({ plan }) => !plan.prospects?.length);
  return (isWorthIt ? choicesFor(survey.ruleset, situation, 'wait') : []).map((choice) => {
    const gain = appraise(survey.weights, (note) => {
      note('waiting', 1);
      note(
        'waitingOnSeen',
        one(survey.contacts.some(({ source, isDue }) => source !== 'unmet' && isDue)),
      );
      note('fireWhileWaiting', fireThisRound(survey, view, soldier));
    });
    return { steps: [choice], ...sumOf({ score, recount }, gain) };
  });
}
