import { FileError, within } from '../../files/error.ts';
import { spelt } from '../../files/words.ts';
import { type Scenario, scenarioSchema } from '../schema.ts';
import { areaUnder, fieldsOn, type Reading } from './pieces.ts';
import {
  die,
  type Fields,
  flag,
  number,
  part,
  type Readers,
  readersFor,
  side,
  sides,
  split,
  text,
} from './properties.ts';
import { centreOf, isPoint, squareOf } from './shapes.ts';

const { zones, switches, objectives, stencils } = scenarioSchema.shape;

const CONDITIONS = readersFor(['gravity', 'air', 'light'], flag);
const JOB: Readers = { skill: text, difficulty: die, side, sides };
const SWITCH: Readers = { ...CONDITIONS, ...JOB, round: number, console: number };
const OBJECTIVE: Readers = {
  ...JOB,
  ...readersFor(['kind', 'place', 'soldier'], text),
  needed: number,
};

/** Where a scenario lists sides, one `side` will do. */
function withSides({ side: one, ...fields }: Fields): Fields {
  return { ...(one !== undefined && { sides: [one] }), ...fields };
}

export function zoneFrom(reading: Reading): Scenario['zones'][number] {
  return part(zones.unwrap().element, { ...fieldsOn(reading, CONDITIONS), ...areaUnder(reading) });
}

/** A point switches the whole map, and is its own console. A rectangle points to its console. */
export function switchFrom(reading: Reading): Scenario['switches'][number] {
  const { object, ordinal, size, follow } = reading;
  const { console: id, ...fields } = withSides(fieldsOn(reading, SWITCH));
  const [job, change] = split(fields, Object.keys(JOB));
  const isEverywhere = isPoint(object.box());
  // Tiled writes 0 for an object property that points to nothing.
  const isWorked = Boolean(id) || 'skill' in job || 'difficulty' in job;
  if (isWorked && !id && !isEverywhere)
    throw new FileError('it needs a property "console" that points to an object on the console');
  const at = isWorked && within('console', () => squareOf((id ? follow(id) : object).box(), size));
  return part(switches.unwrap().element, {
    ...change,
    label: object.name || `Switch ${ordinal}`,
    ...(!isEverywhere && { area: areaUnder(reading) }),
    ...(at && { console: { ...job, at } }),
  });
}

export function objectiveFrom(reading: Reading): Scenario['objectives'][number] {
  const label = reading.object.name || `Objective ${reading.ordinal}`;
  const { kind = 'hold', ...fields } = fieldsOn(reading, OBJECTIVE);
  const whereabouts = (): Fields => ({ place: label, area: areaUnder(reading) });
  const byKind = (): Fields => {
    switch (spelt(String(kind), ['survive', 'rescue'])) {
      case 'survive':
        return fields;
      case 'rescue':
        // The side is that of the soldier to be brought out.
        return { ...whereabouts(), ...split(fields, ['side'])[1] };
      default:
        return { ...whereabouts(), needed: 1, ...withSides(fields) };
    }
  };
  return part(objectives.unwrap().element, { kind, label, ...byKind() });
}

/** A stencil counts from the centre of the first square. Tiled keeps a thousandth of a square. */
function stencilled(squares: number): number {
  return Math.round((squares - 0.5) * 1000) / 1000 + 0;
}

export function stencilFrom({ object }: Reading): Scenario['stencils'][number] {
  const { x, y } = centreOf(object.box());
  return part(stencils.unwrap().element, {
    text: object.text || object.name,
    at: { x: stencilled(x), y: stencilled(y) },
  });
}
