import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { FOV } from 'rot-js';
import type { Square } from '../../../src/grid/square.ts';
import type { Workload } from '../lap.ts';

const UNITS = 16;

const STEPPING: Game<{ units: { x: number; y: number }[] }> = {
  setup: () => ({ units: Array.from({ length: UNITS }, (_, y) => ({ x: 0, y })) }),
  moves: {
    step({ G }, index: number) {
      const unit = G.units[index];
      if (unit) unit.x++;
    },
  },
};

/** Its log makes each move dearer than the last, so a game lasts only as long as one of our battles. */
export function boardgameMoves(moves: number): Workload {
  return () => {
    const client = Client({ game: STEPPING, debug: false });
    client.start();
    return () => {
      for (let move = 0; move < moves; move++) client.moves.step?.(move % UNITS);
      const units = client.getState()?.G.units ?? [];
      return units.reduce((steps, { x }) => steps + x, 0);
    };
  };
}

/** It reads walls from a flat byte array, and marks what it sees in another that is used again. */
export function rotSight(
  rows: readonly string[],
  origins: readonly Square[],
  radius: number,
): Workload {
  const side = rows.length;
  const open = Uint8Array.from(rows.join(''), (glyph) => (glyph === '#' ? 0 : 1));
  const seen = new Uint8Array(open.length);
  const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < side && y < side;
  const caster = new FOV.RecursiveShadowcasting(
    (x, y) => isInside(x, y) && open[y * side + x] === 1,
  );
  const see = (x: number, y: number): void => {
    if (isInside(x, y)) seen[y * side + x] = 1;
  };
  return () => () => {
    let done = 0;
    for (const { x, y } of origins) {
      seen.fill(0);
      caster.compute(x, y, radius, see);
      done += seen[y * side + x] ?? 0;
    }
    return done;
  };
}

export function diceRollerRolls(rolls: number): Workload {
  const parsed = new DiceRoll('2d6+3');
  return () => () => {
    let done = 0;
    for (let roll = 0; roll < rolls; roll++) if (parsed.roll().length > 0) done++;
    return done;
  };
}
