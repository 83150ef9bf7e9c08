import { BOTH_SIDES, otherSide, type PerSide, type Side } from '../../battle/state.ts';
import type { FightCommand } from '../prompt.ts';
import { attemptRepair, takeStock } from './damage-control.ts';
import { type DuelUmpire, exchangeFire } from './exchange.ts';
import { burnName, legalHelmOrders, placesAfter } from './helm.ts';
import { fireOrderOf, helmOrderOf, sideToOrder } from './orders.ts';
import {
  type FireOrder,
  type HelmOrder,
  marginOf,
  perSide,
  quartersLost,
  rangeOf,
} from './state.ts';
import { legalFireOrders } from './weapons.ts';

function manoeuvre(umpire: DuelUmpire, orders: PerSide<HelmOrder>): void {
  const before = umpire.state();
  const burns = perSide((side) => orders[side].burn);
  umpire.emit({ type: 'burned', burns, places: placesAfter(before, burns) });
  for (const side of BOTH_SIDES)
    umpire.note(
      side,
      burnName(before, side, burns[side]).toLowerCase().replace(/^\w+/, '$&s'),
      'Q35',
    );
  const after = umpire.state();
  const passing = after.bearing === before.bearing ? 'The' : 'The ships pass, and the';
  umpire.note(null, `${passing} range is ${rangeOf(after)}`, 'Q35');
  for (const side of BOTH_SIDES) {
    const { repair } = orders[side];
    if (repair) attemptRepair(umpire, side, repair);
  }
}

function endIfBeaten(umpire: DuelUmpire): boolean {
  const { ships } = umpire.state();
  const beaten = BOTH_SIDES.filter((side) => marginOf(ships[side]) === 0);
  const [loser] = beaten;
  if (loser === undefined) return false;
  const sentences = beaten.map((side) => {
    const { name, damage, sheet } = ships[side];
    const isDestroyed = damage >= sheet.hull;
    umpire.emit({ type: 'shipLost', side, fate: isDestroyed ? 'destroyed' : 'beaten' });
    return `${name} ${isDestroyed ? 'is destroyed' : 'is too badly hurt to fight on'}.`;
  });
  const winner = beaten.length === 1 ? otherSide(loser) : null;
  umpire.end({ winner, reason: 'objective' }, sentences.join(' '));
  return true;
}

function endOnTime(umpire: DuelUmpire): void {
  const { ships } = umpire.state();
  const lead = marginOf(ships[0]) * ships[1].limit - marginOf(ships[1]) * ships[0].limit;
  const leader: Side = lead > 0 ? 0 : 1;
  const verdict = lead === 0 ? 'neither is' : `${ships[leader].name} is`;
  umpire.end(
    { winner: lead === 0 ? null : leader, reason: 'limit' },
    `Time is up, and ${verdict} the less hurt for its size.`,
  );
}

function fight(umpire: DuelUmpire, orders: PerSide<FireOrder>): void {
  const { ships, round, roundLimit } = umpire.state();
  const jammed = exchangeFire(umpire, orders);
  if (endIfBeaten(umpire)) return;
  for (const side of BOTH_SIDES) takeStock(umpire, side, jammed[side], quartersLost(ships[side]));
  umpire.emit({ type: 'fireCeased' });
  if (round >= roundLimit) endOnTime(umpire);
  else umpire.emit({ type: 'roundBegan', round: round + 1 });
}

/** Gives a ship's order for it, where it has only one. */
function orderIfForced(umpire: DuelUmpire, side: Side): void {
  const duel = umpire.state();
  if (duel.ships[side].isReady) return;
  if (duel.phase === 'helm') {
    const [order, other] = legalHelmOrders(duel, side);
    if (order && !other) umpire.emit({ type: 'helmOrdered', secretTo: side, order });
  } else {
    const [order, other] = legalFireOrders(duel, side);
    if (order && !other) umpire.emit({ type: 'fireOrdered', secretTo: side, order });
  }
}

function playOn(umpire: DuelUmpire): void {
  while (!umpire.state().result) {
    for (const side of BOTH_SIDES) orderIfForced(umpire, side);
    const [first, second] = umpire.state().ships;
    if (first.helm && second.helm) manoeuvre(umpire, [first.helm, second.helm]);
    else if (first.fire && second.fire) fight(umpire, [first.fire, second.fire]);
    else return;
  }
}

export function open(umpire: DuelUmpire): void {
  umpire.emit({ type: 'roundBegan', round: 1 });
  playOn(umpire);
}

export function perform(umpire: DuelUmpire, command: FightCommand): void {
  const duel = umpire.state();
  const secretTo = sideToOrder(duel);
  umpire.emit(
    duel.phase === 'helm'
      ? { type: 'helmOrdered', secretTo, order: helmOrderOf(command) }
      : { type: 'fireOrdered', secretTo, order: fireOrderOf(command) },
  );
  playOn(umpire);
}
