import { otherSide, type Side, withSide } from '../../../battle/state.ts';
import type { System } from '../../../rulesets/quality/rules/ship-damage.ts';
import { beamDiceAt } from '../../../rulesets/quality/rules/ship-ranges.ts';
import { BURNS, legalBurns, repairable, repairTask } from '../helm.ts';
import { chanceRepaired } from '../odds.ts';
import { type Burn, type Duel, type HelmOrder, rangeOf } from '../state.ts';
import { expecting, type Game, roughValue } from './matrix.ts';
import { modelsOf, REPAIR_ROUNDS } from './model.ts';
import { type Doctrine, type Outlook, type Pair, projections } from './projection.ts';

/** A system that seems of no use may yet be needed. */
const LEAST_REPAIR_WORTH = 0.005;

function worthOf(outlook: Outlook, doctrine: Doctrine, opening?: Pair): number {
  return roughValue(expecting(projections(outlook, doctrine, opening), doctrine.hope));
}

/** What it is worth to have each failed system back first, and not left for later. */
function repairWorths(outlook: Outlook, doctrine: Doctrine): [System, number][] {
  const { side, models } = outlook;
  const own = models[side];
  return repairable(own.ship).map((system) => {
    const worthAfter = (rounds: number): number => {
      const mended = { ...own, wait: { ...own.wait, [system]: rounds } };
      return worthOf({ ...outlook, models: withSide(models, side, mended) }, doctrine);
    };
    const gain = worthAfter(system === 'drive' ? 1 : 0) - worthAfter(REPAIR_ROUNDS);
    return [system, Math.max(LEAST_REPAIR_WORTH, gain)];
  });
}

/** A side's burns, each with its best repair, against each burn of the enemy's. */
export function helmGame(duel: Duel, side: Side, doctrine: Doctrine): Game<HelmOrder> {
  const [ship, enemy] = [duel.ships[side], duel.ships[otherSide(side)]];
  const outlook = { duel, side, models: modelsOf(duel) };
  const repairs = repairWorths(outlook, doctrine);
  const bestRepair = (burn: Burn): { repair: System | null; gain: number } => {
    const gains = repairs.map(([repair, worth]) => ({
      repair,
      gain: worth * chanceRepaired(repairTask(ship, repair, burn)),
    }));
    return gains.toSorted((a, b) => b.gain - a.gain)[0] ?? { repair: null, gain: 0 };
  };
  const choices = legalBurns(duel, side).map((burn) => ({ burn, ...bestRepair(burn) }));
  const replies = legalBurns(duel, otherSide(side)).map(
    (burn) => BURNS[burn].share * enemy.sheet.thrust,
  );
  const eagerness = beamDiceAt(ship.sheet.beam, rangeOf(duel)) === 0 ? doctrine.eagerness : 0;
  return {
    orders: choices.map(({ burn, repair }) => ({ burn, repair })),
    payoffs: choices.map(({ burn, gain }) => {
      const { share } = BURNS[burn];
      return replies.map(
        (reply) =>
          worthOf(outlook, doctrine, [share * ship.sheet.thrust, reply]) + gain + eagerness * share,
      );
    }),
  };
}
