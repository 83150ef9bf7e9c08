import { listModifiers, modifiers, signed } from '../../../dice/modifier.ts';
import type { Field } from '../../prompt.ts';
import type { Orders } from '../events.ts';
import { ordersHelp, ordersPlan } from '../forecasts/orders.ts';
import { ordersRefusal } from '../orders.ts';
import { type Craft, type Dogfight, enemiesOf, quarryOf, under } from '../state.ts';
import {
  AFTERBURNER,
  STANCE_IDS,
  STANCES,
  type Stance,
  THROTTLE_IDS,
  THROTTLES,
  type Throttle,
} from '../tables.ts';
import { type Choices, type Decision, targetFields } from './decision.ts';

function throttleHelp(throttle: Throttle): string {
  const { piloting, gunnery, initiative, missiles } = THROTTLES[throttle];
  const effects = modifiers({
    Piloting: piloting,
    Gunnery: gunnery,
    initiative,
    'enemy missiles': missiles,
  });
  return listModifiers(effects) || 'near to either other speed';
}

function stanceHelp(stance: Stance): string {
  const { gunnery, resist } = STANCES[stance];
  if (gunnery === null) return `resist ${signed(resist)}, no attack, mends a fault`;
  return listModifiers(modifiers({ Gunnery: gunnery, resist })) || 'no modifier';
}

function fieldsFor(view: Dogfight, craft: Craft): Field[] {
  const { speed, stance } = craft.orders;
  const burn = `${signed(AFTERBURNER.boost)} m/s, own rolls ${signed(AFTERBURNER.modifier)}, fuel ${craft.fuel}`;
  return [
    ...targetFields(enemiesOf(view, craft), quarryOf(view, craft)),
    {
      id: 'speed',
      name: 'Speed, m/s',
      rule: 'U23',
      options: THROTTLE_IDS.map((id) => ({
        id,
        name: `${THROTTLES[id].name} ${craft.sheet.speeds[id]}`,
        help: throttleHelp(id),
      })),
      usual: ordersRefusal(craft, { speed, burns: false }) ? 'cruise' : speed,
    },
    {
      id: 'afterburner',
      name: 'Afterburner',
      rule: 'U23',
      options: [
        { id: 'off', name: 'Off' },
        { id: 'on', name: 'Burn', help: burn },
      ],
      usual: 'off',
    },
    {
      id: 'stance',
      name: 'Stance',
      rule: 'U22',
      options: STANCE_IDS.map((id) => ({ id, name: STANCES[id].name, help: stanceHelp(id) })),
      usual: stance === 'defence' ? 'normal' : stance,
    },
  ];
}

export function ordersIn(view: Dogfight, craft: Craft, choices: Choices): Orders {
  return {
    speed: THROTTLE_IDS.find((id) => id === choices.speed) ?? 'cruise',
    burns: choices.afterburner === 'on',
    stance: STANCE_IDS.find((id) => id === choices.stance) ?? 'normal',
    target: Number(choices.target ?? quarryOf(view, craft).id),
  };
}

export function ordersDecision(view: Dogfight, craft: Craft): Decision {
  const read = (choices: Choices): Orders => ordersIn(view, craft, choices);
  return {
    isOpen: true,
    prompt: {
      side: craft.side,
      craft: craft.id,
      action: 'orders',
      title: `${craft.name}’s orders`,
      help: ordersHelp(quarryOf(view, craft)),
      isSecret: true,
      verb: 'Fly',
      fields: fieldsFor(view, craft),
    },
    plan: (choices) =>
      ordersRefusal(craft, read(choices)) ?? ordersPlan(view, under(craft, read(choices))),
    perform(referee, choices) {
      referee.emit({
        type: 'ordered',
        craft: craft.id,
        orders: read(choices),
        secretTo: craft.side,
      });
      return [];
    },
  };
}
