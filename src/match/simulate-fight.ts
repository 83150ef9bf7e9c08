import type { Casualties } from '../battle/casualties.ts';
import { isRefusal } from '../battle/command.ts';
import type { PerSide, Result, Side } from '../battle/state.ts';
import { craftOf, startFight } from '../space/fight.ts';
import type { FightPlayer } from '../space/game.ts';
import type { Arena } from '../space/games.ts';
import { usualCommand } from '../space/prompt.ts';
import { type BattleReport, type Series, seatingOf, seedOf } from './simulate.ts';
import type { SavedFight } from './sortie.ts';

interface FightSeries extends Arena, Pick<Series, 'seed' | 'swap'> {
  readonly players: PerSide<FightPlayer>;
}

/** Plays one fight of a series, counted from 0. A refused command is replaced by the usual one. */
export function simulateFight(
  series: FightSeries,
  index: number,
  now: () => number,
): { readonly report: BattleReport; readonly result: Result; readonly saved: SavedFight } {
  const { game, encounter, players } = series;
  const seatOf = seatingOf(series, index);
  const seats = [players[seatOf(0)].id, players[seatOf(1)].id] as const;
  const sortie = { game, encounter, seats, seed: seedOf(series, index) };
  const fight = startFight(sortie);
  const decisionMs: PerSide<number[]> = [[], []];
  const actions: PerSide<string[]> = [[], []];
  let refused = 0;

  for (let side = fight.sideToPlay(); side !== null; side = fight.sideToPlay()) {
    const view = fight.view(side);
    const began = now();
    const command = players[seatOf(side)].decide(view, fight.decisionFaces());
    decisionMs[seatOf(side)].push(now() - began);
    const plan = fight.execute(command);
    if (!isRefusal(plan)) {
      actions[seatOf(side)].push(plan.kind);
      continue;
    }
    refused++;
    const prompt = game.prompt(view);
    if (!prompt || isRefusal(fight.execute(usualCommand(prompt))))
      throw new Error(`The fight of seed ${sortie.seed} cannot go on`);
  }

  const view = fight.view(null);
  const { result, round } = view;
  if (!result) throw new Error(`The fight of seed ${sortie.seed} stopped without a result`);
  const craft = craftOf(encounter);
  const casualtiesAt = (seat: Side): Casualties => {
    const own = game.cards(view).filter((_, id) => craft[id]?.side === seatOf(seat));
    return {
      fielded: own.length,
      lost: own.filter(({ isOut }) => isOut).length,
      lostToOwnDrift: 0,
    };
  };
  const report = {
    winner: result.winner === null ? null : seatOf(result.winner),
    byLimit: result.reason === 'limit',
    rounds: round,
    refused,
    actions,
    decisionMs,
    casualties: [casualtiesAt(0), casualtiesAt(1)] as const,
    shots: fight
      .moves()
      .flatMap(({ events }) => events.filter(({ type }) => game.shots.includes(type))).length,
    drifts: 0,
  };
  return { report, result, saved: { sortie, moves: fight.moves() } };
}
