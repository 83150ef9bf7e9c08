import type { Figure, Pose } from '../../battle/figure.ts';
import { hasPack } from '../../battle/mobility.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { lookouts } from '../../battle/seeing.ts';
import { isFighting, isPresent, isVehicle, type Soldier, type Watch } from '../../battle/state.ts';
import type { Summary } from '../../battle/summary.ts';
import { summaryOf } from '../../battle/summary.ts';
import { pendingSwitches } from '../../battle/switches.ts';
import { rosterEntry, type View } from '../../battle/view.ts';
import { type Board, hasFooting, onBoard } from '../../grid/board.ts';
import { isBesideCover } from '../../grid/cover.ts';
import { fieldOfView } from '../../grid/sight.ts';
import type { Picture, WatchMark } from '../../render/stage.ts';

function poseOf(board: Board, soldier: Soldier, { stance }: Summary): Pose {
  if (!isFighting(soldier)) return soldier.status === 'dead' ? 'dead' : 'down';
  if (isVehicle(soldier)) return 'standing';
  if (stance !== 'easy') return stance;
  return soldier.pinned || isBesideCover(board, soldier.at) ? 'ducked' : 'standing';
}

export function figureOf(ruleset: Ruleset, board: Board, soldier: Soldier): Figure {
  const { id, side, at, facing, velocity, character, lit, breached } = soldier;
  const summary = summaryOf(ruleset, soldier);
  const { weapon, mods, blade, suppression, wound, braced } = summary;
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
    mods,
    blade,
    lit: lit && isFighting(soldier),
    breached,
    pack: hasPack(soldier),
    vehicle: character.vehicle ? { ...character.vehicle, crew: soldier.crew.length } : null,
    name: character.name,
    hero: character.hero,
    armour: character.armour,
    pose: poseOf(board, soldier, summary),
    floating: !hasFooting(board, at) && !isVehicle(soldier),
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
    const lookers = lookouts(view, viewer);
    const eyes = JSON.stringify(lookers.map(({ at, pinned, lit }) => [at, pinned, lit]));
    if (last?.board !== board || last.eyes !== eyes)
      last = { board, eyes, inSight: fieldOfView(board, lookers) };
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
    markers: view.markers.map(({ id, side, at }) => ({ id, side, at })),
    watches: view.watches.map((watch) => watchMark(view, watch)),
    dropped: view.soldiers.flatMap((soldier) => summaryOf(ruleset, soldier).dropped ?? []),
    switches: pendingSwitches(view).flatMap((each) => each.console?.at ?? []),
    objectives: view.mission.objectives.map(({ squares }) => squares),
    inSight: inSightOf(view),
  });
}
