import { signed } from '../../../dice/modifier.ts';
import { CLEAN, type Launch } from '../checks.ts';
import type { Position, TaskOf } from '../events.ts';
import { opening } from '../exchange.ts';
import { settleMissile, tryStunt } from '../firing.ts';
import { evasionPlan, reversalPlan } from '../forecasts/defence.ts';
import { diceName, guidanceOf } from '../sheet.ts';
import { type Craft, craftIn, type Dogfight, mayAttack } from '../state.ts';
import { STUNTS, UNGUIDED } from '../tables.ts';
import { evasionOf } from '../weapons.ts';
import type { Decision } from './decision.ts';

/** The hunted may try to swap places before the hunter fires (U29). */
export function reversalDecision(craft: Craft, hunter: Craft, position: Position): Decision {
  const options = [
    { id: 'none', name: 'Ride it out' },
    { id: 'reversal', name: 'Stunt: reversal', help: `if it fails, ${STUNTS.reversal.failure}` },
  ];
  return {
    isOpen: mayAttack(craft),
    prompt: {
      side: craft.side,
      craft: craft.id,
      action: 'reversal',
      title: `${hunter.name} is on ${craft.name}’s tail`,
      help: 'Take the shot as it comes, or gamble on swapping places.',
      isSecret: false,
      verb: 'Confirm',
      fields: [{ id: 'stunt', name: 'Stunt', rule: 'U29', options, usual: 'none' }],
    },
    plan: ({ stunt }) => reversalPlan(craft, hunter, position, stunt === 'reversal'),
    perform(referee, { stunt }) {
      if (stunt !== 'reversal') return opening(hunter, craft, position);
      return tryStunt(referee, craft, hunter, 'reversal')
        ? opening(craft, hunter, CLEAN)
        : opening(hunter, craft, { ...position, edge: 'botched' });
    },
  };
}

export function launchIn(view: Dogfight, task: TaskOf<'evade'>): Launch {
  const craft = craftIn(view, task.from);
  const rack = craft.sheet.racks[task.rack];
  if (!rack) throw new Error(`${craft.name} has no rack ${task.rack}`);
  return { craft, rack, target: craftIn(view, task.craft), position: task.position };
}

/** A decoy against a guided missile (U28), or a still target's dodge of an unguided one (U27). */
export function evasionDecision(launch: Launch): Decision {
  const { target, rack } = launch;
  const evasion = evasionOf(launch);
  const [rule, options] =
    evasion === 'dodge'
      ? [
          'U27',
          [
            {
              id: 'dodge',
              name: 'Move',
              help: `dodge at ${signed(UNGUIDED.dodge)}, send nothing this round, fuel ${target.fuel}`,
            },
            { id: 'none', name: 'Stay still', help: 'keep sending' },
          ],
        ]
      : [
          'U28',
          [
            { id: 'decoy', name: 'Drop a decoy', help: `${target.decoys} left` },
            { id: 'none', name: 'Save it', help: 'for a worse missile' },
          ],
        ];
  return {
    isOpen: evasion !== null,
    prompt: {
      side: target.side,
      craft: target.id,
      action: 'evade',
      title: `A ${rack.name} is coming for ${target.name}`,
      help: `It deals ${diceName(rack)} (${guidanceOf(rack)}).`,
      isSecret: false,
      verb: 'Confirm',
      fields: [{ id: 'evasion', name: 'Defence', rule, options, usual: evasion ?? 'none' }],
    },
    plan: (choices) => evasionPlan(launch, choices.evasion !== 'none'),
    perform(referee, choices) {
      settleMissile(referee, launch, choices.evasion !== 'none');
      return [];
    },
  };
}
