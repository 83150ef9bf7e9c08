import { NORMAL } from '../../src/ai/normal/index.ts';
import { BOTH_SIDES } from '../../src/battle/state.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { play } from '../../src/dice/play.ts';
import { allSquares, boardFromRows, indexOf, isSolid } from '../../src/grid/board.ts';
import { fieldOfView } from '../../src/grid/sight.ts';
import { type Setup, startMatch } from '../../src/match/match.ts';
import { skillRoll } from '../../src/rulesets/2d6/rules/check.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { record } from './battles.ts';
import { boardgameMoves, diceRollerRolls, rotSight } from './peers/workloads.ts';
import { type Rates, race, type Workload } from './race.ts';
import { eightASide } from './scenarios.ts';

export interface Comparison {
  readonly id: string;
  readonly peer: string;
  /** The least that our rate over the peer's should be. */
  readonly target: number;
  measure(): Rates;
}

/** Each replay deploys a new board, so no route or line of sight is left over from the last. */
function commands(): Rates {
  const battles = [1, 2].map((seed) => {
    const setup: Setup = { scenario: eightASide(seed), ruleset: FUSED, seed, fog: true };
    return { setup, commands: record(setup, [NORMAL, NORMAL]).commands };
  });
  const count = battles.reduce((sum, battle) => sum + battle.commands.length, 0);
  const replays: Workload = () => {
    const matches = battles.map((battle) => ({ ...battle, match: startMatch(battle.setup) }));
    return () => {
      for (const { match, commands } of matches) {
        for (const command of commands) {
          const refusal = match.execute(command);
          if (refusal) throw new Error(`A recorded command was refused: ${refusal.reason}`);
          for (const side of BOTH_SIDES) {
            if (match.view(side).soldiers.length === 0) throw new Error('A view is empty');
          }
        }
      }
      return count;
    };
  };
  return race(replays, boardgameMoves(Math.round(count / battles.length)));
}

const MAP_SIDE = 64;
const WALL_PER_CENT = 15;
const RADIUS = 30;

/**
 * From every open square in turn, without leaning, as the peer has one origin. Our sight has no
 * radius: it covers the peer's circle, and goes on to the edge of the map.
 */
function sight(): Rates {
  const faces = seededFaces(1);
  const rows = Array.from({ length: MAP_SIDE }, () =>
    Array.from({ length: MAP_SIDE }, () => (faces(100) <= WALL_PER_CENT ? '#' : '.')).join(''),
  );
  const board = boardFromRows(rows, () => ({ gravity: true, air: true, light: true }));
  const origins = allSquares(board).filter((at) => !isSolid(board, at));
  const fields: Workload = () => () => {
    let done = 0;
    for (const at of origins) {
      if (fieldOfView(board, [{ at, pinned: true }])[indexOf(board, at)]) done++;
    }
    return done;
  };
  return race(fields, rotSight(rows, origins, RADIUS));
}

const ROLLS_A_BATCH = 1000;

function rolls(): Rates {
  const faces = seededFaces(1);
  const check = { number: 7, level: 1, modifiers: [{ name: 'aim', amount: 3 }] };
  // Kept, as a battle's log keeps them, so that the compiler cannot leave the traces unbuilt.
  const log = new Array<unknown>(ROLLS_A_BATCH);
  const checks: Workload = () => () => {
    for (let roll = 0; roll < log.length; roll++) log[roll] = play(skillRoll, check, faces);
    return log.length;
  };
  return race(checks, diceRollerRolls(ROLLS_A_BATCH));
}

export const COMPARISONS: readonly Comparison[] = [
  { id: 'commands', peer: 'boardgame.io', target: 3, measure: commands },
  { id: 'sight', peer: 'rot.js', target: 1, measure: sight },
  { id: 'rolls', peer: 'rpg-dice-roller', target: 5, measure: rolls },
];
