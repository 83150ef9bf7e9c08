import { decide, findPlayer } from '../../src/ai/index.ts';
import { check, situationOf } from '../../src/battle/check.ts';
import { execute, sideToPlay } from '../../src/battle/execute.ts';
import { viewOf } from '../../src/battle/view.ts';

/** Every die shows its highest face, so that each roll comes off. */
export const BEST_FACES = (sides: number) => sides;

export const goal = (kind: string, area, rest = {}) => ({
  objectives: [{ kind, area, label: 'Take it', place: 'It', needed: 3, ...rest }],
});

/** Lets a player finish the turn at a table, and returns each of his commands with its plan. */
export function turnOf(game, player = 'hard', faces = BEST_FACES) {
  const { ruleset } = game;
  const steps = [];
  for (let battle = game.battle(), isOver = false; !isOver; ) {
    const view = viewOf(battle, sideToPlay(battle));
    const command = decide(findPlayer(player), ruleset, view, 1);
    const done = execute(ruleset, battle, command, faces);
    steps.push({ ...command, plan: check(ruleset, situationOf(view), command) });
    battle = done.battle;
    isOver = done.events.some(({ type }) => type === 'turnBegan' || type === 'ended');
  }
  return steps;
}
