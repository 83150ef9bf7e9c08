import { type Effect, expected, NO_EFFECT } from '../../battle/prospect.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { type Field, isFighting, type Soldier } from '../../battle/state.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { MOVE_POINTS } from '../d20/actions/move.ts';
import { changeBody, heldGun, withBody } from '../d20/body.ts';
import { firesIntoCover, hasMode, lacksRounds } from '../d20/firing.ts';
import { react } from '../d20/react.ts';
import { bleed } from '../d20/wounds.ts';
import { changeNerves } from '../quality/nerves.ts';
import { rollInitiative } from '../quality/order-of-play.ts';
import { ACTIONS } from './actions/index.ts';
import { GUNPLAY } from './gunplay.ts';
import { testConsciousness } from './harm.ts';
import { MOTION, slide, slideTheFallen } from './momentum.ts';
import { type Sheet, sheetFor } from './sheet.ts';
import { summary } from './summary.ts';

function threat(field: Field<Sheet>, attacker: Soldier<Sheet>, target: Soldier<Sheet>): Effect {
  const mustRise = firesIntoCover(field.board, attacker, target.at);
  const shooter = mustRise ? withBody(attacker, { prone: false }) : attacker;
  const weapon = heldGun(shooter)?.id;
  const line = weapon && lineOfFire(field.board, shooter, target);
  if (!weapon || !line) return NO_EFFECT;
  return (['single', 'burst'] as const)
    .filter((mode) => hasMode(shooter, mode) && !lacksRounds(shooter, mode))
    .map((mode) => GUNPLAY.shot({ field, shooter, target, line, weapon, mode, through: false }))
    .map(({ prospect }) => expected(prospect.outcomes))
    .reduce(
      (best, effect) => (effect.harm > best.harm || best === NO_EFFECT ? effect : best),
      NO_EFFECT,
    );
}

/** Third Law's own ruleset: Hard d20's guns, wounds and recoil with Quality Dice's nerves. */
export const FUSED: Ruleset<Sheet> = {
  ...MOTION,
  id: 'fused',
  name: 'Third Law',
  actions: ACTIONS,
  freshTurn: { movePoints: MOVE_POINTS, actions: 1 },
  sheetFor,
  summary,
  threat,
  orderOfPlay: rollInitiative,
  beginTurn(referee, id) {
    const { aim, exposed, advance } = referee.soldier(id).sheet;
    if (aim || exposed)
      changeBody(referee, id, { exposed: false, aim: aim && { ...aim, due: true } });
    if (advance !== 'untested') changeNerves(referee, id, { advance: 'untested' });
    testConsciousness(referee, id);
    if (isFighting(referee.soldier(id))) slide(referee, id);
  },
  endTurn(referee, id) {
    if (referee.soldier(id).sheet.aim?.due) changeBody(referee, id, { aim: null });
  },
  endRound(referee) {
    slideTheFallen(referee);
    bleed(referee);
  },
  react: (referee, watch, id) => react(GUNPLAY, referee, watch, id),
};
