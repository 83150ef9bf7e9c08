import type { Plan, Situation } from '../../battle/action.ts';
import { type Choice, suppose } from '../../battle/check.ts';
import { expected, type Prospect } from '../../battle/prospect.ts';
import { isFighting, type Soldier, squadOf } from '../../battle/state.ts';
import { isChoking } from '../../battle/vacuum.ts';
import { rosterEntry } from '../../battle/view.ts';
import { type Board, isDark } from '../../grid/board.ts';
import { includes } from '../../grid/square.ts';
import { sumOf } from '../../numbers/sum.ts';
import { readiness } from '../choices.ts';
import { postsOf } from '../posts.ts';
import type { Reading } from './reading.ts';
import { boardingWorth, leavingWorth } from './vehicles.ts';
import { stakeIn, WEIGHTS } from './weights.ts';

export function prospectWorth(
  { contacts }: Reading,
  { view, soldier }: Situation,
  prospect: Prospect,
): number {
  const { harm, pin, progress } = expected(prospect.outcomes);
  if (rosterEntry(view, prospect.soldier).side === soldier.side) {
    const isDown = !isFighting(rosterEntry(view, prospect.soldier));
    return (
      WEIGHTS.progress * progress -
      harm * (isDown ? WEIGHTS.mercy : WEIGHTS.friend) -
      WEIGHTS.relief * pin
    );
  }
  const contact = contacts.find(({ enemy }) => enemy.id === prospect.soldier);
  if (!contact) return harm;
  const { enemy, certainty, tempo, strength } = contact;
  const isOnPost = view.mission.objectives.some((objective) =>
    includes(postsOf(view.board, objective), enemy.at),
  );
  const isWatching = view.watches.some(({ owner }) => owner === enemy.id);
  const firstPin =
    WEIGHTS.pin * tempo * (isWatching ? 1.5 : 1) + (isOnPost ? WEIGHTS.pinHolder : 0);
  const frailty = harm > 0 ? 1 - strength : 0;
  return (
    certainty *
    (harm * stakeIn(view, enemy.id) * (1 + WEIGHTS.finishing * frailty) +
      pin * (enemy.pinned ? WEIGHTS.pinAgain : firstPin))
  );
}

/** A switch is worth whom it leaves without air or shows up, less the same to his own side. */
function switchWorth(
  { contacts }: Reading,
  { view, soldier }: Situation,
  { board = view.board }: Plan,
): number {
  const plight = (on: Board, each: Soldier): number =>
    (isChoking(on, each) ? WEIGHTS.choking : 0) - (isDark(on, each.at) ? WEIGHTS.inTheDark : 0);
  const worsening = (each: Soldier): number => plight(board, each) - plight(view.board, each);
  const theirs = contacts.reduce(
    (sum, { enemy, certainty }) => sum + certainty * worsening(enemy),
    0,
  );
  const ours = sumOf(squadOf(view, soldier.side), worsening);
  return theirs - WEIGHTS.friend * ours;
}

/** What an action is expected to bring about, apart from where it leaves him. */
export function effectWorth(
  reading: Reading,
  situation: Situation,
  { action, command, plan }: Choice,
): number {
  const { prospects = [] } = plan;
  const worths = prospects.map((prospect) => prospectWorth(reading, situation, prospect));
  const sum = worths.reduce((total, worth) => total + worth, 0);
  switch (action.purpose) {
    case 'aim':
      return WEIGHTS.aimed * sum;
    case 'watch':
      return WEIGHTS.watched * Math.max(0, ...worths);
    case 'cone':
      return (
        sum +
        WEIGHTS.raked * prospects.filter(({ outcomes }) => expected(outcomes).harm === 0).length -
        WEIGHTS.coneCost
      );
    case 'blast':
      return sum - WEIGHTS.blastCost;
    case 'reload': {
      const before = readiness(reading.ruleset, situation);
      const gain = readiness(reading.ruleset, suppose(situation, plan)) - before;
      return WEIGHTS.loaded * Math.max(gain, before === 0 ? 1 : 0.05);
    }
    case 'swap':
      return (
        WEIGHTS.inHand *
        (readiness(reading.ruleset, suppose(situation, plan)) -
          readiness(reading.ruleset, situation))
      );
    case 'stance':
      // Digging in pays off against enemies yet to be seen, and is better than doing nothing.
      if (plan.turn.actions < situation.turn.actions) return 2 * WEIGHTS.effort;
      return reading.ruleset.summary(plan.after).stance === 'prone' ? -WEIGHTS.lyingDown : 0;
    case 'switch':
      return (
        expected(prospects[0]?.outcomes ?? []).progress * switchWorth(reading, situation, plan)
      );
    case 'board':
      return boardingWorth(reading, situation, command);
    case 'leave':
      return leavingWorth(reading, situation, command);
    default:
      return sum;
  }
}
