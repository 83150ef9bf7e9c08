import type { Refusal } from '../../battle/command.ts';
import { otherSide, type Side } from '../../battle/state.ts';
import { chanceThat, type Odds, oddsOf } from '../../dice/odds.ts';
import { upTo } from '../../numbers/range.ts';
import { MISSILE_ROUNDS } from '../../rulesets/quality/rules/ship-ranges.ts';
import { gunnerThrow, isBotch } from '../../rulesets/quality/rules/ships-guns.ts';
import { counted } from '../../words/amounts.ts';
import { listed } from '../../words/phrases.ts';
import { chanceToHit, meanDamage } from '../damage.ts';
import type { Consequences, Contingencies, FightPlan } from '../prompt.ts';
import {
  beamForecast,
  damageBar,
  guidanceForecast,
  strikeForecast,
  torpedoForecast,
} from './forecasts.ts';
import { beamOdds, chanceGuided, orderOdds, strikeOdds, strikeOf, torpedoOdds } from './odds.ts';
import { STORES } from './ships.ts';
import { type Duel, type FireOrder, marginOf, rangeOf, type Ship } from './state.ts';
import {
  allOut,
  arrivingAtOnce,
  beamRefusal,
  beamShot,
  defenceDice,
  isThreatened,
  launchRefusal,
  legalGuards,
  roundsToCross,
} from './weapons.ts';
import { chanceText, diceText, meanText } from './words.ts';

const FIGURES = ['Any hit', 'Mean', 'Beaten'];

function figures(odds: Odds<number>, target: Ship): string[] {
  const beats = chanceThat(odds, (damage) => damage >= marginOf(target));
  return [chanceText(chanceToHit(odds)), meanDamage(odds).toFixed(1), chanceText(beats)];
}

/** What the odds suppose of the enemy's beam: that it fires, if it can. */
function isGuardSupposed(duel: Duel, side: Side): boolean {
  return allOut(duel, otherSide(side)).guards;
}

function againstGuard(duel: Duel, side: Side, order: FireOrder): Contingencies {
  return {
    title: 'All your fire this round',
    rule: 'Q35',
    headings: ['Enemy beam', ...FIGURES],
    rows: [false, true].map((guards) => [
      guards ? 'Guards' : 'Fires',
      ...figures(orderOdds(duel, side, order, guards), duel.ships[otherSide(side)]),
    ]),
  };
}

/** Only the enemy's missiles and salvos bear on the choice to guard, so its guns are taken as firing. */
function incoming(duel: Duel, side: Side, { guards }: FireOrder): Contingencies[] {
  const enemy = otherSide(side);
  const most = allOut(duel, enemy);
  if (chanceToHit(orderOdds(duel, enemy, most, guards)) === 0) return [];
  const rows = upTo(0, most.salvos).flatMap((salvos) =>
    upTo(0, arrivingAtOnce(duel, most.missiles)).map((missiles) => {
      const launches = [salvos > 0 && 'Salvo', missiles > 0 && counted(missiles, 'missile')];
      const odds = orderOdds(duel, enemy, { ...most, missiles, salvos }, guards);
      const name = listed(launches.filter((each) => each !== false)) || 'No missiles';
      return [name, ...figures(odds, duel.ships[side])];
    }),
  );
  const title = 'Against you, if its guns all fire';
  return [{ title, rule: 'Q35', headings: ['It adds', ...FIGURES], rows }];
}

function flightNote(duel: Duel, side: Side): string {
  const range = rangeOf(duel);
  const rounds = roundsToCross(range);
  const flight = (rounds - 1) * duel.ships[otherSide(side)].sheet.thrust;
  const mayEscape = rounds === MISSILE_ROUNDS && roundsToCross(range + flight) > MISSILE_ROUNDS;
  const warning = mayEscape ? ' With room to open the range, it can outrun them.' : '';
  return `New missiles arrive in round ${duel.round + rounds - 1} if the enemy coasts.${warning}`;
}

