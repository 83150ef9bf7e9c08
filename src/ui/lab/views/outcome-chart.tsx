import type { JSX } from 'preact';
import type { Named } from '../../../lab/distribution.ts';
import type { PublicRule } from '../../../lab/public-rule.ts';
import { BarChart } from '../charts/bar-chart.tsx';
import type { Series } from '../charts/series.tsx';
import { SquareMap } from '../charts/square-map.tsx';

interface Props {
  readonly rule: Pick<PublicRule, 'axis' | 'isSpatial'>;
  readonly outcomes: readonly Named[];
  readonly series: readonly Series[];
  readonly yName: string;
  readonly height: number;
  readonly exact?: readonly number[];
  readonly meanAt?: number | null;
}

/** The chances of a rule's outcomes: as bars or, where they are squares, as maps. */
export function OutcomeChart({ rule, outcomes, series, exact, ...rest }: Props): JSX.Element {
  if (rule.isSpatial) {
    const answers = outcomes.map(({ answer }) => answer);
    const maps = exact ? [...series, { name: 'Exact', values: exact }] : series;
    return (
      <div class="maps">
        {maps.map(({ name, values }) => (
          <SquareMap
            key={name}
            title={maps.length > 1 ? name : rule.axis}
            answers={answers}
            chances={values}
          />
        ))}
      </div>
    );
  }
  return (
    <BarChart
      {...rest}
      title={`${rest.yName}, by ${rule.axis.toLowerCase()}`}
      xName={rule.axis}
      labels={outcomes.map(({ label }) => label)}
      tones={series.length === 1 ? outcomes.map(({ tone }) => tone) : undefined}
      series={series}
      targets={exact}
    />
  );
}
