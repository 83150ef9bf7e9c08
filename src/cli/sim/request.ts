import { decide, PLAYERS } from '../../ai/index.ts';
import { otherSide, type PerSide } from '../../battle/state.ts';
import { writeSave } from '../../match/save/write.ts';
import {
  type BattleReport,
  type Commander,
  type Series,
  seedOf,
  simulate,
} from '../../match/simulate.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { generateScenario, type Recipe } from '../../scenario/generate/index.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { named } from '../arguments.ts';

/** A series as plain data, so that it can be sent to another process. */
export interface Request extends Pick<Series, 'seed' | 'swap'> {
  /** One scenario for every battle, or how to generate one for each from its seed. */
  readonly ground: Scenario | Omit<Recipe, 'seed'>;
  readonly ruleset: string;
  readonly options: readonly string[];
  readonly players: PerSide<string>;
  readonly battles: number;
  readonly savesLast: boolean;
}

export interface Played extends BattleReport {
  readonly save?: string;
}

export function scenarioFor(ground: Request['ground'], seed: number): Scenario {
  return 'map' in ground ? ground : generateScenario({ ...ground, seed });
}

export function playBattle(request: Request, index: number): Played {
  const { players, options } = request;
  const ruleset = named('ruleset', request.ruleset, RULESETS);
  const scenario = scenarioFor(request.ground, seedOf(request, index));
  const commander = (id: string): Commander => {
    const player = named('AI player', id, PLAYERS);
    return (view, seed) => decide(player, ruleset, view, seed);
  };
  const commanders = [commander(players[0]), commander(players[1])] as const;
  let save: string | undefined;
  const report = simulate(
    { ...request, scenario, ruleset, commanders },
    index,
    () => performance.now(),
    (match, first) => {
      if (!request.savesLast || index < request.battles - 1) return;
      const seats = [players[first], players[otherSide(first)]] as const;
      save = writeSave({ skirmish: { ...match.setup, options, seats }, moves: match.moves() });
    },
  );
  return { ...report, save };
}
