import { stringify } from 'safe-stable-stringify';
import { changed } from '../../../battle/apply.ts';
import type { Ruleset } from '../../../battle/ruleset.ts';
import {
  isFighting,
  revised,
  type Soldier,
  type SoldierId,
  soldierOf,
} from '../../../battle/state.ts';
import { type Board, hasFooting, hasGravity } from '../../../grid/board.ts';
import { STILL, same } from '../../../grid/square.ts';
import type { Character } from '../../../roster/character.ts';
import { boardOf } from '../../../scenario/deploy.ts';
import { muster } from '../../../scenario/muster.ts';
import type { Draft } from '../../editor/draft/draft.ts';
import { piecesIn } from '../../editor/draft/pieces.ts';
import { withPlaces, withRoomForAll } from './places.ts';
import { inPlainSight, standing, type Table, whereIs } from './table.ts';

function isAlike(a: unknown, b: unknown): boolean {
  return stringify(a) === stringify(b);
}

/** For each piece after an edit, its place before. A new one has -1. */
function originsOf(before: Draft, after: Draft): number[] {
  const [olds, news] = [piecesIn(before), piecesIn(after)];
  if (olds.length === news.length) return news.map((_, place) => place);
  return news.map(({ item }) => olds.findIndex((old) => old.item === item));
}

/** The setup with an edit's own changes, and none of what orders have done. */
function setupAfter(setup: Draft, before: Draft, after: Draft): Draft {
  const map = after.map.map((row, y) =>
    [...row].map((glyph, x) => (glyph === before.map[y]?.[x] ? setup.map[y]?.[x] : glyph)).join(''),
  );
  const [stood, began, now] = [piecesIn(before), piecesIn(setup), piecesIn(after)];
  const places = originsOf(before, after).map((origin, place) =>
    isAlike(stood[origin]?.item.at, now[place]?.item.at) ? began[origin]?.item.at : undefined,
  );
  return withRoomForAll(withPlaces({ ...after, map }, places));
}

/** Doors stay open. A board that is as it was stays the same object, which sight is cached by. */
function boardAfter(board: Board, before: Draft, after: Draft): Board {
  const groundOf = ({ sides: _, ...ground }: Draft): object => ground;
  if (isAlike(groundOf(before), groundOf(after))) return board;
  const fresh = boardOf(after);
  const terrain = fresh.terrain.map((each, index) =>
    each === 'door' && board.terrain[index] === 'open-door' ? 'open-door' : each,
  );
  return { ...fresh, terrain };
}

/** The parts of a sheet that new gear, levels or optional rules alter. His wounds are not among them. */
function refit(was: object, now: object): object {
  const before = new Map(Object.entries(was));
  return Object.fromEntries(
    Object.entries(now).filter(([key, part]) => !isAlike(part, before.get(key))),
  );
}

function setDown(ruleset: Ruleset, soldier: Soldier): Soldier {
  const sheet = ruleset.unsettled(soldier.sheet) ?? {};
  return revised(changed(soldier, { sheet }), { velocity: STILL, moved: false });
}

/** A soldier as an edit leaves him. `written` is he as the edited draft would muster him. */
function carriedOver(
  { ruleset, battle }: Table,
  board: Board,
  soldier: Soldier,
  written: Soldier,
): Soldier {
  const { at, character } = written;
  const sheet = refit(ruleset.sheetFor(soldier.character, battle.options), written.sheet);
  const next = revised(changed(soldier, { sheet }), { at, character });
  const isDisturbed =
    !same(at, whereIs(battle, soldier)) || hasGravity(board, at) !== hasGravity(battle.board, at);
  if (isDisturbed) return setDown(ruleset, next);
  return hasFooting(board, at) ? revised(next, { velocity: STILL }) : next;
}

/**
 * The table after an edit of the board as it stands. Wounds, nerves and momentum last through it.
 * An edit either adds and removes pieces, or changes them.
 */
export function edited(
  table: Table,
  edit: (draft: Draft) => Draft,
  options: readonly string[] = table.battle.options,
): Table {
  const { setup, ruleset, battle } = table;
  const before = standing(table);
  const after = edit(before);
  const board = boardAfter(battle.board, before, after);
  let nextId = battle.soldiers.length;
  const ids = originsOf(before, after).map((origin) => table.ids[origin] ?? nextId++);
  const oldAt = (place: number): Soldier | undefined => battle.soldiers[ids[place] ?? -1];
  const roomy = withRoomForAll(after, board, (place) =>
    isFighting(oldAt(place) ?? { status: 'fighting' }),
  );
  const sheetFor = (character: Character): object => ruleset.sheetFor(character, options);
  // One who is removed stays in the list, unhurt and off the map, since an id is a place in it.
  const soldiers = battle.soldiers.map((each) =>
    revised(each, { status: 'escaped', crew: [], sheet: sheetFor(each.character) }),
  );
  for (const written of muster(roomy, board, sheetFor)) {
    const [old, id = 0] = [oldAt(written.id), ids[written.id]];
    const next = old ? carriedOver(table, board, old, written) : written;
    soldiers[id] = revised(next, { id, crew: next.crew.filter((hand) => ids.includes(hand.id)) });
  }
  const isUntouched = (id: SoldierId): boolean => {
    const [was, now] = [soldierOf(battle, id), soldierOf({ board, soldiers }, id)];
    return (
      board === battle.board &&
      isAlike([was.at, was.character, was.status], [now.at, now.character, now.status])
    );
  };
  const watches = battle.watches.filter(({ owner }) => isUntouched(owner));
  const turn = battle.turn && isUntouched(battle.turn.soldier) ? battle.turn : null;
  const selected = ids.includes(table.selected)
    ? table.selected
    : ids.find((id) => soldiers[id]?.status !== 'aboard');
  return {
    ...table,
    ids,
    selected: selected ?? table.selected,
    setup: setupAfter(setup, before, after),
    battle: inPlainSight({ ...battle, board, soldiers, watches, turn, options }),
  };
}
