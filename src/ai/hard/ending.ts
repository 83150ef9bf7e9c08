import { exitFor } from '../../battle/objectives.ts';
import { findSoldier, isFighting, revised, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { type Appraisal, appraise, type Note } from './appraisal.ts';
import { noteDanger } from './danger.ts';
import { noteFooting } from './footing.ts';
import { noteGround } from './ground.ts';
import { noteMission } from './mission.ts';
import { notePromise } from './promise.ts';
import type { Survey } from './survey.ts';

function noteEnding(survey: Survey, view: View, soldier: Soldier, note: Note): void {
  if (soldier.status !== 'aboard' && !isFighting(soldier)) {
    const { at } = findSoldier(view, soldier.id) ?? soldier;
    note('adrift', 1);
    noteMission(survey, view, revised(soldier, { at }), note);
    return;
  }
  noteMission(survey, view, soldier, note);
  if (soldier.status === 'aboard' || exitFor(view.mission, soldier)) return;
  noteDanger(survey, view, soldier, note);
  notePromise(survey, view, soldier, note);
  noteGround(survey, view, soldier, note);
  noteFooting(survey, view, soldier, note);
}

/** What it is worth to end a turn as, and where, a soldier is. */
export function endingOf(survey: Survey, view: View, soldier: Soldier): Appraisal {
  return survey.endings(view.board, soldier, () =>
    appraise(survey.weights, (note) => noteEnding(survey, view, soldier, note)),
  );
}
