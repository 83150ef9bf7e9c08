import type { Casualties } from '../../battle/casualties.ts';
import { BOTH_SIDES, type PerSide, type Side } from '../../battle/state.ts';
import type { BattleReport } from '../../match/simulate.ts';
import type { CareerSummary } from './careers.ts';
import { type Counts, commonestFirst, count, median, percentile, sizeOf } from './counts.ts';
import { type Interval, wilsonInterval } from './interval.ts';

/** How one of the two AIs did. */
export interface PlayerSummary extends Casualties {
  /** Its wins as a share of all battles, draws included. */
  readonly winRate: number;
  readonly winInterval: Interval;
  readonly actions: Readonly<Record<string, number>>;
}

/** What `sim --json` prints. Its fields are public. */
export interface Summary {
  readonly battles: number;
  readonly wins: PerSide<number>;
  readonly draws: number;
  readonly roundLimit: number;
  readonly refused: number;
  readonly rounds: { readonly median: number; readonly p90: number };
  /** The number of battles that lasted each number of rounds. */
  readonly lengths: Readonly<Record<number, number>>;
  readonly players: PerSide<PlayerSummary>;
  readonly actions: Readonly<Record<string, number>>;
  readonly shots: number;
  readonly drifts: number;
  readonly commands: number;
  readonly seconds: number;
  readonly decisionMs: PerSide<{
    readonly p50: number;
    readonly p95: number;
    readonly max: number;
  }>;
  readonly campaign?: CareerSummary;
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Adds up reports. The order they come in changes nothing. */
interface Ledger {
  add(report: BattleReport): void;
  summary(seconds: number): Summary;
}

export function openLedger(): Ledger {
  const sums = { roundLimit: 0, refused: 0, shots: 0, drifts: 0 };
  const winners: Counts<BattleReport['winner']> = new Map();
  const rounds: Counts<number> = new Map();
  const actions: Counts<string> = new Map();
  const ownActions: PerSide<Counts<string>> = [new Map(), new Map()];
  const nobody = { fielded: 0, lost: 0, lostToOwnDrift: 0 };
  const casualties: PerSide<typeof nobody> = [{ ...nobody }, { ...nobody }];
  const times: PerSide<Counts<number>> = [new Map(), new Map()];
  const spread = (counts: Counts<number>): Summary['decisionMs'][0] => ({
    p50: percentile(counts, 50),
    p95: percentile(counts, 95),
    max: percentile(counts, 100),
  });
  const player = (seat: Side): PlayerSummary => {
    const wins = winners.get(seat) ?? 0;
    return {
      winRate: wins / sizeOf(winners),
      winInterval: wilsonInterval(wins, sizeOf(winners)),
      ...casualties[seat],
      actions: commonestFirst(ownActions[seat]),
    };
  };
  return {
    add(report) {
      sums.roundLimit += report.byLimit ? 1 : 0;
      sums.refused += report.refused;
      sums.shots += report.shots;
      sums.drifts += report.drifts;
      count(winners, report.winner);
      count(rounds, report.rounds);
      for (const seat of BOTH_SIDES) {
        for (const action of report.actions[seat]) {
          count(actions, action);
          count(ownActions[seat], action);
        }
        casualties[seat].fielded += report.casualties[seat].fielded;
        casualties[seat].lost += report.casualties[seat].lost;
        casualties[seat].lostToOwnDrift += report.casualties[seat].lostToOwnDrift;
        for (const ms of report.decisionMs[seat]) count(times[seat], hundredths(ms));
      }
    },
    summary: (seconds) => ({
      battles: sizeOf(winners),
      wins: [winners.get(0) ?? 0, winners.get(1) ?? 0],
      draws: winners.get(null) ?? 0,
      roundLimit: sums.roundLimit,
      refused: sums.refused,
      rounds: { median: median(rounds), p90: percentile(rounds, 90) },
      lengths: Object.fromEntries(rounds),
      players: [player(0), player(1)],
      actions: commonestFirst(actions),
      shots: sums.shots,
      drifts: sums.drifts,
      commands: sizeOf(actions),
      seconds: hundredths(seconds),
      decisionMs: [spread(times[0]), spread(times[1])],
    }),
  };
}
