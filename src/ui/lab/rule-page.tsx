import type { FunctionComponent, JSX } from 'preact';
import type { PublicRule } from '../../lab/public-rule.ts';
import { idleInputs, sweepable } from '../../lab/sweep.ts';
import { OddsBar } from '../hud/odds-bar.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import { type Bench, controlsOf } from './bench.ts';
import { Problem } from './fields.tsx';
import { answered, picked, readForm } from './form.ts';
import { segmentsOf } from './segments.ts';
import { fullTitle } from './shelves.ts';
import { CurveView } from './views/curve.tsx';
import { HeatView } from './views/heat.tsx';
import { OddsView } from './views/odds.tsx';
import { PinnedView } from './views/pinned.tsx';
import { TRIALS_NAME, TrialsView } from './views/trials.tsx';
import { meanText } from './words.ts';
import { Workbench } from './workbench.tsx';

interface View {
  readonly name: string;
  /** The inputs that it must have to sweep. */
  readonly sweeps: number;
  readonly Shown: FunctionComponent<{ readonly bench: Bench }>;
}

const VIEWS = {
  odds: { name: 'Odds and dice', sweeps: 0, Shown: OddsView },
  curve: { name: 'Curve', sweeps: 1, Shown: CurveView },
  heat: { name: 'Heat map', sweeps: 2, Shown: HeatView },
  pinned: { name: 'Side by side', sweeps: 0, Shown: PinnedView },
  trials: { name: TRIALS_NAME, sweeps: 0, Shown: TrialsView },
} satisfies Record<string, View>;

function Views({ bench }: { readonly bench: Bench }): JSX.Element {
  const inputs = sweepable(bench.rule, []).length;
  const ids = (Object.keys(VIEWS) as (keyof typeof VIEWS)[]).filter(
    (id) => VIEWS[id].sweeps <= inputs,
  );
  const { value, problem } = picked(bench.form, 'view', ids, 'odds');
  const { Shown } = VIEWS[value];
  return (
    <>
      <nav class="lab-tabs" aria-label="Views">
        {ids.map((id) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === value}
            onClick={() =>
              bench.change({ view: id === 'odds' ? null : id, x: null, y: null, to: null })
            }
          >
            {VIEWS[id].name}
          </button>
        ))}
      </nav>
      <Problem text={problem} />
      {bench.setup.caveat && <p class="caveat small">{bench.setup.caveat}</p>}
      <Shown bench={bench} />
    </>
  );
}

/** The odds as a battle's preview gives them or, where they are numbers, their mean. */
function Glance({ bench: { distribution } }: { readonly bench: Bench }): JSX.Element {
  if (distribution.rows.every(({ tone }) => tone))
    return <OddsBar outcomes={segmentsOf(distribution)} />;
  return <p class="heading">{meanText(distribution.mean)}</p>;
}

interface Props {
  readonly rule: PublicRule;
  readonly query: URLSearchParams;
}

export function RulePage({ rule, query }: Props): JSX.Element {
  const [setup, form] = answered(readForm(rule, query), rule.setUp);
  const controls = controlsOf(rule, form, setup ? idleInputs(rule, form.values) : []);
  const bench = setup && { ...controls, rule, setup, distribution: setup.distribution() };
  return (
    <Workbench
      subject={{ ...rule, title: fullTitle(rule) }}
      controls={controls}
      about={
        <span class="cites">
          {rule.cites.map((number) => (
            <RuleTag key={number} number={number} />
          ))}
        </span>
      }
      glance={bench && <Glance bench={bench} />}
    >
      {bench && <Views bench={bench} />}
    </Workbench>
  );
}
