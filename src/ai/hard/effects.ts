import type { Situation } from '../../battle/action.ts';
import { type Choice, isOpen } from '../../battle/check.ts';
import { expected, type Prospect } from '../../battle/prospect.ts';
import { isFighting } from '../../battle/state.ts';
import { summaryOf } from '../../battle/summary.ts';
import { rosterEntry } from '../../battle/view.ts';
import { readiness } from '../choices.ts';
import { effectWorth } from '../normal/effects.ts';
import { stakeIn, weightOf } from '../normal/weights.ts';
import { type Note, one } from './appraisal.ts';
import { noteAngle, noteAttack } from './attacks.ts';
import { isArmedFor } from './foes.ts';
import type { Survey } from './survey.ts';

function noteHelp(
  { stakes }: Survey,
  { view, soldier }: Situation,
  prospect: Prospect,
  note: Note,
): void {
  const { harm, pin, progress } = expected(prospect.outcomes);
  const id = prospect.soldier;
  if (harm > 0 && isFighting(rosterEntry(view, id)))
    note('friendlyFire', harm * stakeIn(view, id), id);
  else if (harm !== 0) note('firstAid', -harm, id);
  if (id === soldier.id) note('relief', -pin);
  else note('reliefOfFriend', -pin, id);
  note('progress', progress);
  note('progressInRace', progress * one(stakes.theirs.competes));
  note('progressAtDeadline', progress * stakes.squeeze);
  note('progressNearEnd', progress / stakes.ours.toGo);
}

/** A cone takes so many rounds that it may cost him his next turn, or his gun for good. */
function noteAmmunition({ ruleset }: Survey, after: Situation, note: Note): void {
  if (readiness(ruleset, after) > 0) return;
  note(isArmedFor(ruleset, after.view, after.soldier, 'reload') ? 'emptiesGun' : 'runsDry', 1);
}

/** What a step is expected to bring about, apart from where it leaves him. */
export function noteEffect(survey: Survey, situation: Situation, choice: Choice, note: Note): void {
  const { view, soldier, turn } = situation;
  const { action, plan } = choice;
  const { prospects = [] } = plan;
  if (action.purpose !== 'pass') note('effort', 1);
  switch (action.purpose) {
    case 'aim':
      for (const { outcomes } of prospects) note('aimed', weightOf(expected(outcomes)));
      return;
    case 'watch':
      noteAngle(survey, view, prospects, note);
      return;
    case 'reload':
      note('reload', effectWorth(survey, situation, choice));
      return;
    case 'stance':
      if (plan.turn.actions < turn.actions) note('digIn', 1);
      else note('prone', one(summaryOf(survey.ruleset, plan.after).stance === 'prone'));
      return;
    case 'swap':
    case 'switch':
    case 'board':
    case 'leave':
      note('chore', effectWorth(survey, situation, choice));
      return;
    case 'cone':
      note('cone', 1);
      note('lastCone', one(!isOpen(action, { view, soldier: plan.after, turn })));
      noteAmmunition(survey, { view, soldier: plan.after, turn }, note);
      note(
        'coneOnDucked',
        prospects.filter(({ outcomes }) => expected(outcomes).harm === 0).length,
      );
      break;
    case 'blast':
      note('blast', 1);
      break;
    default:
  }
  for (const prospect of prospects) {
    if (rosterEntry(view, prospect.soldier).side === soldier.side)
      noteHelp(survey, situation, prospect, note);
    else noteAttack(survey, view, plan.after, prospect, note);
  }
}
