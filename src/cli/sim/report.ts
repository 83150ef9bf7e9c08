import { BOTH_SIDES, type Side } from '../../battle/state.ts';
import { printable } from '../input-error.ts';
import { bar, percentage, table } from '../layout.ts';
import type { Request } from './request.ts';
import type { Summary } from './summary.ts';

function chart(counts: readonly (readonly [string, number])[], whole: number): string {
  const rows = counts.map(([name, times]) => [
    name,
    String(times),
    percentage(times / whole),
    bar(times / whole),
  ]);
  return table(rows, [1, 2]);
}

/** A series' results, for people. */
export function describeSeries(
  { ground, ruleset, players, seed, swap }: Request,
  summary: Summary,
): string {
  const { battles, wins, draws, rounds, shots, drifts, commands, decisionMs } = summary;
  const scenario = 'map' in ground ? ground : null;
  const nameOf = (seat: Side): string =>
    `${players[seat]} (${swap || !scenario ? ['first', 'second'][seat] : printable(scenario.sides[seat].name)})`;
  const played = `${battles} ${battles === 1 ? 'battle' : 'battles'} from seed ${seed}`;
  const moved =
    shots > 0 ? `, of which ${drifts} (${percentage(drifts / shots)}) moved the shooter` : '';
  return [
    `${printable(scenario?.name ?? 'Random maps')}, ${ruleset}: ${played}${swap ? ', sides swapped' : ''}, in ${summary.seconds} s`,
    '\nWins',
    chart(
      [
        [nameOf(0), wins[0]],
        [nameOf(1), wins[1]],
        ['drawn', draws],
      ],
      battles,
    ),
    '\nBattles',
    table([
      ['rounds', `median ${rounds.median}, 90% within ${rounds.p90}`],
      ['decided by the round limit', String(summary.roundLimit)],
      ['commands', `${commands} carried out, ${summary.refused} refused`],
      ['shots', `${shots}${moved}`],
    ]),
    '\nActions',
    chart(Object.entries(summary.actions), commands),
    '\nMilliseconds a decision',
    table(
      [
        ['', 'median', '95% within', 'longest'],
        ...BOTH_SIDES.map((seat) => [
          nameOf(seat),
          ...Object.values(decisionMs[seat]).map((ms) => ms.toFixed(2)),
        ]),
      ],
      [1, 2, 3],
    ),
  ].join('\n');
}
