import { aimCheck, CLEAN } from '../checks.ts';
import type { Position, Task } from '../events.ts';
import { fireGuns, scorch, tryStunt } from '../firing.ts';
import { attackPlan } from '../forecasts/attacks.ts';
import { type Craft, craftIn, type Dogfight, enemiesOf, quarryOf, type Referee } from '../state.ts';
import { type Attack, attacksOf, HOLD } from './attacks.ts';
import { type Choices, type Decision, targetFields } from './decision.ts';

function carryOut(
  referee: Referee,
  craft: Craft,
  target: Craft,
  position: Position | null,
  attack: Attack,
): Task[] {
  const pair = { craft: craft.id, target: target.id };
  const held = position ?? CLEAN;
  switch (attack.kind) {
    case 'guns':
    case 'barrage':
      fireGuns(referee, craft, target, attack.guns, aimCheck(craft, target, held));
      return [];
    case 'missile': {
      const { place: rack, name } = attack.rack;
      referee.emit({ type: 'launched', ...pair, rack });
      referee.note(craft.id, `launches a ${name} at ${target.name}`, 'U27');
      return [{ kind: 'evade', craft: target.id, from: craft.id, rack, position }];
    }
    case 'close': {
      const edge = tryStunt(referee, craft, target, 'close') ? 'close' : 'wide';
      return [{ kind: 'fire', ...pair, position: { ...held, edge } }];
    }
    case 'scorch':
      scorch(referee, craft, target);
      return [];
    case 'hold':
      if (position) referee.note(craft.id, 'holds fire', 'U24');
      return [];
  }
}

/** What he fires from a firing position or, given none, what he launches without one. */
export function fireDecision(
  view: Dogfight,
  craft: Craft,
  held: { readonly target: Craft; readonly position: Position } | null,
): Decision {
  const { target: quarry = quarryOf(view, craft), position = null } = held ?? {};
  const attacks = attacksOf(craft, quarry, position);
  const legal = attacks.filter(({ refusal }) => !refusal);
  const attackIn = (choices: Choices): Attack =>
    attacks.find(({ id }) => id === choices.weapon) ?? HOLD;
  const targetIn = (choices: Choices): Craft => craftIn(view, Number(choices.target ?? quarry.id));
  const weapon = {
    id: 'weapon',
    name: 'Weapon',
    rule: held ? 'U25' : 'U27',
    options: attacks.map(({ id, name, help }) => ({ id, name, help })),
    usual: ((held && legal[0]) ?? HOLD).id,
  };
  const wording = held
    ? {
        action: 'fire',
        title: `${craft.name} has ${quarry.name} in the sights`,
        help: 'Fire one set of guns or a barrage, launch a missile, or try a stunt.',
        fields: [weapon],
      }
    : {
        action: 'launch',
        title: `${craft.name} may launch a missile`,
        help: 'These need no lock and no firing position. Launch one now, or keep it for a better chance.',
        fields: [...targetFields(enemiesOf(view, craft), quarry), weapon],
      };
  return {
    isOpen: legal.length > 1,
    prompt: { ...wording, side: craft.side, craft: craft.id, isSecret: false, verb: 'Confirm' },
    plan: (choices) =>
      attackIn(choices).refusal ??
      attackPlan(craft, targetIn(choices), position, attackIn(choices)),
    perform: (referee, choices) =>
      carryOut(referee, craft, targetIn(choices), position, attackIn(choices)),
  };
}
