import { BOTH_SIDES, otherSide, type Side } from '../../battle/state.ts';
import { percent } from '../../dice/percent.ts';
import { sumOf } from '../../numbers/sum.ts';
import { type Craft, type Dogfight, isFlying, isStation, type Referee } from './state.ts';

/** Ends the fight if this craft's loss decides it. */
export function judgeLoss(referee: Referee, lost: Craft): void {
  const winner = otherSide(lost.side);
  if (isStation(lost))
    referee.end(
      { winner, reason: 'objective' },
      `${lost.name} is wrecked, with its message unsent.`,
    );
  else if (!referee.state().craft.some((each) => each.side === lost.side && isFlying(each)))
    referee.end(
      { winner, reason: 'rout' },
      `${lost.name} is shot down, and that side has no one left.`,
    );
}

function hullShare({ craft }: Dogfight, side: Side): number {
  const own = craft.filter((each) => each.side === side);
  return sumOf(own, ({ hull }) => hull) / sumOf(own, ({ sheet }) => sheet.hull);
}

/** Ends the fight if the message is out, or the mission clock has run down (U30). */
export function judgeRound(referee: Referee): void {
  const state = referee.state();
  const sender = state.craft.find((each) => isStation(each) && each.sent >= each.sheet.message);
  if (sender) {
    referee.end(
      { winner: sender.side, reason: 'objective' },
      `${sender.name} has sent its message.`,
    );
  } else if (state.round >= state.roundLimit) {
    const [first = 0, second = 0] = BOTH_SIDES.map((side) => hullShare(state, side));
    const leader = first > second ? 0 : 1;
    referee.end(
      { winner: first === second ? null : leader, reason: 'limit' },
      `The mission clock runs out, with ${percent(first)}% of one side’s hull left and ${percent(second)}% of the other’s.`,
    );
  }
}
