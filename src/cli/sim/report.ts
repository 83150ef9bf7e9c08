import { BOTH_SIDES, type PerSide, type Side } from '../../battle/state.ts';
import { TALE } from '../../campaign/tale/index.ts';
import { sum } from '../../numbers/sum.ts';
import { counted } from '../../words/amounts.ts';
import { bar, percentage, table } from '../layout.ts';
import { printable } from '../terminal.ts';
import { describeCareers } from './careers.ts';
import type { Request } from './request.ts';
import { entryName } from './squads.ts';
import type { Summary } from './summary.ts';

const MOST_LENGTH_BARS = 12;

function withShare(times: number, whole: number): [string, string] {
  return [String(times), percentage(whole > 0 ? times / whole : 0)];
}

function winsChart(names: PerSide<string>, { wins, draws, battles, players }: Summary): string {
  const row = (name: string, times: number, interval: string): string[] => [
    name,
    ...withShare(times, battles),
    interval,
    bar(times / battles),
  ];
  return table(
    [
      ['', '', '', '95% interval'],
      ...BOTH_SIDES.map((seat) =>
        row(names[seat], wins[seat], players[seat].winInterval.map(percentage).join(' to ')),
      ),
      row('drawn', draws, ''),
    ],
    [1, 2],
  );
}

function casualtiesTable(names: PerSide<string>, { players }: Summary, isSpace: boolean): string {
  const rows = BOTH_SIDES.map((seat) => {
    const { fielded, lost, lostToOwnDrift } = players[seat];
    return [
      names[seat],
      String(fielded),
      ...withShare(lost, fielded),
      ...withShare(lostToOwnDrift, fielded),
    ];
  });
  const all = [['', 'fielded', 'lost', '', 'to own drift', ''], ...rows];
  return table(isSpace ? all.map((row) => row.slice(0, -2)) : all, [1, 2, 3, 4, 5]);
}

function battlesTable(summary: Summary): string {
  const { rounds, roundLimit, commands, refused, shots, drifts, campaign } = summary;
  const moved =
    shots > 0 ? `, of which ${drifts} (${percentage(drifts / shots)}) moved the shooter` : '';
  return table([
    ['rounds', `median ${rounds.median}, 90% within ${rounds.p90}`],
    ...(campaign ? [] : [['decided by the round limit', String(roundLimit)]]),
    ['commands', `${commands} carried out, ${refused} refused`],
    ['shots', `${shots}${moved}`],
  ]);
}

/** A histogram, with several rounds to a bar when battles vary widely. */
function lengthsChart({ lengths, battles }: Summary): string {
  const rounds = Object.keys(lengths).map(Number);
  const shortest = Math.min(...rounds);
  const span = Math.max(...rounds) - shortest + 1;
  const width = Math.ceil(span / MOST_LENGTH_BARS);
  const bars = Array.from({ length: Math.ceil(span / width) }, (_, place) => {
    const first = shortest + place * width;
    const times = sum(Array.from({ length: width }, (_, later) => lengths[first + later] ?? 0));
    return { label: width === 1 ? String(first) : `${first} to ${first + width - 1}`, times };
  });
  const tallest = Math.max(...bars.map(({ times }) => times));
  return table(
    bars.map(({ label, times }) => [label, ...withShare(times, battles), bar(times / tallest)]),
    [0, 1, 2],
  );
}

function actionsTable(names: PerSide<string>, { actions, players }: Summary): string {
  const rows = Object.keys(actions).map((action) => [
    action,
    ...players.flatMap((player) =>
      withShare(player.actions[action] ?? 0, sum(Object.values(player.actions))),
    ),
  ]);
  return table([['', names[0], '', names[1], ''], ...rows], [1, 2, 3, 4]);
}

function decisionsTable(names: PerSide<string>, { decisionMs }: Summary): string {
  const rows = BOTH_SIDES.map((seat) => [
    names[seat],
    ...Object.values(decisionMs[seat]).map((ms) => ms.toFixed(2)),
  ]);
  return table([['', 'median', '95% within', 'longest'], ...rows], [1, 2, 3]);
}

/** What a report calls the ground and its sides. Each random map has names of its own. */
function namesOf(ground: Request['ground']): {
  readonly name: string;
  readonly sides?: PerSide<{ readonly name: string }>;
} {
  if ('crew' in ground) return { name: TALE.name, sides: [{ name: 'crew' }, { name: 'enemy' }] };
  if ('game' in ground) return ground.encounter;
  return 'map' in ground ? ground : { name: 'Random maps' };
}

/** A series' results, for people. */
export function describeSeries(
  { ground, ruleset, players, seed, swap, squads }: Request,
  summary: Summary,
): string {
  const { battles, campaign } = summary;
  const isSpace = 'game' in ground;
  const { name, sides } = namesOf(ground);
  const forceOf = (side: Side): string | undefined =>
    entryName(squads?.[side]) ?? sides?.[side].name;
  const nameOf = (seat: Side): string =>
    `${players[seat]} (${printable((!swap && forceOf(seat)) || (seat === 0 ? 'first' : 'second'))})`;
  const names = [nameOf(0), nameOf(1)] as const;
  const played = `${counted(battles, campaign ? 'campaign' : 'battle')} from seed ${seed}`;
  return [
    `${printable(name)}, ${ruleset}: ${played}${swap ? ', sides swapped' : ''}, in ${summary.seconds} s`,
    `Wins\n${winsChart(names, summary)}`,
    ...(campaign ? describeCareers(campaign, battles) : []),
    `${isSpace ? 'Craft' : 'Soldiers'}\n${casualtiesTable(names, summary, isSpace)}`,
    `${campaign ? 'Campaigns' : 'Battles'}\n${battlesTable(summary)}`,
    `Length in rounds\n${lengthsChart(summary)}`,
    `Actions\n${actionsTable(names, summary)}`,
    `Milliseconds a decision\n${decisionsTable(names, summary)}`,
  ].join('\n\n');
}
