import type { Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { withinCone } from '../../grid/areas.ts';
import { hasGravity } from '../../grid/board.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { distance, includes, type Square, stepsBetween } from '../../grid/square.ts';
import { BLAST_RANGE } from '../normal/deeds.ts';
import { stakeIn } from '../normal/weights.ts';
import { type Note, one } from './appraisal.ts';
import { CRIPPLED, type Foe } from './foes.ts';
import { fireOf, type Menace, menacesTo, pastFriends } from './menace.ts';
import type { Survey } from './survey.ts';

function isUnderOurGuns({ friends }: Survey, { board }: View, at: Square): boolean {
  return friends.some(
    (friend) =>
      !friend.pinned && lineOfFire(board, friend, { at, pinned: false })?.shelter === null,
  );
}

/** The friends whom a cone at him would also catch, from where an enemy is or would move to. */
function friendsInCone(
  { friends }: Survey,
  { board }: View,
  { enemy }: Foe,
  { stand }: Menace,
  him: Soldier,
): number {
  const from = (at: Square): number =>
    lineOfFire(board, { at, pinned: false }, him)
      ? friends.filter(
          (friend) =>
            withinCone(at, him.at, friend.at) && lineOfFire(board, { at, pinned: false }, friend),
        ).length
      : 0;
  return Math.max(from(enemy.at), stand ? from(stand) : 0);
}

function noteSeen(survey: Survey, view: View, foe: Foe, menace: Menace, note: Note): void {
  const { direct, added, stand } = menace;
  const { enemy, isDue } = foe;
  if (enemy.pinned) {
    note('fireOfPinned', direct);
    note('fireOfCowed', direct * one(foe.isCowed));
    note('fireOfPinnedInOpen', direct * one(isUnderOurGuns(survey, view, enemy.at)));
    return;
  }
  note('directFire', direct);
  note('flankingFire', added);
  note('firePastFriends', pastFriends(menace));
  note('fireOfActed', fireOf(menace) * one(!isDue));
  note('fireOfCrippled', fireOf(menace) * one(foe.strength < CRIPPLED));
  if (!stand || added === 0) return;
  note('flankUnderOurGuns', added * one(isUnderOurGuns(survey, view, stand)));
  note('flankByRecoil', added * one(!hasGravity(view.board, stand)));
}

/** The harm that those who have yet to act this round could do him where he stands. */
export function fireThisRound(survey: Survey, view: View, soldier: Soldier): number {
  return menacesTo(survey, view, soldier)
    .filter(({ foe }) => foe.isDue || foe.source === 'unmet')
    .reduce((sum, menace) => sum + fireOf(menace), 0);
}

/** The fire that he would be open to, if he ended his turn as he is. */
export function noteDanger(survey: Survey, view: View, soldier: Soldier, note: Note): void {
  const { stakes, friends } = survey;
  let [total, worst, pin, grenades] = [0, 0, 0, 0];
  for (const menace of menacesTo(survey, view, soldier)) {
    const { foe } = menace;
    const { enemy, source, certainty, hasBlast, hasCone } = foe;
    if (source === 'seen') noteSeen(survey, view, foe, menace, note);
    else {
      note(source === 'lost' ? 'lostFire' : 'unmetFire', menace.direct);
      note(source === 'lost' ? 'lostFlanking' : 'unmetFlanking', menace.added);
    }
    const share = enemy.pinned || source === 'unmet' ? 0.5 : 1;
    const fire = share * fireOf(menace);
    total += fire;
    worst = Math.max(worst, fire);
    pin += share * menace.pin;
    if (hasBlast) {
      const range = distance(menace.stand ?? enemy.at, soldier.at);
      const isInLine = menace.stand !== undefined || menace.pin + menace.direct > 0;
      grenades += one(isInLine) * share * certainty * Math.max(0, 1 - range / BLAST_RANGE);
    }
    const inFile =
      hasCone && menace.pin + fire > 0 ? friendsInCone(survey, view, foe, menace, soldier) : 0;
    note('linedUpForCone', share * certainty * inFile);
    note('fireInFile', Math.sqrt(inFile) * (menace.direct + menace.added));
  }
  const isOnPost = includes(stakes.posts, soldier.at);
  const fire = (total + worst) / 2;
  note('worstFire', worst);
  note('pinningFire', Math.min(1, pin));
  note('stunningFire', Math.min(1, pin) * one(!survey.hasNerves));
  note('pinningFireOnPost', Math.min(1, pin) * one(isOnPost));
  note('inGrenadeRange', grenades);
  note(
    'bunchedForGrenade',
    grenades * friends.filter(({ at }) => stepsBetween(at, soldier.at) <= 1).length,
  );
  if (fire === 0) return;
  note('fireOnWounded', fire * (1 - survey.strength));
  note('fireOnCharge', fire * one(stakeIn(view, soldier.id) > 1));
  note('fireNearRout', fire * stakes.ours.brittleness);
  note('fireWhenAhead', fire * stakes.lead);
  note('fireWhenPressed', fire * Math.max(stakes.squeeze, stakes.theirs.share));
  note('fireOnGuard', fire * one(!stakes.ours.competes && survey.errand.aim !== 'hunt'));
  note('fireInSiege', fire * one(survey.errand.aim === 'last'));
  note('fireOnPost', fire * one(isOnPost));
  note('fireWithoutNerves', fire * one(!survey.hasNerves));
  note('fireWithoutWatches', fire * one(!survey.hasWatches));
}