function consequences(duel: Duel, side: Side, order: FireOrder): Consequences {
  const [ship, target] = [duel.ships[side], duel.ships[otherSide(side)]];
  const isGuarded = isGuardSupposed(duel, side);
  const strike = strikeForecast(
    'Missiles arriving now',
    strikeOf(duel, side, order, isGuarded),
    target,
  );
  const isGuess = strike.length > 0 && legalGuards(duel, otherSide(side)).length > 1;
  const supposing = isGuess ? ', if its beam fires' : '';
  const parts = [
    ...(order.guards ? [] : beamForecast(duel, side)),
    ...torpedoForecast(duel, side, order.torpedoes),
    ...strike.map((each) => ({ ...each, title: each.title + supposing })),
  ];
  const whole = {
    title: `All together${supposing}`,
    ...damageBar(orderOdds(duel, side, order, isGuarded), target),
    rolls: [],
    calls: [],
  };
  const isLate = order.missiles > arrivingAtOnce(duel, order.missiles);
  const jam = chanceThat(oddsOf(gunnerThrow, ship.sheet.crew['ships-guns']), isBotch);
  const firesGuns = order.torpedoes > 0 || (!order.guards && beamShot(duel, side) !== null);
  return {
    forecasts: [
      ...(parts.length > 1 ? [whole] : []),
      ...parts,
      ...(isLate ? [guidanceForecast(ship.sheet.crew.astrogation)] : []),
    ],
    contingencies: [
      ...(isGuess ? [againstGuard(duel, side, order)] : []),
      ...incoming(duel, side, order),
    ],
    notes: [
      ...(isLate ? [{ text: flightNote(duel, side), rule: 'Q35' }] : []),
      ...(firesGuns
        ? [
            {
              text: `Two 1s jam a weapon: ${chanceText(jam)} for each of the gunner’s shots.`,
              rule: 'Q6',
            },
          ]
        : []),
    ],
  };
}

function hitText(odds: Odds<number>): string {
  return `${chanceText(chanceToHit(odds))} to hit, ${meanText(meanDamage(odds))}`;
}

function guardBrief(duel: Duel, side: Side): string {
  if (!isThreatened(duel, side)) return `${diceText(defenceDice(duel.ships[side], true))} in all`;
  const enemy = otherSide(side);
  const taken = (guards: boolean): number =>
    meanDamage(strikeOdds(strikeOf(duel, enemy, allOut(duel, enemy), guards)));
  return `Saves ${meanText(taken(false) - taken(true))} if it launches all`;
}

function brief(duel: Duel, side: Side, order: FireOrder, field: string): string {
  const ship = duel.ships[side];
  const store = STORES.find((each) => each === field);
  if (!store) return order.guards ? guardBrief(duel, side) : hitText(beamOdds(duel, side));
  if (order[store] === 0) return `Keeps ${ship.stocks[store]}`;
  if (store === 'torpedoes') return hitText(torpedoOdds(duel, side, order.torpedoes));
  if (store === 'missiles' && arrivingAtOnce(duel, order.missiles) === 0) {
    const guided = chanceGuided(ship.sheet.crew.astrogation);
    return `${chanceText(guided)} guided, due in round ${duel.round + roundsToCross(rangeOf(duel)) - 1}`;
  }
  const wave = hitText(strikeOdds(strikeOf(duel, side, order, isGuardSupposed(duel, side))));
  return `Wave: ${wave}${legalGuards(duel, otherSide(side)).length > 1 ? ' unguarded' : ''}`;
}

export function planFire(duel: Duel, side: Side, order: FireOrder): FightPlan | Refusal {
  const launched = STORES.filter((store) => order[store] > 0);
  const refusals = launched.map((store) => launchRefusal(duel, side, store));
  const beamKind = !order.guards && beamShot(duel, side) ? 'beam' : 'hold-fire';
  return (
    beamRefusal(duel, side, order.guards) ??
    refusals.find((each) => each !== null) ?? {
      kind: launched.at(-1) ?? (order.guards && isThreatened(duel, side) ? 'guard' : beamKind),
      brief: (field) => brief(duel, side, order, field),
      consequences: () => consequences(duel, side, order),
    }
  );
}
