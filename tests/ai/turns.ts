import { decide, findPlayer } from '../../src/ai/index.ts';
import { PASS } from '../../src/battle/actions/end-turn.ts';
import { check, situationOf } from '../../src/battle/check.ts';
import { execute, sideToPlay } from '../../src/battle/execute.ts';
import { viewOf } from '../../src/battle/view.ts';

/** Every die shows its highest face, so that each roll comes off. */
export const BEST_FACES = (sides: number) => sides;

export const goal = (kind: string, area, rest = {}) => ({
  objectives: [{ kind, area, label: 'Take it', place: 'It', needed: 3, ...rest }],
});

/**
 * Lets a player finish the turn at a table, and returns each of his commands with its plan. If he
 * holds his turn, the others pass.
 */
export function turnOf(game, player = 'hard', faces = BEST_FACES) {
  const { ruleset } = game;
  const steps = [];
  for (let battle = game.battle(), isOver = false; !isOver; ) {
    const view = viewOf(battle, sideToPlay(battle));
    const isHis = view.active === game.view().active;
    const command = isHis ? decide(findPlayer(player), ruleset, view, 1) : PASS;
    const plan = check(ruleset, situationOf(view), command);
    const done = execute(ruleset, battle, command, faces);
    if (isHis) steps.push({ ...command, plan });
    battle = done.battle;
    const hasEnded = done.events.some(({ type }) => type === 'turnBegan' || type === 'ended');
    isOver = hasEnded && ((isHis && !plan.turn.holds) || battle.round > view.round);
  }
  return steps;
}
