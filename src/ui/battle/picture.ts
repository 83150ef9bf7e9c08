import type { Figure, Pose } from '../../battle/figure.ts';
import type { Ruleset, Summary } from '../../battle/ruleset.ts';
import { isFighting, isPresent, type Soldier, squadOf, type Watch } from '../../battle/state.ts';
import { rosterEntry, type View } from '../../battle/view.ts';
import { type Board, hasFooting, onBoard } from '../../grid/board.ts';
import { isBesideCover } from '../../grid/cover.ts';
import { fieldOfView } from '../../grid/sight.ts';
import type { Picture, WatchMark } from '../../render/stage.ts';

function poseOf(board: Board, soldier: Soldier, { stance }: Summary): Pose {
  if (!isFighting(soldier)) return soldier.status === 'dead' ? 'dead' : 'down';
  if (stance !== 'easy') return stance;
  return soldier.pinned || isBesideCover(board, soldier.at) ? 'ducked' : 'standing';
}

export function figureOf(ruleset: Ruleset, board: Board, soldier: Soldier): Figure {
  const { id, side, at, facing, velocity, character } = soldier;
  const summary = ruleset.summary(soldier);
  const { weapon, suppression, wound, braced } = summary;
  return {
    id,
    side,
    at,
    facing,
    velocity,
    weapon,
    suppression,
    wound,
    braced,
    hero: character.hero,
    armour: character.armour,
    pose: poseOf(board, soldier, summary),
    floating: !hasFooting(board, at),
  };
}

export function watchMark(view: View, { shape, owner, origin, toward, squares }: Watch): WatchMark {
  return { shape, origin, toward, squares, side: rosterEntry(view, owner).side };
}

/** Makes pictures of views. The squares in sight are worked out again only when they may differ. */
export function createPicturer(ruleset: Ruleset): (view: View) => Picture {
  let last: { board: Board; eyes: string; inSight: readonly boolean[] } | null = null;
  const inSightOf = (view: View): readonly boolean[] | null => {
    const { board, viewer } = view;
    if (!view.fog || viewer === null) return null;
    const lookouts = squadOf(view, viewer).filter(({ at }) => onBoard(board, at));
    const eyes = JSON.stringify(lookouts.map(({ at, pinned }) => [at, pinned]));
    if (last?.board !== board || last.eyes !== eyes)
      last = { board, eyes, inSight: fieldOfView(board, lookouts) };
    return last.inSight;
  };
  return (view) => ({
    board: view.board,
    figures: view.soldiers
      .filter(
        (soldier) =>
          isPresent(soldier) && (soldier.status !== 'dead' || onBoard(view.board, soldier.at)),
      )
      .map((soldier) => figureOf(ruleset, view.board, soldier)),
    active: view.turn?.soldier ?? null,
    markers: view.markers.map(({ side, at }) => ({ side, at })),
    watches: view.watches.map((watch) => watchMark(view, watch)),
    objectives: view.mission.objectives.map(({ squares }) => squares),
    inSight: inSightOf(view),
  });
}
