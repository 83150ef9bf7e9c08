import type { Ruleset } from '../../battle/ruleset.ts';
import { isFighting } from '../../battle/state.ts';
import { react } from '../d20/react.ts';
import { threatOf } from '../d20/threat.ts';
import { bodyToll, roundsLeft } from '../d20/toll.ts';
import { lapseAim, MOVE_THEN_ACT, settleForTurn, turnOf } from '../d20/turn.ts';
import { bleed } from '../d20/wounds.ts';
import { LEARNING_IN_DICE } from '../quality/career.ts';
import { witnessFall } from '../quality/morale.ts';
import { rollInitiative } from '../quality/order-of-play.ts';
import { forgetAdvance } from '../quality/wary-move.ts';
import { ACTIONS } from './actions/index.ts';
import { FUSED_BRAWLING } from './brawling.ts';
import { GUNPLAY } from './gunplay.ts';
import { MOTION, slide, slideTheFallen } from './momentum.ts';
import { ranging } from './range.ts';
import { type Sheet, sheetFor } from './sheet.ts';
import { summary } from './summary.ts';

/** Third Law's own ruleset: Hard d20's guns, wounds and recoil with Quality Dice's nerves. */
export const FUSED: Ruleset<Sheet> = {
  ...MOTION,
  id: 'fused',
  name: 'Third Law',
  description:
    'Hard d20’s guns, wounds and recoil with Quality Dice’s suppression and morale. Floaters keep their momentum.',
  primer: [
    MOVE_THEN_ACT,
    {
      about: 'rally',
      title: 'Misses count',
      text: 'Any shot can suppress. A suppressed soldier cannot fire or hold ground until he rallies.',
      rule: 'Q19',
    },
    {
      about: 'aim',
      title: 'Firing exposes',
      text: 'A soldier ducked behind full cover cannot be hit, until he fires, aims or holds an angle.',
      rule: 'H15',
    },
  ],
  options: [],
  hasVehicles: false,
  rerollsOrder: true,
  actions: ACTIONS,
  freshTurn: turnOf,
  sheetFor,
  summary,
  career: { ...LEARNING_IN_DICE, toll: bodyToll },
  gearLeft: roundsLeft,
  threat: threatOf(GUNPLAY, FUSED_BRAWLING),
  ranging,
  orderOfPlay: rollInitiative,
  beginTurn(referee, id) {
    forgetAdvance(referee, id);
    settleForTurn(referee, id);
    if (isFighting(referee.soldier(id))) slide(referee, id);
  },
  endTurn: lapseAim,
  afterFall: witnessFall,
  endRound(referee) {
    slideTheFallen(referee);
    bleed(referee);
  },
  react: (referee, watch, id) => react(GUNPLAY, referee, watch, id),
};
