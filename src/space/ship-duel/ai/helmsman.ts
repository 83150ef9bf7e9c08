import { otherSide, type Side, withSide } from '../../../battle/state.ts';
import { chanceThat, oddsOf } from '../../../dice/odds.ts';
import type { System } from '../../../rulesets/quality/rules/ship-damage.ts';
import { successesOf, task } from '../../../rulesets/quality/rules/task.ts';
import { BURNS, legalBurns, repairable, repairTask } from '../helm.ts';
import { type Burn, type Duel, type HelmOrder, perSide } from '../state.ts';
import { type Game, roughValue } from './matrix.ts';
import { type Outlook, outlookOf, projections, T } from './projection.ts';

/** A system that seems of no use may yet be needed. */
const LEAST_REPAIR_WORTH = 0.005;

/** What each failed system would be worth if it were back by the next round, and not left for later. */
function repairWorths(outlook: Outlook, side: Side, ranges: readonly number[]): [System, number][] {
  return repairable(outlook.duel.ships[side]).map((system) => {
    const worthAfter = (rounds: number): number => {
      const waits = withSide(outlook.waits, side, { ...outlook.waits[side], [system]: rounds });
      return roughValue(projections({ ...outlook, waits }, side, ranges));
    };
    return [
      system,
      Math.max(LEAST_REPAIR_WORTH, worthAfter(system === 'drive' ? 1 : 0) - worthAfter(T.back)),
    ];
  });
}

/** A side's burns, each with its best repair, against each burn of the enemy's. */
export function helmGame(duel: Duel, side: Side, ranges: readonly number[]): Game<HelmOrder> {
  const outlook = outlookOf(duel);
  const repairs = repairWorths(outlook, side, ranges);
  const bestRepair = (burn: Burn): { repair: System | null; gain: number } => {
    const gains = repairs.map(([repair, worth]) => {
      const odds = oddsOf(task, repairTask(duel.ships[side], repair, burn));
      return { repair, gain: worth * chanceThat(odds, (result) => successesOf(result) > 0) };
    });
    return gains.toSorted((a, b) => b.gain - a.gain)[0] ?? { repair: null, gain: 0 };
  };
  const choices = legalBurns(duel, side).map((burn) => ({ burn, ...bestRepair(burn) }));
  const replies = legalBurns(duel, otherSide(side));
  return {
    orders: choices.map(({ burn, repair }) => ({ burn, repair })),
    payoffs: choices.map(({ burn, gain }) =>
      replies.map((reply) => {
        const moves = perSide(
          (each) => BURNS[each === side ? burn : reply].share * duel.ships[each].sheet.thrust,
        );
        return (
          roughValue(projections(outlook, side, ranges, moves)) + gain + T.eager * BURNS[burn].share
        );
      }),
    ),
  };
}
