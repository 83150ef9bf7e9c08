import { allSquares, type Board, indexOf, onBoard, terrainAt } from '../../grid/board.ts';
import { plus, SIDES, type Square } from '../../grid/square.ts';
import type { Terrain } from '../../grid/terrain.ts';
import { perObject } from '../../memo/per-object.ts';
import { isRoom } from './survey.ts';

/** The squares between one set of walls and doors, which share a floor finish. */
interface Room {
  /** Rooms are numbered in reading order. */
  readonly number: number;
  /** Long, winding or very large, and so a thoroughfare. */
  readonly passage: boolean;
  /** It reaches the edge of the map, so on a planet it has no roof. */
  readonly open: boolean;
}

const LARGEST_CABIN = 90;

/** The squares of one kind that join a start by their sides. */
export function flood(board: Board, start: Square, joins: (terrain: Terrain) => boolean): Square[] {
  const reached = new Map([[indexOf(board, start), start]]);
  for (const square of reached.values()) {
    for (const next of SIDES.map((side) => plus(square, side))) {
      if (joins(terrainAt(board, next))) reached.set(indexOf(board, next), next);
    }
  }
  return [...reached.values()];
}

function isPassage(squares: readonly Square[]): boolean {
  const width = new Set(squares.map(({ x }) => x)).size;
  const height = new Set(squares.map(({ y }) => y)).size;
  const long = Math.max(width / height, height / width) > 3;
  return long || squares.length < width * height * 0.6 || squares.length > LARGEST_CABIN;
}

function findRooms(board: Board): ReadonlyMap<number, Room> {
  const rooms = new Map<number, Room>();
  let number = 0;
  for (const start of allSquares(board)) {
    if (rooms.has(indexOf(board, start)) || !isRoom(terrainAt(board, start))) continue;
    const squares = flood(board, start, isRoom);
    const open = squares.some((square) =>
      SIDES.some((side) => !onBoard(board, plus(square, side))),
    );
    const room = { number: number++, passage: isPassage(squares), open };
    for (const square of squares) rooms.set(indexOf(board, square), room);
  }
  return rooms;
}

const roomsOf = perObject(findRooms);

export function roomAt(board: Board, square: Square): Room | undefined {
  return roomsOf(board).get(indexOf(board, square));
}
