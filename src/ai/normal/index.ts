import { choicesFor } from '../choices.ts';
import type { Player } from '../player.ts';
import { prefersCoasting } from './position.ts';
import { read } from './reading.ts';
import { bestStep } from './search.ts';

export const NORMAL: Player = {
  id: 'normal',
  name: 'Normal',
  description:
    'Weighs each square and action by the exact odds, and by where recoil will leave it.',
  yardstick: false,
  decide(ruleset, situation) {
    const reading = read(ruleset, situation);
    const { command, plan } = bestStep(reading, situation).choice;
    const [grab] = choicesFor(ruleset, situation, 'standing-order');
    // The action ends his turn, so the order to grab or coast must be right before it.
    const isWrong =
      plan.turn.actions === 0 &&
      grab?.action.engaged?.(situation) === prefersCoasting(reading, situation.view, plan.after);
    return grab && isWrong ? grab.command : command;
  },
};
