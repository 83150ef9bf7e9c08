import type { Side } from '../../battle/state.ts';
import { upTo } from '../../numbers/range.ts';
import { nameOf } from '../../roster/character.ts';
import { SYSTEM_NAMES, SYSTEMS } from '../../rulesets/quality/rules/ship-damage.ts';
import type { Field, FightCommand, Prompt } from '../prompt.ts';
import { burnName, isOpening, repairable, repairSkill } from './helm.ts';
import { STORES, type Store } from './ships.ts';
import {
  BURN_IDS,
  type Duel,
  type FireOrder,
  type HelmOrder,
  rangeOf,
  type Ship,
  works,
} from './state.ts';
import { BOW_STORES, beamShot } from './weapons.ts';
import { diceText } from './words.ts';

export const STORE_RULES: Readonly<Record<Store, string>> = {
  torpedoes: 'Q31',
  missiles: 'Q33',
  salvos: 'Q34',
};

const STORE_NAMES: Readonly<Record<Store, string>> = {
  torpedoes: 'Torpedoes',
  missiles: 'Missiles',
  salvos: 'Salvos',
};

/** The first side is asked first, but neither order is opened until both are in. */
export function sideToOrder({ ships }: Duel): Side {
  return ships[0].isReady ? 1 : 0;
}

function storesAboard(ship: Ship): Store[] {
  return STORES.filter((store) => ship.stocks[store] > 0);
}

function helmFields(duel: Duel, side: Side): Field[] {
  const ship = duel.ships[side];
  const masked = storesAboard(ship).filter((store) => BOW_STORES.includes(store));
  const thrust: Field = {
    id: 'thrust',
    name: 'Thrust',
    rule: 'Q35',
    usual: 'coast',
    options: BURN_IDS.map((id) => ({
      id,
      name: burnName(duel, side, id),
      ...(isOpening(id) && masked.length > 0 && { help: `No ${masked.join(' or ')} this round` }),
    })),
  };
  const failed = repairable(ship);
  const options = failed.map((id) => ({
    id,
    name: SYSTEM_NAMES[id],
    help: nameOf(repairSkill(id)),
  }));
  const [usual] = failed;
  return usual ? [thrust, { id: 'repair', name: 'Repair', rule: 'Q35', options, usual }] : [thrust];
}

function fireFields(duel: Duel, side: Side): Field[] {
  const ship = duel.ships[side];
  const beam: Field = {
    id: 'beam',
    name: `Class ${ship.sheet.beam} beam`,
    rule: 'Q32',
    usual: beamShot(duel, side) ? 'fire' : 'guard',
    options: [
      { id: 'fire', name: 'Fire' },
      { id: 'guard', name: 'Guard', help: `+${diceText(ship.sheet.beam)} of defence` },
    ],
  };
  const stores = storesAboard(ship).map(
    (store): Field => ({
      id: store,
      name: `${STORE_NAMES[store]}, ${ship.stocks[store]} left`,
      rule: STORE_RULES[store],
      usual: '0',
      options: upTo(0, Math.min(ship.stocks[store], ship.sheet.mounts[store])).map((count) => ({
        id: String(count),
        name: count === 0 ? 'Hold' : `Launch ${count}`,
      })),
    }),
  );
  return works(ship, 'beam') ? [beam, ...stores] : stores;
}

export function prompt(duel: Duel): Prompt | null {
  if (duel.result) return null;
  const side = sideToOrder(duel);
  const asked = { side, craft: side, isSecret: true };
  if (duel.phase === 'helm')
    return {
      ...asked,
      action: 'thrust',
      title: 'Thrust orders',
      help: 'Both ships burn at once, and then fire at the new range.',
      verb: 'Give the order',
      fields: helmFields(duel, side),
    };
  return {
    ...asked,
    action: 'fire',
    title: `Fire orders at range ${rangeOf(duel)}`,
    help: 'Both ships fire at once. Missiles that arrive together share one point defence.',
    verb: 'Give the order',
    fields: fireFields(duel, side),
  };
}

export function helmOrderOf({ choices }: FightCommand): HelmOrder {
  return {
    burn: BURN_IDS.find((id) => id === choices.thrust) ?? 'coast',
    repair: SYSTEMS.find((id) => id === choices.repair) ?? null,
  };
}

export function fireOrderOf({ choices }: FightCommand): FireOrder {
  const count = (store: Store): number => Number(choices[store] ?? 0);
  return {
    guards: choices.beam === 'guard',
    torpedoes: count('torpedoes'),
    missiles: count('missiles'),
    salvos: count('salvos'),
  };
}

export function helmCommand({ burn, repair }: HelmOrder): FightCommand {
  return { action: 'thrust', choices: repair ? { thrust: burn, repair } : { thrust: burn } };
}

export function fireCommand(ship: Ship, order: FireOrder): FightCommand {
  const choices = Object.fromEntries(
    storesAboard(ship).map((store) => [store, String(order[store])]),
  );
  const beam = order.guards ? 'guard' : 'fire';
  return { action: 'fire', choices: works(ship, 'beam') ? { beam, ...choices } : choices };
}
