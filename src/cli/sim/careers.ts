import type { Outcome } from '../../campaign/mission.ts';
import { TALE } from '../../campaign/tale/index.ts';
import type { Career, MissionReport } from '../../match/campaign-report.ts';
import { sumOf } from '../../numbers/sum.ts';
import { dollars } from '../../words/amounts.ts';
import { bar, percentage, table } from '../layout.ts';
import { medianOf } from './counts.ts';

interface MissionSummary extends Readonly<Record<Outcome, number>> {
  /** The times it was boarded. */
  readonly played: number;
  readonly medianRounds: number;
  readonly roundLimit: number;
  readonly approaches: number;
  readonly approachesWon: number;
}

/** The `campaign` part of what `sim --json` prints. Its fields are public. */
export interface CareerSummary {
  /** The campaigns that ended in a victory, whichever player had the crew. */
  readonly victories: number;
  readonly endings: Readonly<Record<string, number>>;
  readonly missions: Readonly<Record<string, MissionSummary>>;
  readonly medians: Readonly<Record<'missions' | 'days' | 'deaths' | 'money' | 'levels', number>>;
}

function missionSummary(reports: readonly MissionReport[]): MissionSummary {
  const times = (holds: (report: MissionReport) => boolean): number => reports.filter(holds).length;
  const boardings = reports.flatMap(({ boarding }) => boarding ?? []);
  return {
    played: boardings.length,
    won: times(({ outcome }) => outcome === 'won'),
    lost: times(({ outcome }) => outcome === 'lost'),
    lapsed: times(({ outcome }) => outcome === 'lapsed'),
    medianRounds: medianOf(boardings.map(({ rounds }) => rounds)),
    roundLimit: boardings.filter(({ byLimit }) => byLimit).length,
    approaches: times(({ wonApproach }) => wonApproach !== null),
    approachesWon: times(({ wonApproach }) => wonApproach === true),
  };
}

/** Adds up campaigns, in the order of the story. The order they come in changes nothing. */
export function summariseCareers(careers: readonly Career[]): CareerSummary {
  const reports = careers.flatMap(({ missions }) => missions);
  const endedIn = (id: string): number => careers.filter(({ ending }) => ending === id).length;
  const middle = (amount: (career: Career) => number): number => medianOf(careers.map(amount));
  return {
    victories: sumOf(TALE.endings, ({ id, isVictory }) => (isVictory ? endedIn(id) : 0)),
    endings: Object.fromEntries(TALE.endings.map(({ id }) => [id, endedIn(id)])),
    missions: Object.fromEntries(
      TALE.missions.map(({ id }) => [
        id,
        missionSummary(reports.filter(({ mission }) => mission === id)),
      ]),
    ),
    medians: {
      missions: middle(({ missions }) => missions.filter(({ boarding }) => boarding).length),
      days: middle(({ days }) => days),
      deaths: middle(({ deaths }) => deaths),
      money: middle(({ money }) => money),
      levels: middle(({ levels }) => levels),
    },
  };
}

function endingsChart({ endings }: CareerSummary, campaigns: number): string {
  const rows = TALE.endings.map(({ id, name, isVictory }) => {
    const times = endings[id] ?? 0;
    const share = times / campaigns;
    return [name, isVictory ? 'victory' : 'defeat', String(times), percentage(share), bar(share)];
  });
  return table(rows, [2, 3]);
}

function missionsTable({ missions }: CareerSummary): string {
  const rows = Object.entries(missions).map(([id, each]) => [
    id,
    String(each.played),
    String(each.won),
    each.played > 0 ? percentage(each.won / each.played) : '',
    String(each.lapsed),
    each.played > 0 ? String(each.medianRounds) : '',
    String(each.roundLimit),
    each.approaches > 0 ? `${each.approachesWon} of ${each.approaches}` : '',
  ]);
  const heads = ['', 'played', 'won', '', 'lapsed', 'median rounds', 'by limit', 'approaches won'];
  return table([heads, ...rows], [1, 2, 3, 4, 5, 6, 7]);
}

function mediansTable({ medians }: CareerSummary): string {
  const { missions, days, deaths, levels, money } = medians;
  return table([
    ['missions played', String(missions)],
    ['days', String(days)],
    ['deaths', String(deaths)],
    ['levels gained', String(levels)],
    ['money at the end', `${dollars(Math.round(Math.abs(money)))}${money < 0 ? ' in debt' : ''}`],
  ]);
}

/** The sections that a series of campaigns adds for people. */
export function describeCareers(summary: CareerSummary, campaigns: number): string[] {
  return [
    `Endings\n${endingsChart(summary, campaigns)}`,
    `Missions\n${missionsTable(summary)}`,
    `The median campaign\n${mediansTable(summary)}`,
  ];
}
