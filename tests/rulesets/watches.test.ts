import { describe, expect, test } from 'vitest';
import { at, LIGHT_WOUND, MISS, move, shot, table } from '../table.ts';

const hold = (x: number, y: number) => ({ action: 'hold', at: at(x, y) });
const targets = (events) => events.filter(({ type }) => type === 'struck').map((e) => e.soldier);

describe('a held angle (H11)', () => {
  const CROSSING = '.....1 ...... 0..... ...... ......';

  test('fires once on someone who crosses it, and halts him with his points kept', () => {
    const game = table(CROSSING);
    game.play(hold(5, 2));
    game.play(move(5, 4), MISS);
    expect(game.soldier(1).at).toEqual(at(5, 2));
    expect(game.battle()).toMatchObject({ watches: [], turn: { soldier: 1, movePoints: 3 } });
    expect(targets(game.play(move(5, 4)))).toEqual([]);
  });

  test('is not shown to the enemy, and lapses at its owner’s next turn', () => {
    const game = table(CROSSING);
    game.play(hold(5, 2));
    expect([game.view(0).watches.length, game.view(1).watches.length]).toEqual([1, 0]);
    game.pass();
    expect(game.battle().watches).toEqual([]);
  });

  test('interrupts an attack, which a hit then prevents', () => {
    const game = table('0....1');
    game.play(hold(5, 0));
    expect(targets(game.play(shot(0), LIGHT_WOUND))).toEqual([1]);
    expect(game.sheet(1).guns[0].loaded).toBe(30);
  });

  test('is cancelled by suppression (F6)', () => {
    const game = table(CROSSING);
    game.play(hold(0, 4));
    game.play(shot(0), [1, 8, 1]);
    expect(game.battle().watches).toEqual([]);
    expect(game.sheet(0).exposed).toBe(false);
  });
});

describe('a cone (H10)', () => {
  test('attacks each enemy in it once, spares friends, and spends 15 rounds', () => {
    const game = table('........2 0...1...3 ......... ....4....', { friends: 2 });
    const events = game.play({ action: 'auto', at: at(8, 1) }, [...MISS, ...MISS]);
    expect(targets(events)).toEqual([2, 3]);
    expect(game.sheet(0).guns[0].loaded).toBe(15);
    game.pass();
    expect(targets(game.play(move(7, 0)))).toEqual([]);
  });

  test('is seen and heard to fire on someone who comes into it later', () => {
    const game = table('0..... ...... ...... .....1');
    game.play({ action: 'auto', at: at(5, 0) });
    const events = game.play(move(5, 1), MISS);
    expect(events.find(({ type }) => type === 'fired')).toMatchObject({ soldier: 0, raking: true });
    expect(game.sheet(0).guns[0].loaded).toBe(15);
  });

  test('fired blind needs cover, takes −5, and leaves him unexposed (F8)', () => {
    expect(table('0....1').refusal({ action: 'blind', at: at(5, 0) })).toBe('no-cover');
    const game = table('0C...1');
    game.play({ action: 'blind', at: at(5, 0) }, [11, 1, 1]);
    expect([game.sheet(0).exposed, game.sheet(1).light]).toEqual([false, 0]);
  });
});
