import type { Plan } from '../battle/action.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { findSoldier, isPresent, type Soldier as OwnSoldier } from '../battle/state.ts';
import type { View as OwnView, RosterEntry } from '../battle/view.ts';
import { type Board, hasAir, hasGravity, isDark, terrainAt } from '../grid/board.ts';
import type { Forecast, Ground, Soldier, Square, View } from './types.ts';

// Everything here is built afresh, so that a caller who alters it cannot alter the battle.

function copyOf({ x, y }: Square): Square {
  return { x, y };
}

function placeOf(soldier: OwnSoldier | undefined): Square | null {
  return soldier && isPresent(soldier) ? copyOf(soldier.at) : null;
}

function conditionOf(ruleset: Ruleset, soldier: OwnSoldier): Soldier['condition'] {
  const { strength, health, badge, arms, ammunition = null } = ruleset.summary(soldier);
  const velocity = copyOf(soldier.velocity);
  return { strength, velocity, health, morale: badge.text, weapon: arms, ammunition };
}

function soldierIn(ruleset: Ruleset, view: OwnView, entry: RosterEntry): Soldier {
  const { id, side, name, status } = entry;
  const seen = findSoldier(view, id);
  return {
    id,
    side,
    name,
    status,
    at: placeOf(seen),
    lastSeenAt: placeOf(view.markers.find((marker) => marker.id === id)),
    condition: seen ? conditionOf(ruleset, seen) : null,
  };
}

function groundAt(board: Board, square: Square): Ground {
  return {
    terrain: terrainAt(board, square),
    gravity: hasGravity(board, square),
    air: hasAir(board, square),
    light: !isDark(board, square),
  };
}

export function publicView(ruleset: Ruleset, view: OwnView): View {
  const { board, mission, round, order, turn, progress, result } = view;
  return {
    round,
    roundLimit: mission.roundLimit,
    order: [...order],
    turn: turn && !result ? { soldier: turn.soldier, actions: turn.actions } : null,
    soldiers: view.roster.map((entry) => soldierIn(ruleset, view, entry)),
    map: Array.from({ length: board.height }, (_, y) =>
      Array.from({ length: board.width }, (_, x) => groundAt(board, { x, y })),
    ),
    objectives: mission.objectives.map(({ kind, label, squares, sides, needed }, index) => ({
      kind,
      label,
      squares: squares.map(copyOf),
      sides: [...sides],
      progress: [...(progress[index] ?? [0, 0])],
      needed,
    })),
  };
}

export function forecastOf({ title, gates = [], prospects = [], after }: Plan): Forecast {
  return {
    ok: true,
    title,
    checks: gates.map(({ text, chance }) => ({ text, chance })),
    prospects: prospects.map(({ soldier, when, outcomes }) => ({
      soldier,
      when,
      odds: Object.fromEntries(outcomes.map(({ id, chance }) => [id, chance])),
    })),
    endsAt: placeOf(after),
  };
}
