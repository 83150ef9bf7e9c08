import type { Refusal } from '../../battle/command.ts';
import { otherSide, type Side } from '../../battle/state.ts';
import type { Odds } from '../../dice/odds.ts';
import { chanceToHit, meanDamage } from '../damage.ts';
import type { Consequences, Contingencies, FightPlan } from '../prompt.ts';
import { repairForecast } from './forecasts.ts';
import { afterBurns, burnName, burnRefusal, legalBurns, repairable, repairTask } from './helm.ts';
import { beamOdds, chanceRepaired, orderOdds, strikeOdds, strikeOf, torpedoOdds } from './odds.ts';
import { type Burn, type Duel, type HelmOrder, rangeOf } from './state.ts';
import { allOut, mostLaunched } from './weapons.ts';
import { chanceText } from './words.ts';

const NO_SHOT = '–';

function cell(odds: Odds<number>): string {
  const chance = chanceToHit(odds);
  return chance === 0 ? NO_SHOT : `${chanceText(chance)}, ${meanDamage(odds).toFixed(1)}`;
}

const COLUMNS: readonly (readonly [string, (duel: Duel, side: Side) => Odds<number>])[] = [
  ['Beam', beamOdds],
  ['Torpedoes', (duel, side) => torpedoOdds(duel, side, mostLaunched(duel, side, 'torpedoes'))],
  ['Missiles', (duel, side) => strikeOdds(strikeOf(duel, side, allOut(duel, side), false))],
];

/** One ship's weapons after each burn that the enemy may make. Those with no shot are left out. */
function fireTable(duel: Duel, side: Side, burn: Burn, firer: Side): Contingencies[] {
  const enemy = otherSide(side);
  const cases = legalBurns(duel, enemy).map((reply) => ({
    name: burnName(duel, enemy, reply),
    after: afterBurns(duel, side, burn, reply),
  }));
  const columns = COLUMNS.filter(([, oddsIn]) =>
    cases.some(({ after }) => chanceToHit(oddsIn(after, firer)) > 0),
  );
  if (columns.length === 0 && firer === enemy) return [];
  const legend = columns.length > 0 ? 'chance to hit, mean damage' : 'nothing can hit yet';
  return [
    {
      title: `${firer === side ? 'Your' : 'Enemy'} fire this round: ${legend}`,
      rule: 'Q35',
      headings: ['Enemy burn', 'Range', ...columns.map(([heading]) => heading)],
      rows: cases.map(({ name, after }) => [
        name,
        String(rangeOf(after)),
        ...columns.map(([, oddsIn]) => cell(oddsIn(after, firer))),
      ]),
    },
  ];
}

function consequences(duel: Duel, side: Side, { burn, repair }: HelmOrder): Consequences {
  const enemy = otherSide(side);
  const isRepairing = repair !== null || repairable(duel.ships[enemy]).length > 0;
  const contingencies = [side, enemy].flatMap((firer) => fireTable(duel, side, burn, firer));
  const hasMissiles = contingencies.some(({ headings }) => headings.includes('Missiles'));
  const notes = [
    hasMissiles &&
      'The tables suppose that everything is fired and no beam guards. Missiles include salvos, and those in flight.',
    isRepairing && 'The tables take failed systems as still failed.',
  ];
  return {
    forecasts: repair ? [repairForecast(duel.ships[side], repair, burn)] : [],
    contingencies,
    notes: notes.filter((text) => text !== false).map((text) => ({ text, rule: 'Q35' })),
  };
}

function thrustBrief(duel: Duel, side: Side, burn: Burn): string {
  const after = afterBurns(duel, side, burn, 'coast');
  const [dealt, taken] = [side, otherSide(side)].map((firer) =>
    meanDamage(orderOdds(after, firer, allOut(after, firer), false)),
  );
  const range = `Range ${rangeOf(after)} if the enemy coasts`;
  return dealt || taken ? `${range}, deal ${dealt?.toFixed(1)}, take ${taken?.toFixed(1)}` : range;
}

export function planHelm(duel: Duel, side: Side, order: HelmOrder): FightPlan | Refusal {
  const { burn, repair } = order;
  return (
    burnRefusal(duel, side, burn) ?? {
      kind: burn,
      brief(field) {
        if (field !== 'repair' || !repair) return thrustBrief(duel, side, burn);
        return `${chanceText(chanceRepaired(repairTask(duel.ships[side], repair, burn)))} to repair`;
      },
      consequences: () => consequences(duel, side, order),
    }
  );
}
