import { decide, PLAYERS } from '../../ai/index.ts';
import type { PerSide } from '../../battle/state.ts';
import { type BattleReport, type Commander, type Series, simulate } from '../../match/simulate.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { named } from '../arguments.ts';

/** A series as plain data, so that it can be sent to another process. */
export interface Request extends Pick<Series, 'scenario' | 'options' | 'seed' | 'swap'> {
  readonly ruleset: string;
  readonly players: PerSide<string>;
  readonly battles: number;
}

export function playBattle(request: Request, index: number): BattleReport {
  const ruleset = named('ruleset', request.ruleset, RULESETS);
  const commander = (id: string): Commander => {
    const player = named('AI player', id, PLAYERS);
    return (view, seed) => decide(player, ruleset, view, seed);
  };
  const commanders = [commander(request.players[0]), commander(request.players[1])] as const;
  return simulate({ ...request, ruleset, commanders }, index, () => performance.now());
}
