import { rangedProspects } from '../../battle/actions/direct-fire.ts';
import { meleeProspects } from '../../battle/actions/melee.ts';
import { grenadesLeft } from '../../battle/armed.ts';
import { NO_EFFECT, worstEffect } from '../../battle/prospect.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { isActive, isVehicle } from '../../battle/state.ts';
import { LEARNING_IN_DICE } from './career.ts';
import { witnessFall } from './morale.ts';
import { rollInitiative } from './order-of-play.ts';
import { QUALITY_ACTIONS } from './printed/actions/index.ts';
import { GUIDED_FIRE, MOUNTED_FIRE } from './printed/actions/mounts.ts';
import { HAND_FIRE } from './printed/actions/weapons.ts';
import { QUALITY_BRAWLING } from './printed/brawling.ts';
import { ranging } from './printed/range.ts';
import {
  changeSheet,
  QUALITY_MOTION,
  type QualitySheet,
  qualitySheet,
  qualityToll,
  SHORT_RANGES,
} from './printed/sheet.ts';
import { qualitySummary } from './printed/summary.ts';
import { twoActions } from './printed/turn.ts';
import { forgetAdvance } from './wary-move.ts';

const GUNS = [HAND_FIRE, MOUNTED_FIRE, GUIDED_FIRE];

/** Quality Dice as it is printed. */
export const QUALITY: Ruleset<QualitySheet> = {
  ...QUALITY_MOTION,
  id: 'quality',
  name: 'Quality Dice',
  description:
    'Opposed dice from d4 to d12, two actions a turn, suppression and morale. The only rules with vehicles.',
  primer: [
    {
      about: 'move',
      title: 'Two actions',
      text: 'Move and fire in either order, or move twice. A weapon fires once in a turn. Point at anything to see what would happen.',
      rule: 'Q9',
    },
    {
      about: 'shot',
      title: 'Two dice against two',
      text: 'A shot rolls Combat and skill against range and cover. One die higher suppresses, and both damage too.',
      rule: 'Q13',
    },
    {
      about: 'rally',
      title: 'Suppression stops him',
      text: 'A suppressed soldier cannot fire or hold ground until he rallies in cover.',
      rule: 'Q19',
    },
  ],
  options: [SHORT_RANGES],
  hasVehicles: true,
  rerollsOrder: true,
  actions: QUALITY_ACTIONS,
  freshTurn: twoActions,
  sheetFor: qualitySheet,
  summary: qualitySummary,
  career: { ...LEARNING_IN_DICE, toll: qualityToll },
  gearLeft: grenadesLeft,
  threat({ board }, attacker, target) {
    if (!isActive(attacker)) return NO_EFFECT;
    return worstEffect([
      ...rangedProspects(GUNS, board, attacker, target),
      ...(isVehicle(attacker) ? [] : meleeProspects(QUALITY_BRAWLING, board, attacker, target)),
    ]);
  },
  ranging,
  orderOfPlay: rollInitiative,
  beginTurn(referee, id) {
    forgetAdvance(referee, id);
    if (referee.soldier(id).sheet.evading) changeSheet(referee, id, { evading: false });
  },
  afterFall: witnessFall,
};
