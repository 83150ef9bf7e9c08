import { level, type Player } from '../player.ts';
import { deliberationOf } from './account.ts';
import { read } from './reading.ts';
import { ranked } from './search.ts';

export const NORMAL: Player = level(
  {
    id: 'normal',
    name: 'Normal',
    description:
      'A fair fight. It weighs each square and action by the exact odds, and by where recoil will leave it.',
  },
  (ruleset, situation) => {
    const reading = read(ruleset, situation);
    return deliberationOf(reading, situation, ranked(reading, situation), 0);
  },
);
