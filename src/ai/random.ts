import { legalChoices } from '../battle/check.ts';
import type { Player } from './player.ts';

export const RANDOM: Player = {
  id: 'random',
  name: 'Random',
  description: 'Gives any legal command.',
  yardstick: true,
  decide(ruleset, situation, faces) {
    const choices = legalChoices(ruleset, situation);
    const choice = choices[faces(choices.length) - 1];
    if (!choice) throw new Error('There is no legal command');
    return choice.command;
  },
};
