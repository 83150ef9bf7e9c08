import { decide } from '../../src/ai/index.ts';
import type { Player } from '../../src/ai/player.ts';
import type { Command } from '../../src/battle/command.ts';
import type { PerSide } from '../../src/battle/state.ts';
import { type Setup, startMatch } from '../../src/match/match.ts';

/** The commands of a battle, and the milliseconds that each took to choose. */
export interface Recording {
  readonly commands: readonly Command[];
  readonly decisionMs: readonly number[];
}

/** Plays a battle to its end, or for so many commands. */
export function record(
  setup: Setup,
  players: PerSide<Player>,
  most = Number.POSITIVE_INFINITY,
): Recording {
  const match = startMatch(setup);
  const commands: Command[] = [];
  const decisionMs: number[] = [];
  for (
    let side = match.sideToPlay();
    side !== null && commands.length < most;
    side = match.sideToPlay()
  ) {
    const view = match.view(side);
    const began = performance.now();
    const command = decide(players[side], setup.ruleset, view, match.decisionSeed());
    decisionMs.push(performance.now() - began);
    const refusal = match.execute(command);
    if (refusal) throw new Error(`${players[side].id} was refused: ${refusal.reason}`);
    commands.push(command);
  }
  return { commands, decisionMs };
}
