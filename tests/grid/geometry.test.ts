import { describe, expect, test } from 'vitest';
import { boardFromRows, indexOf, isHandhold } from '../../src/grid/board.ts';
import { lineOfFire } from '../../src/grid/cover.ts';
import { reach } from '../../src/grid/reach.ts';
import { sightLine } from '../../src/grid/sight.ts';
import { at } from '../table.ts';

const boardOf = (picture: string) =>
  boardFromRows(picture.split(' '), () => ({ gravity: true, air: true, light: true }));
const standing = (x: number, y: number, pinned = false) => ({ at: at(x, y), pinned });

describe('moving (B3, B4)', () => {
  const cost = (picture: string, x: number, y: number, pieceAt = () => null) => {
    const board = boardOf(picture);
    return reach(board, at(0, 0), 5, { pieceAt }).get(indexOf(board, at(x, y)))?.cost;
  };

  test('costs 1 a step, 1.5 a diagonal, and double on debris', () => {
    expect([cost('...', 2, 0), cost('.. ..', 1, 1), cost('.,', 1, 0)]).toEqual([2, 1.5, 2]);
  });

  test('goes round a solid corner, and never into space under gravity', () => {
    expect([cost('.= ..', 1, 1), cost('.~.', 2, 0)]).toEqual([2, undefined]);
  });

  test('passes friends, but not enemies, and stops on neither', () => {
    const between = (piece) => (square) => (square.x === 1 ? piece : null);
    expect(cost('...', 2, 0, between('friend'))).toBe(2);
    expect(cost('...', 1, 0, between('friend'))).toBeUndefined();
    expect(cost('...', 2, 0, between('enemy'))).toBeUndefined();
  });
});

describe('sight and cover', () => {
  test.each([...'#%+'])('%s blocks sight', (glyph) => {
    expect(sightLine(boardOf(`..${glyph}..`), standing(0, 0), standing(4, 0))).toBeNull();
  });

  test.each([
    ['O', 'full', false],
    ['C', 'full', false],
    ['c', 'full', true],
    ['=', 'partial', false],
    ['-', 'partial', true],
  ])('%s is seen past, and gives %s cover', (glyph, extent, soft) => {
    const line = lineOfFire(boardOf(`...${glyph}.`), standing(0, 0), standing(4, 0));
    expect(line.shelter).toMatchObject({ extent, soft });
  });

  test('a soldier leans round a corner in its full cover, unless suppressed (B7)', () => {
    const board = boardOf('.#.... .#.... ......');
    expect(lineOfFire(board, standing(5, 2), standing(0, 1)).shelter.at).toEqual(at(1, 1));
    expect(lineOfFire(board, standing(0, 1), standing(5, 2)).origin).toEqual(at(0, 2));
    expect(lineOfFire(board, standing(5, 2), standing(0, 1, true))).toBeNull();
  });

  test('cover counts within 60 degrees, and never against a neighbour (B8)', () => {
    const board = boardOf('.C.... ...... ...... ...... ...... ...... ...... ......');
    const isCovered = (x, y) => lineOfFire(board, standing(x, y), standing(0, 0)).shelter !== null;
    expect([isCovered(3, 5), isCovered(4, 7), isCovered(1, 1)]).toEqual([true, false, false]);
  });

  test('a handhold is a rail, or touches something solid (B13)', () => {
    const board = boardOf('C...: .....');
    const holds = [at(1, 1), at(2, 0), at(4, 0), at(3, 0)].map((each) => isHandhold(board, each));
    expect(holds).toEqual([true, false, true, false]);
  });
});
