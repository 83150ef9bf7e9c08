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

/** A battle with some fields replaced. It is written out for the same reason as `revised`. */
function altered<Sheet>(battle: Battle<Sheet>, fields: Partial<Battle<Sheet>>): Battle<Sheet> {
  const { board, soldiers, mission, fog, options, deployments, round, order, turn } = battle;
  const { holding, switched, watches, intel, progress, lastStir, result } = battle;
  const copy = {
    board,
    soldiers,
    mission,
    fog,
    options,
    deployments,
    round,
    order,
    turn,
    holding,
    switched,
    watches,
    intel,
    progress,
    lastStir,
    result,
  };
  return Object.assign(copy, fields);
}

function edited<Sheet>(
  { soldiers }: Battle<Sheet>,
  id: SoldierId,
  how: (soldier: Soldier<Sheet>) => Soldier<Sheet>,
): Soldier<Sheet>[] {
  return soldiers.map((soldier) => (soldier.id === id ? how(soldier) : soldier));
}

/** The state after an event. There are no dice here and no rules. */
export function apply<Sheet>(battle: Battle<Sheet>, event: BattleEvent): Battle<Sheet> {
  const fields = alteredBy(battle, event);
  return fields ? altered(battle, fields) : battle;
}

/** The fields that an event changes, or null for none. */
function alteredBy<Sheet>(
  battle: Battle<Sheet>,
  event: BattleEvent,
): Partial<Battle<Sheet>> | null {
  switch (event.type) {
    case 'roundBegan':
      return {
        round: event.round,
        order: event.order,
        turn: null,
        holding: [],
        intel: trailed(battle),
      };
    case 'turnBegan':
      return {
        soldiers: edited(battle, event.turn.soldier, (him) =>
          revised(him, { moved: false, flashed: false }),
        ),
        turn: event.turn,
        intel: aged(battle, event.turn.soldier),
      };
    case 'turnSpent':
      return { turn: event.turn, holding: event.turn.holds ? battle.holding : [] };
    case 'turnHeld': {
      const order = [...battle.order.filter((id) => id !== event.soldier), event.soldier];
      return { order, holding: [...battle.holding, event.soldier] };
    }
    case 'switched': {
      const { squares = [], change = {} } = battle.mission.switches[event.index] ?? {};
      const board = withConditions(battle.board, squares, change);
      return { board, switched: [...battle.switched, event.index] };
    }
    case 'boarded':
    case 'disembarked':
      return { soldiers: battle.soldiers.map((each) => reseated(battle, each, event)) };
    case 'moved':
      return {
        soldiers: edited(battle, event.soldier, (him) =>
          revised(FACING_FORWARD.includes(event.manner) ? facing(him, event.to) : him, {
            at: event.to,
            moved: true,
          }),
        ),
      };
    case 'terrainChanged':
      return { board: withTerrain(battle.board, event.at, event.terrain) };
    case 'fired':
    case 'swung':
      return {
        soldiers: edited(battle, event.soldier, (him) =>
          turnsToFire(him) ? facing(him, event.toward) : him,
        ),
      };
    case 'thrown':
      return {
        soldiers: edited(battle, event.soldier, (him) => facing(him, event.flight[1] ?? him.at)),
      };
    case 'changed':
      return { soldiers: edited(battle, event.soldier, (him) => changed(him, event.change)) };
    case 'statusChanged':
      return {
        soldiers: edited(battle, event.soldier, (him) => revised(him, { status: event.status })),
        lastStir: battle.round,
      };
    case 'watchSet': {
      const index = battle.watches.findIndex(({ owner }) => owner === event.watch.owner);
      const watches =
        index < 0 ? [...battle.watches, event.watch] : battle.watches.with(index, event.watch);
      return { watches };
    }
    case 'watchEnded':
      return { watches: battle.watches.filter(({ owner }) => owner !== event.owner) };
    case 'spotted':
    case 'heard':
    case 'lost':
      return { intel: sighted(battle, event.side, event.soldier, event.type) };
    case 'progressed': {
      const progress = battle.progress.map((both, index) =>
        index === event.objective ? withSide(both, event.side, event.progress) : both,
      );
      return { progress, lastStir: battle.round };
    }
    case 'ended':
      return { result: event.result, turn: null, watches: [] };
    case 'struck': {
      const isSeen = battle.intel.some(({ seen }) => seen.includes(event.soldier));
      return event.impact === 'wound' && isSeen ? { lastStir: battle.round } : null;
    }
    case 'exploded':
    case 'rolled':
    case 'noted':
      return null;
  }
}

export function changed<Sheet>(soldier: Soldier<Sheet>, change: Change): Soldier<Sheet> {
  const sheet = change.sheet ? Object.assign({}, soldier.sheet, change.sheet) : soldier.sheet;
  return Object.assign(revised(soldier, change as Partial<Soldier<Sheet>>), { sheet });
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
