import { parentPort, workerData } from 'node:worker_threads';
import type { Command } from '../../src/battle/command.ts';
import { BOTH_SIDES } from '../../src/battle/state.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { play } from '../../src/dice/play.ts';
import { allSquares, boardFromRows, indexOf, isSolid } from '../../src/grid/board.ts';
import { fieldOfView } from '../../src/grid/sight.ts';
import { startMatch } from '../../src/match/match.ts';
import { skillRoll } from '../../src/rulesets/2d6/rules/check.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { lap, type Workload } from './lap.ts';
import { boardgameMoves, diceRollerRolls, rotSight } from './peers/workloads.ts';

export interface Recorded {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly commands: readonly Command[];
}

/** One comparison, as the threads that run it are asked for it. */
export type Heat =
  | { readonly id: 'commands'; readonly battles: readonly Recorded[] }
  | { readonly id: 'sight' | 'rolls' };

export type Runner = 'ours' | 'peer';

type Workloads = Readonly<Record<Runner, Workload>>;

/** Each replay deploys a new board, so no route or line of sight is left over from the last. */
function commands(battles: readonly Recorded[]): Workloads {
  const count = battles.reduce((sum, battle) => sum + battle.commands.length, 0);
  const replays: Workload = () => {
    const matches = battles.map(({ scenario, seed, commands }) => ({
      commands,
      match: startMatch({ scenario, ruleset: FUSED, seed, fog: true }),
    }));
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
  return { ours: replays, peer: boardgameMoves(Math.round(count / battles.length)) };
}

const MAP_SIDE = 64;
const WALL_PER_CENT = 15;
const RADIUS = 30;

/**
 * From every open square in turn, without leaning, as the peer has one origin. Our sight has no
 * radius: it covers the peer's circle, and goes on to the edge of the map.
 */
function sight(): Workloads {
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
  return { ours: fields, peer: rotSight(rows, origins, RADIUS) };
}

const ROLLS_A_BATCH = 10_000;

function rolls(): Workloads {
  const faces = seededFaces(1);
  const check = { number: 7, level: 1, modifiers: [{ name: 'aim', amount: 3 }] };
  // The last is kept, as the peer keeps its own, so that the compiler cannot leave it unbuilt.
  let last = play(skillRoll, check, faces);
  const checks: Workload = () => () => {
    let done = 0;
    for (let roll = 0; roll < ROLLS_A_BATCH; roll++) {
      last = play(skillRoll, check, faces);
      if (last.trace.steps.length > 0) done++;
    }
    return done;
  };
  return { ours: checks, peer: diceRollerRolls(ROLLS_A_BATCH) };
}

const { heat, runner } = workerData as { readonly heat: Heat; readonly runner: Runner };
const workloads = heat.id === 'commands' ? commands(heat.battles) : { sight, rolls }[heat.id]();
parentPort?.on('message', (lengthMs: number) => {
  parentPort?.postMessage(lap(workloads[runner], lengthMs));
});
