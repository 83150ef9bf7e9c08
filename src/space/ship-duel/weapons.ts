import { type Refusal, refuse } from '../../battle/command.ts';
import { otherSide, type Side } from '../../battle/state.ts';
import { upTo } from '../../numbers/range.ts';
import type { Wave } from '../../rulesets/quality/rules/ship-damage.ts';
import {
  beamDiceAt,
  MISSILE_REACH,
  MISSILE_SPEED,
  SALVO_REACH,
  TORPEDO_REACH,
  torpedoTargetAt,
} from '../../rulesets/quality/rules/ship-ranges.ts';
import type { Gunner } from '../../rulesets/quality/rules/ships-guns.ts';
import { isOpening } from './helm.ts';
import { STORES, type Store } from './ships.ts';
import {
  type Duel,
  type FireOrder,
  type Missile,
  rangeOf,
  type Ship,
  screenOf,
  works,
} from './state.ts';

export { SALVO_SIZE } from '../../rulesets/quality/rules/ships-guns.ts';

const REACH: Readonly<Record<Store, number>> = {
  torpedoes: TORPEDO_REACH,
  missiles: MISSILE_REACH,
  salvos: SALVO_REACH,
};

/** The stores that leave by the bow, so not in a round when the ship has turned away. */
export const BOW_STORES: readonly Store[] = ['torpedoes', 'salvos'];

type BeamShot = Gunner & { readonly dice: number; readonly screen: number };
type TorpedoShot = Gunner & { readonly target: number };

/** The roll that a ship's beam would make now, or null when it has none. */
export function beamShot(duel: Duel, side: Side): BeamShot | null {
  const ship = duel.ships[side];
  const dice = works(ship, 'beam') ? beamDiceAt(ship.sheet.beam, rangeOf(duel)) : 0;
  const screen = screenOf(duel.ships[otherSide(side)]);
  return dice > 0 ? { ...ship.sheet.crew['ships-guns'], dice, screen } : null;
}

export function torpedoShot(duel: Duel, side: Side): TorpedoShot | null {
  const target = torpedoTargetAt(rangeOf(duel));
  return target === null ? null : { ...duel.ships[side].sheet.crew['ships-guns'], target };
}

/** Why a ship can launch none of a store this round. */
export function launchRefusal(duel: Duel, side: Side, store: Store): Refusal | null {
  const ship = duel.ships[side];
  if (ship.stocks[store] === 0) return refuse('no-ammunition', 'None is left.');
  if (!works(ship, store)) return refuse('jammed', 'The system has failed.');
  if (rangeOf(duel) > REACH[store]) return refuse('out-of-reach', `Reaches ${REACH[store]}.`);
  const isAstern = isOpening(ship.burn) && BOW_STORES.includes(store);
  return isAstern ? refuse('no-line', 'The bow is turned away.') : null;
}

export function mostLaunched(duel: Duel, side: Side, store: Store): number {
  const { stocks, sheet } = duel.ships[side];
  return launchRefusal(duel, side, store) ? 0 : Math.min(stocks[store], sheet.mounts[store]);
}

export function gapOf({ ships }: Duel, { side, place }: Pick<Missile, 'side' | 'place'>): number {
  return Math.abs(ships[otherSide(side)].place - place);
}

/** The rounds of flight that a missile needs to cross a gap, counting this one. */
export function roundsToCross(gap: number): number {
  return Math.max(1, Math.ceil(gap / MISSILE_SPEED));
}

/** A side's missiles in flight that will reach their target this round. */
export function arriving(duel: Duel, side: Side): Missile[] {
  return duel.missiles.filter((each) => each.side === side && gapOf(duel, each) <= MISSILE_SPEED);
}

export function waveOf(missiles: readonly Missile[], salvo = 0): Wave {
  const screened = missiles.filter(({ isScreened }) => isScreened).length;
  return { plain: missiles.length - screened, screened, salvo };
}

/** Those of an order's new missiles that will arrive in the round of their launch. */
export function arrivingAtOnce(duel: Duel, missiles: number): number {
  return rangeOf(duel) <= MISSILE_SPEED ? missiles : 0;
}

/** Whether any missile could reach a ship this round, whatever its enemy has ordered. */
export function isThreatened(duel: Duel, side: Side): boolean {
  const enemy = otherSide(side);
  const fresh = arrivingAtOnce(duel, mostLaunched(duel, enemy, 'missiles'));
  return arriving(duel, enemy).length + fresh + mostLaunched(duel, enemy, 'salvos') > 0;
}

/** A beam on guard adds its class to the point defence. */
export function defenceDice(ship: Ship, guards: boolean): number {
  const own = works(ship, 'defence') ? ship.sheet.defence : 0;
  return own + (guards && works(ship, 'beam') ? ship.sheet.beam : 0);
}

/** Why a ship's beam may not guard, or may not fire. One that has no shot stands guard. */
export function beamRefusal(duel: Duel, side: Side, guards: boolean): Refusal | null {
  if (!works(duel.ships[side], 'beam'))
    return guards ? refuse('jammed', 'The beam has failed.') : null;
  if (!beamShot(duel, side))
    return guards ? null : refuse('out-of-reach', 'No dice at this range.');
  const isIdle = guards && !isThreatened(duel, side);
  return isIdle ? refuse('pointless', 'No missile can arrive this round.') : null;
}

export function legalGuards(duel: Duel, side: Side): boolean[] {
  return [false, true].filter((guards) => !beamRefusal(duel, side, guards));
}

const HOLD_FIRE: FireOrder = { guards: false, torpedoes: 0, missiles: 0, salvos: 0 };

export function legalFireOrders(duel: Duel, side: Side): FireOrder[] {
  let orders = legalGuards(duel, side).map((guards) => ({ ...HOLD_FIRE, guards }));
  for (const store of STORES) {
    const counts = upTo(0, mostLaunched(duel, side, store));
    orders = orders.flatMap((order) => counts.map((count) => ({ ...order, [store]: count })));
  }
  return orders;
}

/** Everything that a ship could fire. */
export function allOut(duel: Duel, side: Side): FireOrder {
  return {
    guards: beamRefusal(duel, side, false) !== null,
    torpedoes: mostLaunched(duel, side, 'torpedoes'),
    missiles: mostLaunched(duel, side, 'missiles'),
    salvos: mostLaunched(duel, side, 'salvos'),
  };
}
