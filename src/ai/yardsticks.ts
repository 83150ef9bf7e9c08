import type { Situation } from '../battle/action.ts';
import { PASS } from '../battle/actions/end-turn.ts';
import type { Choice } from '../battle/check.ts';
import { expected } from '../battle/prospect.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { enemiesOf, isFighting } from '../battle/state.ts';
import { knownEnemies } from '../battle/view.ts';
import { allSquares, hasFooting } from '../grid/board.ts';
import { isBesideCover, lineOfFire } from '../grid/cover.ts';
import { distancesTo } from '../grid/distances.ts';
import type { Square } from '../grid/square.ts';
import { choicesFor, readiness } from './choices.ts';
import type { Player } from './player.ts';
import { postsOf } from './posts.ts';
import { bestOf } from './ranking.ts';

// These are measures of the other players. A change to how they play voids every figure.

type Goals = (situation: Situation) => readonly Square[];

const quarry: Goals = ({ view, soldier }) => {
  const enemies = knownEnemies(view, soldier.side).map(({ at }) => at);
  return enemies.length > 0
    ? enemies
    : view.mission.objectives.flatMap((objective) => postsOf(view.board, objective));
};

const cover: Goals = ({ view, soldier }) => {
  const { board } = view;
  const isFlanked = (at: Square): boolean =>
    enemiesOf(view, soldier.side).some(
      (enemy) => lineOfFire(board, enemy, { at, pinned: soldier.pinned })?.shelter === null,
    );
  return allSquares(board).filter((at) => isBesideCover(board, at) && !isFlanked(at));
};

function survivable({ plan }: Choice): boolean {
  return isFighting(plan.after);
}

function bestShot(ruleset: Ruleset, situation: Situation): Choice | undefined {
  return bestOf(choicesFor(ruleset, situation, 'shot').filter(survivable), ({ plan }) => {
    const { harm, pin } = expected(plan.prospects?.[0]?.outcomes ?? []);
    return harm + pin / 100;
  });
}

function yardstick(id: string, name: string, description: string, goals: Goals): Player {
  return {
    id,
    name,
    description,
    yardstick: true,
    decide(ruleset, situation) {
      const { view, soldier } = situation;
      const far = distancesTo(view.board, goals(situation));
      const nearest = (choices: readonly Choice[]): Choice | undefined =>
        bestOf(choices.filter(survivable), ({ plan }) => -far(plan.after.at));
      const nearer = (choices: readonly Choice[]): Choice | undefined =>
        nearest(choices.filter(({ plan }) => far(plan.after.at) < far(soldier.at)));
      const moves = choicesFor(ruleset, situation, 'move');
      const pushes = (): Choice[] =>
        hasFooting(view.board, soldier.at) ? [] : choicesFor(ruleset, situation, 'propel');
      const recovery = (): Choice | undefined =>
        choicesFor(ruleset, situation, 'rally')[0] ?? nearest([...moves, ...pushes()]);
      const reload = (): Choice | undefined =>
        readiness(ruleset, situation) === 0
          ? choicesFor(ruleset, situation, 'reload')[0]
          : undefined;
      const choice = soldier.pinned
        ? recovery()
        : (nearer(moves.filter(({ plan }) => plan.turn.actions > 0)) ??
          bestShot(ruleset, situation) ??
          reload() ??
          choicesFor(ruleset, situation, 'objective')[0] ??
          nearer([...moves, ...pushes()]));
      return choice?.command ?? PASS;
    },
  };
}

export const RUSH: Player = yardstick(
  'rush',
  'Rush',
  'Walks at the nearest known enemy, or else the objective, and fires its best shot.',
  quarry,
);

export const CAMP: Player = yardstick(
  'camp',
  'Camp',
  'Takes the nearest cover, and fires its best shot from there.',
  cover,
);
