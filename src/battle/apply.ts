import { withConditions, withTerrain } from '../grid/board.ts';
import { minus, type Square, same } from '../grid/square.ts';
import type { BattleEvent, Change, EventOf, Manner } from './events.ts';
import { aged, sighted, trailed } from './intel.ts';
import {
  type Battle,
  revised,
  type Soldier,
  type SoldierId,
  soldierOf,
  withSide,
} from './state.ts';

const FACING_FORWARD: readonly Manner[] = ['walk', 'crawl', 'jet', 'drive', 'dive', 'push'];

/** The state after an event. There are no dice here and no rules. */
export function apply<Sheet>(battle: Battle<Sheet>, event: BattleEvent): Battle<Sheet> {
  const edit = (
    id: SoldierId,
    how: (soldier: Soldier<Sheet>) => Soldier<Sheet>,
  ): Battle<Sheet> => ({
    ...battle,
    soldiers: battle.soldiers.map((soldier) => (soldier.id === id ? how(soldier) : soldier)),
  });
  switch (event.type) {
    case 'roundBegan':
      return {
        ...battle,
        round: event.round,
        order: event.order,
        turn: null,
        holding: [],
        intel: trailed(battle),
      };
    case 'turnBegan':
      return {
        ...edit(event.turn.soldier, (him) => revised(him, { moved: false, flashed: false })),
        turn: event.turn,
        intel: aged(battle, event.turn.soldier),
      };
    case 'turnSpent':
      return { ...battle, turn: event.turn, holding: event.turn.holds ? battle.holding : [] };
    case 'turnHeld': {
      const order = [...battle.order.filter((id) => id !== event.soldier), event.soldier];
      return { ...battle, order, holding: [...battle.holding, event.soldier] };
    }
    case 'switched': {
      const { squares = [], change = {} } = battle.mission.switches[event.index] ?? {};
      const board = withConditions(battle.board, squares, change);
      return { ...battle, board, switched: [...battle.switched, event.index] };
    }
    case 'boarded':
    case 'disembarked':
      return { ...battle, soldiers: battle.soldiers.map((each) => reseated(battle, each, event)) };
    case 'moved':
      return edit(event.soldier, (him) =>
        revised(FACING_FORWARD.includes(event.manner) ? facing(him, event.to) : him, {
          at: event.to,
          moved: true,
        }),
      );
    case 'terrainChanged':
      return { ...battle, board: withTerrain(battle.board, event.at, event.terrain) };
    case 'fired':
    case 'swung':
      return edit(event.soldier, (him) => (turnsToFire(him) ? facing(him, event.toward) : him));
    case 'thrown':
      return edit(event.soldier, (him) => facing(him, event.flight[1] ?? him.at));
    case 'changed':
      return edit(event.soldier, (him) => changed(him, event.change));
    case 'statusChanged':
      return {
        ...edit(event.soldier, (him) => revised(him, { status: event.status })),
        lastStir: battle.round,
      };
    case 'watchSet': {
      const index = battle.watches.findIndex(({ owner }) => owner === event.watch.owner);
      const watches =
        index < 0 ? [...battle.watches, event.watch] : battle.watches.with(index, event.watch);
      return { ...battle, watches };
    }
    case 'watchEnded':
      return { ...battle, watches: battle.watches.filter(({ owner }) => owner !== event.owner) };
    case 'spotted':
    case 'heard':
    case 'lost':
      return { ...battle, intel: sighted(battle, event.side, event.soldier, event.type) };
    case 'progressed': {
      const progress = battle.progress.map((both, index) =>
        index === event.objective ? withSide(both, event.side, event.progress) : both,
      );
      return { ...battle, progress, lastStir: battle.round };
    }
    case 'ended':
      return { ...battle, result: event.result, turn: null, watches: [] };
    case 'struck': {
      const isSeen = battle.intel.some(({ seen }) => seen.includes(event.soldier));
      return event.impact === 'wound' && isSeen ? { ...battle, lastStir: battle.round } : battle;
    }
    case 'exploded':
    case 'rolled':
    case 'noted':
      return battle;
  }
}

export function changed<Sheet>(soldier: Soldier<Sheet>, change: Change): Soldier<Sheet> {
  return revised(soldier, { ...change, sheet: Object.assign({}, soldier.sheet, change.sheet) });
}

function facing<Sheet>(soldier: Soldier<Sheet>, toward: Square): Soldier<Sheet> {
  return same(soldier.at, toward)
    ? soldier
    : revised(soldier, { facing: minus(toward, soldier.at) });
}

/** A hull stays as it was driven, and only its guns swing round. */
function turnsToFire({ character: { vehicle } }: Soldier<unknown>): boolean {
  return !vehicle || vehicle.kind === 'turret';
}

function reseated<Sheet>(
  battle: Battle<Sheet>,
  piece: Soldier<Sheet>,
  event: EventOf<'boarded' | 'disembarked'>,
): Soldier<Sheet> {
  const { id, character } = soldierOf(battle, event.soldier);
  if (piece.id === id) {
    return event.type === 'boarded'
      ? { ...piece, status: 'aboard', lit: false }
      : { ...piece, status: 'fighting', at: event.to, moved: true };
  }
  if (piece.id !== event.vehicle) return piece;
  const others = piece.crew.filter((hand) => hand.id !== id);
  return { ...piece, crew: event.type === 'boarded' ? [...others, { id, character }] : others };
}
