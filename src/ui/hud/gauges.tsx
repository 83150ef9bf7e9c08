import type { JSX } from 'preact';
import type { Turn } from '../../battle/state.ts';
import type { Stat, Track } from '../../battle/summary.ts';
import { RuleButton } from '../tips/rule-button.tsx';

/** What is left of a turn, with what the previewed order would spend shown faint. */
export function TurnGauge({
  rule,
  whole,
  turn,
  after = turn,
}: {
  readonly rule: string;
  readonly whole: Pick<Turn, 'movePoints' | 'actions'>;
  readonly turn: Turn;
  readonly after: Turn | undefined;
}): JSX.Element {
  // With several actions, each may be a move, so it is they that are counted.
  const inActions = whole.actions > 1;
  const [all, left, then] = [whole, turn, after].map((each) =>
    inActions ? each.actions : each.movePoints,
  );
  const share = (amount = 0): string => `${(100 * amount) / (all || 1)}%`;
  const words = `${left} of ${all} ${inActions ? 'actions' : 'move points'}${turn.unspent ? `, and ${turn.unspent} points of a move` : ''}`;
  return (
    <RuleButton rule={rule} help={words} class="gauge-host">
      <div class="gauge">
        <span class="eyebrow">{inActions ? 'Actions' : 'Move'}</span>
        <div class="move-pips" role="img" aria-label={words} style={{ '--pips': all || 1 }}>
          <i class="spending" style={{ width: share(left) }} />
          <i style={{ width: share(then) }} />
        </div>
        {turn.unspent && <span class="small dim">+{turn.unspent} move</span>}
      </div>
    </RuleButton>
  );
}

/** More boxes than this run together, between their notches. */
const MOST_PARTED = 12;

/** A ruleset's wound track: a box for each step toward falling, with a gap where things get worse. */
export function WoundTrack({ track }: { readonly track: Track }): JSX.Element {
  const { name, rule, boxes, filled, notches } = track;
  const words = `${name}: ${filled} of ${boxes}`;
  return (
    <RuleButton rule={rule} help={words} class="gauge-host">
      <div class="gauge">
        <span class="eyebrow">{name}</span>
        <div
          class={boxes <= MOST_PARTED ? 'wound-track sparse' : 'wound-track'}
          role="img"
          aria-label={words}
        >
          {Array.from({ length: boxes }, (_, box) => (
            <i key={box} data-filled={box < filled} data-notch={notches.includes(box)} />
          ))}
        </div>
      </div>
    </RuleButton>
  );
}

export function Stats({ stats }: { readonly stats: readonly Stat[] }): JSX.Element {
  return (
    <dl class="stats">
      {stats.map((stat) => (
        <div key={stat.name}>
          <dt>{stat.name}</dt>
          <dd>{'value' in stat ? stat.value : stat.die > 0 ? `d${stat.die}` : '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
