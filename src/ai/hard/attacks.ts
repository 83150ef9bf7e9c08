import { expected, type Prospect } from '../../battle/prospect.ts';
import { isFighting, type Soldier } from '../../battle/state.ts';
import { summaryOf } from '../../battle/summary.ts';
import type { View } from '../../battle/view.ts';
import { findKnown } from '../../battle/view.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { includes } from '../../grid/square.ts';
import { stakeIn, weightOf } from '../normal/weights.ts';
import { actsAfter } from '../turn-order.ts';
import { type Note, one } from './appraisal.ts';
import { CRIPPLED, type Foe } from './foes.ts';
import { menacesTo, pastFriends } from './menace.ts';
import type { Survey } from './survey.ts';

/** Within this many move points of the objective, an enemy is a threat to it. */
const NEAR_GOAL = 8;
const ROUNDING = 1e-9;

/** The enemy whom a prospect is about, if he may be where it supposes. */
function foeIn({ contacts }: Survey, view: View, { soldier: id }: Prospect): Foe | undefined {
  const known = findKnown(view, id);
  return contacts.find(({ enemy }) => enemy === known);
}

/** Whether a friend who acts before an enemy does could get round his cover. */
function canBeFlanked({ reserves }: Survey, view: View, { enemy, isDue }: Foe): boolean {
  const ducked = { at: enemy.at, pinned: true };
  return reserves.some(
    ({ friend, range }) =>
      (!isDue || actsAfter(view, enemy.id, friend.id)) &&
      range.some((at) => lineOfFire(view.board, { at, pinned: false }, ducked)?.shelter === null),
  );
}

function notePin(survey: Survey, view: View, foe: Foe, pin: number, note: Note): void {
  const { enemy, isDue, isPoised, distraction } = foe;
  const { id } = enemy;
  const { posts, theirs, objective } = survey.stakes;
  if (enemy.pinned) {
    note('pinAgain', pin, id);
    return;
  }
  const holds = objective?.kind === 'hold' && includes(posts, enemy.at);
  const isWatching = isPoised || view.watches.some(({ owner }) => owner === id);
  note('firstPin', pin, id);
  note('pinOfDue', pin * one(isDue), id);
  note('pinOfDangerous', pin * distraction, id);
  note('pinOfWatcher', pin * one(isWatching), id);
  const hold = one(holds) / Math.max(1, theirs.onPost);
  note('pinOfHolder', pin * hold, id);
  note('pinOfHolderTillDusk', pin * hold * one(!isDue), id);
  note(
    'pinAtMatchPoint',
    (pin * one(theirs.toGo === 1 && includes(posts, enemy.at))) / Math.max(1, theirs.onPost),
    id,
  );
  note('pinNearGoal', pin * nearnessToGoal(survey, enemy), id);
  note('pinForFlank', pin * one(canBeFlanked(survey, view, foe)), id);
}

function nearnessToGoal({ errand, stakes }: Survey, { at }: Soldier): number {
  const { competes, share } = stakes.theirs;
  return competes ? (1 + 2 * share) * Math.max(0, 1 - errand.far(at) / NEAR_GOAL) : 0;
}

/** What an enemy stands to gain by firing back at him, which is lost if he is put down first. */
function replyOf(survey: Survey, view: View, foe: Foe, attacker: Soldier): number {
  if (foe.enemy.pinned || !isFighting(attacker)) return 0;
  const menace = menacesTo(survey, view, attacker).find((each) => each.foe === foe);
  return menace ? pastFriends(menace) : 0;
}

/** An attack on one enemy, by a soldier as it leaves him. */
export function noteAttack(
  survey: Survey,
  view: View,
  attacker: Soldier,
  prospect: Prospect,
  note: Note,
): void {
  const foe = foeIn(survey, view, prospect);
  if (!foe) return;
  const { enemy, source, certainty, strength, isDue, distraction } = foe;
  const { id } = enemy;
  const effect = expected(prospect.outcomes);
  const harm = certainty * effect.harm;
  const chanceOfLess = (left: number): number =>
    prospect.outcomes.reduce(
      (sum, outcome) => sum + (strength - outcome.harm < left ? certainty * outcome.chance : 0),
      0,
    );
  const falls = chanceOfLess(ROUNDING);
  note(source === 'seen' ? 'harm' : 'harmToMarker', harm, id);
  note('harmToWounded', harm * (1 - strength), id);
  note('harmToDangerous', harm * distraction, id);
  note('harmBeforeReply', harm * replyOf(survey, view, foe, attacker), id);
  note('harmToDue', harm * one(isDue), id);
  note('harmNearGoal', harm * nearnessToGoal(survey, enemy), id);
  note('harmToCharge', harm * one(stakeIn(view, id) > 1), id);
  if (strength < CRIPPLED) note('harmToCrippled', harm, id);
  else note('cripples', chanceOfLess(CRIPPLED) - falls, id);
  note('takeDown', falls, id);
  note('takeDownNearRout', falls * survey.stakes.theirs.brittleness, id);
  if (effect.pin > 0) notePin(survey, view, foe, certainty * effect.pin, note);
}

/** A held angle fires once, at whoever shows himself first. */
export function noteAngle(
  survey: Survey,
  view: View,
  prospects: readonly Prospect[],
  note: Note,
): void {
  const [first, ...others] = prospects
    .flatMap((prospect) => {
      const foe = foeIn(survey, view, prospect);
      return foe ? { foe, worth: foe.certainty * weightOf(expected(prospect.outcomes)) } : [];
    })
    .sort((a, b) => b.worth - a.worth);
  if (!first) return;
  const { foe, worth } = first;
  note('angleOnKnown', worth);
  note('angleOnDucked', worth * one(summaryOf(survey.ruleset, foe.enemy).stance !== 'exposed'));
  note('angleOnDue', worth * one(foe.isDue));
  note('angleOnPinned', worth * one(foe.enemy.pinned));
  note('angleOnMarker', worth * one(foe.source !== 'seen'));
  for (const other of others) note('angleOnSeveral', other.worth);
}
