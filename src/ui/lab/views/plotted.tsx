import type { JSX } from 'preact';
import { exactPercent } from '../../../dice/percent.ts';
import { type Measure, usualMeasure } from '../../../lab/sweep.ts';
import type { Bench } from '../bench.ts';
import { Select } from '../fields.tsx';
import { picked } from '../form.ts';
import { amountText, READING_NAMES, readingsOf } from '../words.ts';

interface Plotted {
  readonly measure: Measure;
  readonly name: string;
  readonly show: (value: number) => string;
  readonly control: JSX.Element;
}

function keyOf(measure: Measure): string {
  return measure === 'mean' ? measure : `${measure.reading}.${measure.answer}`;
}

/** The figure that the link asks a curve or a heat map to show, and the control that changes it. */
export function plottedIn({ rule, form, distribution, change }: Bench): Plotted {
  const readings = readingsOf(rule);
  const typed = /\.(\d{1,4})$/.exec(form.view.plot ?? '')?.[1];
  // A number that these inputs cannot reach may still be reached along the sweep.
  const isBeyond = typed && !distribution.rows.some(({ answer }) => answer === Number(typed));
  const beyond = isBeyond && distribution.rows.some(({ answer }) => typeof answer === 'number');
  const outcomes = [
    ...distribution.rows,
    ...(beyond ? [{ answer: Number(typed), label: typed }] : []),
  ];
  const mean = { measure: 'mean' as Measure, name: `Mean ${distribution.mean?.name ?? ''}` };
  const choices = [
    mean,
    ...readings.flatMap((reading) =>
      outcomes.map(({ answer, label }) => ({
        measure: { answer, reading },
        name: `Chance of ${READING_NAMES[reading].toLowerCase()} ${label}`,
      })),
    ),
  ];
  const options = choices.map(({ measure, name }) => [keyOf(measure), name] as const);
  const { value, problem } = picked(
    form,
    'plot',
    options.map(([key]) => key),
    keyOf(usualMeasure(rule, distribution)),
  );
  const chosen = choices.find(({ measure }) => keyOf(measure) === value) ?? mean;
  return {
    ...chosen,
    show: chosen.measure === 'mean' ? amountText : exactPercent,
    control: (
      <Select
        label="Show"
        name="plot"
        value={value}
        problem={problem}
        options={options}
        onChange={(plot) => change({ plot })}
      />
    ),
  };
}
