import { isOver } from '../../battle/state.ts';
import type { Player } from '../player.ts';
import { beforeEnding } from './habits.ts';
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
    const { choice } = bestStep(reading, situation);
    return ((isOver(choice.plan.turn) && beforeEnding(reading, situation, choice)) || choice)
      .command;
  },
};
