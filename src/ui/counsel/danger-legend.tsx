import type { JSX } from 'preact';
import type { Suspicion, Threat } from '../../ai/explanation.ts';
import { rosterEntry, type View } from '../../battle/view.ts';
import { percent } from '../../dice/percent.ts';
import { type Square, same } from '../../grid/square.ts';
import { dangerColour, GRADES, paintDanger, paintSuspect } from '../../render/overlay/danger.ts';
import { SIDE_COLOURS } from '../../render/palette.ts';
import type { Pen } from '../../render/pen.ts';
import type { DangerMap } from '../../render/stage.ts';
import { SideName } from '../parts/marks.tsx';
import { Painting } from '../parts/painting.tsx';
import { GRADE_FLOORS } from './danger-map.ts';

const CENTRE: Square = { x: 0, y: 0 };
const [MIDDLING, GRAVE] = GRADE_FLOORS.map(percent);
const GRADE_NAMES = { 1: `0–${MIDDLING}%`, 2: `${MIDDLING}–${GRAVE}%`, 3: `${GRAVE}%+` };
const SIZE_NAMES = { 1: 'A small', 2: 'A middling', 3: 'A large' };
const KINDS = [
  ['Direct fire', false],
  ['After moving', true],
] as const;

/** One square, painted by the board's own code. */
function Swatch({
  label,
  colour,
  paint,
}: {
  readonly label: string;
  readonly colour: string;
  readonly paint: (pen: Pen) => void;
}): JSX.Element {
  return (
    <Painting
      class="danger-swatch"
      label={label}
      subject={colour}
      paint={(pen, width, height) => {
        pen.translate(width / 2, height / 2);
        pen.scale(width, height);
        paint(pen);
      }}
    />
  );
}

export function DangerLegend({ whose }: Pick<DangerMap, 'whose'>): JSX.Element {
  const colour = dangerColour(whose);
  return (
    <table class="danger-legend">
      <thead>
        <tr>
          <th title="The share of his fighting worth that one attack would cost him, on average">
            Mean harm
          </th>
          {GRADES.map((grade) => (
            <th key={grade}>{GRADE_NAMES[grade]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {KINDS.map(([name, afterMoving]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {GRADES.map((grade) => (
              <td key={grade}>
                <Swatch
                  label={`${SIZE_NAMES[grade]} ${afterMoving ? 'hollow' : 'solid'} square`}
                  colour={colour}
                  paint={(pen) => paintDanger(pen, [CENTRE], { grade, afterMoving }, colour)}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SuspectLegend({ enemy }: Pick<DangerMap, 'enemy'>): JSX.Element {
  const colour = SIDE_COLOURS[enemy];
  return (
    <p class="suspect-legend">
      <Swatch
        label="A dashed ring"
        colour={colour}
        paint={(pen) => paintSuspect(pen, CENTRE, 1, colour)}
      />
      <span>
        Suspected enemy <span class="dim">· bolder is likelier</span>
      </span>
    </p>
  );
}

interface Props {
  readonly view: View;
  readonly threats: readonly Threat[];
  readonly suspicions?: readonly Suspicion[];
  readonly at: Square;
  /** What to call the square. */
  readonly name: string;
}

/** The figures for one square of a danger map. */
export function DangerReading({ view, threats, suspicions = [], at, name }: Props): JSX.Element {
  const threat = threats.find((each) => same(each.at, at));
  const suspicion = suspicions.find((each) => same(each.at, at));
  const enemy = threat && rosterEntry(view, threat.by);
  return (
    <p class="danger-reading">
      <span class="dim">{name}:</span>{' '}
      {threat && enemy ? (
        <>
          <b>{percent(threat.harm)}% harm</b>
          {threat.pin >= 0.05 && ` and ${threat.pin.toFixed(1)} suppression`} from{' '}
          <SideName name={enemy.name} side={enemy.side} />,{' '}
          {threat.afterMoving ? 'after moving' : 'by direct fire'}.
        </>
      ) : (
        'no known threat.'
      )}
      {suspicion && ` ${percent(suspicion.chance)}% that an enemy is there.`}
    </p>
  );
}
