import type { Casualties } from '../battle/casualties.ts';
import { otherSide, type PerSide, type Side } from '../battle/state.ts';
import { endingOf, stageOf } from '../campaign/lookup.ts';
import type { Outcome } from '../campaign/mission.ts';
import type { Campaign } from '../campaign/state.ts';
import { sumOf } from '../numbers/sum.ts';
import { ABILITIES, levelOf } from '../roster/character.ts';
import type { BattleReport } from './simulate.ts';

/** An approach or a boarding that the AI has played. The crew is the first of each pair. */
export interface Fought {
  readonly kind: 'approach' | 'boarding';
  readonly mission: string;
  readonly report: BattleReport;
}

export interface MissionReport {
  readonly mission: string;
  readonly outcome: Outcome;
  /** Null where there was none. */
  readonly boarding: Pick<BattleReport, 'rounds' | 'byLimit'> | null;
  readonly wonApproach: boolean | null;
}

/** What befell the crew, whichever player had it. */
export interface Career {
  readonly ending: string;
  readonly missions: readonly MissionReport[];
  readonly days: number;
  readonly deaths: number;
  readonly money: number;
  readonly levels: number;
}

/** A campaign counted as one battle, which is the sum of its boardings. */
export interface CampaignReport extends BattleReport {
  readonly career: Career;
}

export function foughtIn(campaign: Campaign, report: BattleReport): Fought {
  const { name, mission } = stageOf(campaign, 'approach', 'boarding');
  return { kind: name, mission, report };
}

/** The levels that the crew has gone up between two moments. Those lost to injury are left out. */
export function levelsGained(before: Campaign, after: Campaign): number {
  return sumOf(after.crew, ({ id, character }) => {
    const was = before.crew.find((hand) => hand.id === id)?.character ?? character;
    return sumOf(ABILITIES, (each) => Math.max(0, levelOf(character, each) - levelOf(was, each)));
  });
}

function missionsOf({ past }: Campaign, fights: readonly Fought[]): MissionReport[] {
  return past.map(({ mission, outcome }) => {
    const [approach, boarding] = (['approach', 'boarding'] as const).map(
      (kind) => fights.find((each) => each.mission === mission && each.kind === kind)?.report,
    );
    return {
      mission,
      outcome,
      boarding: boarding ? { rounds: boarding.rounds, byLimit: boarding.byLimit } : null,
      wonApproach: approach ? approach.winner === 0 : null,
    };
  });
}

/** Sums up a campaign that has ended. Pairs follow the order of the players, of whom `crewSeat` had the crew. */
export function reportOn(
  campaign: Campaign,
  fights: readonly Fought[],
  levels: number,
  crewSeat: Side,
): CampaignReport {
  const ending = endingOf(stageOf(campaign, 'ended').ending);
  const boardings = fights.filter(({ kind }) => kind === 'boarding').map(({ report }) => report);
  const bySeat = <Value>(ofSide: (side: Side) => Value): PerSide<Value> => [
    ofSide(crewSeat),
    ofSide(otherSide(crewSeat)),
  ];
  const casualtiesOn = (side: Side): Casualties => ({
    fielded: sumOf(boardings, ({ casualties }) => casualties[side].fielded),
    lost: sumOf(boardings, ({ casualties }) => casualties[side].lost),
    lostToOwnDrift: sumOf(boardings, ({ casualties }) => casualties[side].lostToOwnDrift),
  });
  return {
    winner: ending.isVictory ? crewSeat : otherSide(crewSeat),
    byLimit: false,
    rounds: sumOf(boardings, ({ rounds }) => rounds),
    refused: sumOf(fights, ({ report }) => report.refused),
    actions: bySeat((side) => boardings.flatMap(({ actions }) => actions[side])),
    casualties: bySeat(casualtiesOn),
    shots: sumOf(boardings, ({ shots }) => shots),
    drifts: sumOf(boardings, ({ drifts }) => drifts),
    decisionMs: bySeat((side) => boardings.flatMap(({ decisionMs }) => decisionMs[side])),
    career: {
      ending: ending.id,
      missions: missionsOf(campaign, fights),
      days: campaign.day,
      deaths: campaign.fallen.length,
      money: campaign.money,
      levels,
    },
  };
}
