import { otherSide, type Side, withSide } from '../../battle/state.ts';
import { MISSILE_ROUNDS } from '../../rulesets/quality/rules/ship-ranges.ts';
import type { Onlooker } from '../game.ts';
import type { DuelEvent, DuelEventOf } from './events.ts';
import type { Store } from './ships.ts';
import { type Duel, perSide, type Ship } from './state.ts';

const NO_ORDERS = { helm: null, fire: null } as const;

function changed(duel: Duel, side: Side, change: Partial<Ship>): Duel {
  return { ...duel, ships: withSide(duel.ships, side, { ...duel.ships[side], ...change }) };
}

function bothChanged(duel: Duel, change: (side: Side) => Partial<Ship>): Duel {
  return { ...duel, ships: perSide((side) => ({ ...duel.ships[side], ...change(side) })) };
}

function hurt(duel: Duel, side: Side, damage: number): Duel {
  return changed(duel, side, { damage: duel.ships[side].damage + damage });
}

function drawnOn(duel: Duel, side: Side, store: Store): Duel {
  const { stocks } = duel.ships[side];
  return changed(duel, side, { stocks: { ...stocks, [store]: Math.max(0, stocks[store] - 1) } });
}

/** The duel once both ships have made their burns. */
export function moved(duel: Duel, { burns, places }: Omit<DuelEventOf<'burned'>, 'type'>): Duel {
  const hasPassed = (places[1] - places[0]) * duel.bearing < 0;
  const reversed = duel.bearing === 1 ? -1 : 1;
  return bothChanged(
    { ...duel, phase: 'fire', bearing: hasPassed ? reversed : duel.bearing },
    (side) => ({ ...NO_ORDERS, isReady: false, burn: burns[side], place: places[side] }),
  );
}

function launched(duel: Duel, { side, flight }: DuelEventOf<'missileLaunched'>): Duel {
  const missile = {
    side,
    id: duel.launched,
    place: duel.ships[side].place,
    isScreened: flight === 'screened',
    fuel: MISSILE_ROUNDS,
  };
  const missiles = flight === 'wild' ? duel.missiles : [...duel.missiles, missile];
  return drawnOn({ ...duel, missiles, launched: duel.launched + 1 }, side, 'missiles');
}

function refitted(duel: Duel, { side, systems, condition }: DuelEventOf<'systemsChanged'>): Duel {
  const list = (name: 'failed' | 'mending', isOn: boolean): Ship['failed'] => [
    ...duel.ships[side][name].filter((system) => !systems.includes(system)),
    ...(isOn ? systems : []),
  ];
  return changed(duel, side, {
    failed: list('failed', condition !== 'working'),
    mending: list('mending', condition === 'mending'),
  });
}

export function apply(duel: Duel, event: DuelEvent): Duel {
  switch (event.type) {
    case 'helmOrdered':
      return changed(duel, event.secretTo, { isReady: true, helm: event.order });
    case 'fireOrdered':
      return changed(duel, event.secretTo, { isReady: true, fire: event.order });
    case 'burned':
      return moved(duel, event);
    case 'fireOpened':
      return bothChanged(duel, (side) => ({ ...NO_ORDERS, isGuarding: event.guards[side] }));
    case 'beamFired':
      return hurt(duel, otherSide(event.side), event.damage);
    case 'torpedoFired':
      return hurt(drawnOn(duel, event.side, 'torpedoes'), otherSide(event.side), event.damage);
    case 'missileLaunched':
      return launched(duel, event);
    case 'salvoLaunched':
      return drawnOn(duel, event.side, 'salvos');
    case 'missilesFlew':
      return { ...duel, missiles: event.missiles };
    case 'waveMet': {
      const missiles = duel.missiles.filter(({ id }) => !event.singles.includes(id));
      return hurt({ ...duel, missiles }, event.side, event.damage);
    }
    case 'systemsChanged':
      return refitted(duel, event);
    case 'shipLost':
      return changed(duel, event.side, { fate: event.fate });
    case 'fireCeased':
      return bothChanged({ ...duel, phase: 'helm' }, () => ({ isReady: false, isGuarding: false }));
  }
}

export function viewOf(duel: Duel, onlooker: Onlooker): Duel {
  if (onlooker === null) return duel;
  return bothChanged(duel, (side) => (side === onlooker ? {} : NO_ORDERS));
}
