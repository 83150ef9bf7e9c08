import { otherSide, type Side } from '../../battle/state.ts';
import { chanceThat, mapOdds, type Odds, oddsOf } from '../../dice/odds.ts';
import { remembering } from '../../memo/by-key.ts';
import { lasting } from '../../memo/lasting.ts';
import { pointDefence, type Wave, warheads } from '../../rulesets/quality/rules/ship-damage.ts';
import {
  beam,
  type Gunner,
  salvo,
  shipMissile,
  torpedo,
} from '../../rulesets/quality/rules/ships-guns.ts';
import { successesOf, type TaskInput, task } from '../../rulesets/quality/rules/task.ts';
import { certain, followed, summed } from '../damage.ts';
import type { Duel, FireOrder } from './state.ts';
import { arriving, arrivingAtOnce, beamShot, defenceDice, torpedoShot, waveOf } from './weapons.ts';

export function chanceGuided(astrogation: Gunner): number {
  return chanceThat(oddsOf(shipMissile, astrogation), (flight) => flight !== 'wild');
}

export function chanceRepaired(input: TaskInput): number {
  return chanceThat(oddsOf(task, input), (result) => successesOf(result) > 0);
}

/** The missiles that will arrive together, before any of the new ones is rolled for. */
export interface Strike {
  /** Those already under guidance. */
  readonly flying: Wave;
  readonly missiles: number;
  readonly salvos: number;
  readonly astrogation: Gunner;
  /** The point defence that meets them. */
  readonly dice: number;
}

function wavesOf({ flying, missiles, salvos, astrogation }: Strike): Odds<Wave> {
  let waves = certain(flying);
  for (let count = 0; count < missiles; count++)
    waves = followed(waves, (wave) =>
      mapOdds(oddsOf(shipMissile, astrogation), (flight) => ({
        ...wave,
        plain: wave.plain + Number(flight === 'normal'),
        screened: wave.screened + Number(flight === 'screened'),
      })),
    );
  if (salvos === 0) return waves;
  return followed(waves, (wave) =>
    mapOdds(oddsOf(salvo, astrogation), (onTarget) => ({ ...wave, salvo: onTarget })),
  );
}

const strikes = lasting(remembering<Odds<number>>());

/** The damage of a strike: guidance, then point defence, then warheads. */
export function strikeOdds(strike: Strike): Odds<number> {
  const { flying, missiles, salvos, astrogation, dice } = strike;
  const key = `${flying.plain} ${flying.screened} ${missiles} ${salvos} ${astrogation.quality} ${astrogation.skill} ${dice}`;
  return strikes(key, () => {
    const leaks = followed(wavesOf(strike), (wave) => oddsOf(pointDefence, { ...wave, dice }));
    return followed(leaks, (leak) => oddsOf(warheads, leak));
  });
}

/** What an order sends against the enemy this round, given what the enemy's beam does. */
export function strikeOf(duel: Duel, side: Side, order: FireOrder, isGuarded: boolean): Strike {
  return {
    flying: waveOf(arriving(duel, side)),
    missiles: arrivingAtOnce(duel, order.missiles),
    salvos: order.salvos,
    astrogation: duel.ships[side].sheet.crew.astrogation,
    dice: defenceDice(duel.ships[otherSide(side)], isGuarded),
  };
}

export function beamOdds(duel: Duel, side: Side): Odds<number> {
  const shot = beamShot(duel, side);
  return shot ? oddsOf(beam, shot) : certain(0);
}

export function torpedoOdds(duel: Duel, side: Side, count: number): Odds<number> {
  const shot = torpedoShot(duel, side);
  return summed(shot ? Array.from({ length: count }, () => oddsOf(torpedo, shot)) : []);
}

/** All the damage that an order deals this round. */
export function orderOdds(
  duel: Duel,
  side: Side,
  order: FireOrder,
  isGuarded: boolean,
): Odds<number> {
  return summed([
    order.guards ? certain(0) : beamOdds(duel, side),
    torpedoOdds(duel, side, order.torpedoes),
    strikeOdds(strikeOf(duel, side, order, isGuarded)),
  ]);
}
