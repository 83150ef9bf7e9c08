import type { Objective } from '../../battle/mission.ts';
import { isWayOutFor } from '../../battle/objectives.ts';
import { isVehicle, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { type Note, one } from './appraisal.ts';
import type { Survey } from './survey.ts';
import type { Term } from './terms.ts';

/** Beyond this many move points there is no way to the goal. */
const FARTHEST = 200;
const LEASH = 5;
const POSTS_WATCHED = 4;

function pullOf({ stakes: { ours, theirs }, errand }: Survey, soldier: Soldier): Term {
  if (typeof errand.aim === 'string') return 'pullOfHunt';
  if (!ours.competes) return 'pullToGuard';
  if (isWayOutFor(errand.aim, soldier)) return 'pullToExit';
  if (!theirs.competes) return 'pullToAssault';
  return errand.aim.kind === 'console' ? 'pullToSharedConsole' : 'pullToSharedGround';
}

function notePulls(survey: Survey, view: View, soldier: Soldier, far: number, note: Note): void {
  const { errand, stakes, contacts } = survey;
  const { objective, ours, theirs } = stakes;
  const pull = -far / 10;
  note(pullOf(survey, soldier), pull);
  note('pullOfDeadline', pull * stakes.squeeze);
  if (objective && !ours.competes) note('pullOfLeash', -Math.max(0, far - LEASH) / 10);
  else {
    note('pullWithoutNerves', pull * one(!survey.hasNerves));
    note('pullWithoutWatches', pull * one(!survey.hasWatches));
    note('pullOfQuiet', pull * stakes.quiet);
    note('pullWhenAhead', pull * stakes.lead);
    note('pullBeforeContact', pull * one(contacts.every(({ source }) => source === 'unmet')));
  }
  if (!objective) return;
  note('pullOfAlarm', pull * theirs.share);
  note('pullOfScent', pull * ours.share);
  note('pullOfCharge', pull * one(objective.kind === 'rescue' && objective.soldier === soldier.id));
  if (!theirs.competes) return;
  const rivals = contacts.filter(
    ({ source, enemy }) =>
      source !== 'unmet' && (objective.kind !== 'rescue' || objective.soldier === enemy.id),
  );
  const nearest = Math.min(...rivals.map(({ enemy }) => errand.far(enemy.at)));
  note('pullWhenOutrun', -Math.max(0, far - nearest) / 10);
  const overlook = overlookOf(survey, view, soldier);
  note('overlooking', overlook);
  note('overlookingAtAlarm', overlook * Math.max(theirs.share, one(nearest <= LEASH) / 2));
}

/** From 0 to 1: how well he could fire on anyone at the objective. */
function overlookOf({ stakes: { posts } }: Survey, { board }: View, soldier: Soldier): number {
  const stride = Math.ceil(posts.length / POSTS_WATCHED);
  const watched = posts.filter((_, place) => place % stride === 0);
  return watched.reduce((sum, at) => {
    const line = lineOfFire(board, soldier, { at, pinned: false });
    return sum + (line ? (line.shelter ? 0.5 : 1) / watched.length : 0);
  }, 0);
}

function notePost({ stakes }: Survey, objective: Objective, soldier: Soldier, note: Note): void {
  const { ours, theirs } = stakes;
  if (isWayOutFor(objective, soldier)) {
    note('leavingToWin', one(ours.toGo === 1));
  } else if (objective.kind !== 'hold') {
    if (!ours.competes) note('blockingPost', 1);
    else note('atConsole', one(objective.kind === 'console'));
  } else if (soldier.pinned) return;
  else if (ours.onPost > 0) note('secondOnPost', 1 / ours.onPost);
  else {
    note(theirs.onPost > 0 ? 'contesting' : 'holding', 1);
    note('denyingWin', one(theirs.toGo === 1) * (theirs.onPost > 0 ? 1 : 0.5));
    note('takingWin', one(ours.toGo === 1) * (theirs.onPost > 0 ? 0.5 : 1));
  }
}

/** What a square does for the mission. */
export function noteMission(survey: Survey, view: View, soldier: Soldier, note: Note): void {
  const { errand, stakes, ruleset } = survey;
  note('errand', errand.worthOf(soldier.at));
  if (errand.aim === 'air' || errand.aim === 'last') return;
  const far = Math.min(FARTHEST, errand.far(soldier.at));
  notePulls(survey, view, soldier, far, note);
  if (!stakes.objective || isVehicle(soldier)) return;
  const inReach = one(far <= ruleset.freshTurn(soldier).movePoints);
  note('inReachAtAlarm', inReach * stakes.theirs.share);
  if (far === 0) notePost(survey, stakes.objective, soldier, note);
}
