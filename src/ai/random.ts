import { legalChoices } from '../battle/check.ts';
import { anyOf } from '../dice/any-of.ts';
import type { Player } from './player.ts';

export const RANDOM: Player = {
  id: 'random',
  name: 'Random',
  description: 'Gives any legal command.',
  yardstick: true,
  decide: (ruleset, situation, faces) => anyOf(legalChoices(ruleset, situation), faces).command,
};
