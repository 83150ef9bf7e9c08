import type { Command } from '../battle/command.ts';
import type { SoldierId } from '../battle/state.ts';
import type { Square } from '../grid/square.ts';

export const END_TURN: Command = { action: 'end-turn' };

export function moveTo(at: Square): Command {
  return { action: 'move', at };
}

export function single(target: SoldierId): Command {
  return { action: 'single', target };
}

export function burst(target: SoldierId): Command {
  return { action: 'burst', target };
}
