import { rangedProspects } from '../../battle/actions/direct-fire.ts';
import { meleeProspects } from '../../battle/actions/melee.ts';
import { grenadesLeft } from '../../battle/armed.ts';
import { attributeOf } from '../../battle/damage.ts';
import { orderBy } from '../../battle/order-of-play.ts';
import { NO_EFFECT, worstEffect } from '../../battle/prospect.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { ROLL_UNDER_ACTIONS, WHOLE_TURN } from './actions.ts';
import { ROLL_UNDER_BRAWLING } from './brawling.ts';
import { ROLL_UNDER_CAREER } from './career.ts';
import { speedOf } from './numbers.ts';
import { ranging } from './range.ts';
import { GUNFIRE, THROWN_KNIFE } from './ranged.ts';
import { agilityOrder } from './rules/order.ts';
import { changeSheet, PLAIN_MOTION, type RollUnderSheet, rollUnderSheet } from './sheet.ts';
import { rollUnderSummary } from './summary.ts';

/** Roll-Under as it is printed, on the grid of U31 and U32. */
export const ROLL_UNDER: Ruleset<RollUnderSheet> = {
  ...PLAIN_MOTION,
  id: '2d6',
  name: 'Roll-Under',
  description:
    '2d6 under a skill number, with dodges, parries and return blows. Damage mounts up point by point.',
  primer: [
    {
      about: 'move',
      title: 'Move, then act',
      text: 'The quickest go first. Each moves and takes one action, or holds his turn until later. Point at anything to see what would happen.',
      rule: 'U6',
    },
    {
      about: 'shot',
      title: 'Roll low',
      text: 'An attack hits on 2d6 under his skill number. Cover, range and every sixth of his damage lower it.',
      rule: 'U1',
    },
    {
      about: 'guard',
      title: 'Standing orders',
      text: 'A soldier dodges, parries or stands, as last ordered. A failed dodge costs his next attack.',
      rule: 'U7',
    },
  ],
  options: [],
  hasVehicles: false,
  rerollsOrder: false,
  actions: ROLL_UNDER_ACTIONS,
  freshTurn: () => WHOLE_TURN,
  sheetFor: rollUnderSheet,
  summary: rollUnderSummary,
  career: ROLL_UNDER_CAREER,
  gearLeft: grenadesLeft,
  threat({ board }, attacker, target) {
    if (attacker.sheet.offBalance === 'coming') return NO_EFFECT;
    return worstEffect([
      ...rangedProspects([GUNFIRE, THROWN_KNIFE], board, attacker, target),
      ...meleeProspects(ROLL_UNDER_BRAWLING, board, attacker, target),
    ]);
  },
  ranging,
  orderOfPlay: (referee) =>
    orderBy(referee, agilityOrder, (fighter) => ({
      name: fighter.character.name,
      agility: attributeOf(fighter.character),
      speed: speedOf(fighter),
    })),
  beginTurn(referee, id) {
    if (referee.soldier(id).sheet.offBalance === 'coming')
      changeSheet(referee, id, { offBalance: 'due' });
  },
  endTurn(referee, id) {
    if (referee.soldier(id).sheet.offBalance === 'due')
      changeSheet(referee, id, { offBalance: null });
  },
};
