import { FileError, quoted, within } from '../../files/error.ts';
import { spelt } from '../../files/words.ts';
import { type Area, LIMITS, type Scenario } from '../schema.ts';
import { objectiveFrom, stencilFrom, switchFrom, zoneFrom } from './features.ts';
import type { MapObject } from './objects.ts';
import {
  deploymentFrom,
  type PlacedSoldier,
  type PlacedVehicle,
  type Reading,
  type Sided,
  soldierFrom,
  vehicleFrom,
} from './pieces.ts';
import { ignored } from './properties.ts';

/** What a map's objects give. */
export interface Contents extends Pick<Scenario, 'zones' | 'switches' | 'objectives' | 'stencils'> {
  readonly soldiers: readonly PlacedSoldier[];
  readonly vehicles: readonly PlacedVehicle[];
  readonly deployments: readonly Sided<Area>[];
}

/** How faults are dealt with. */
export interface Faults {
  readonly warn: (warning: string) => void;
  /** Runs a reader. If its refusal is only worth a warning, there is no value. */
  readonly attempt: <Value>(read: () => Value) => Value[];
}

/** The classes of object, and how many of each a scenario can hold. */
const MOST_OF = {
  soldier: LIMITS.soldiers,
  vehicle: LIMITS.soldiers,
  deployment: 64,
  zone: 256,
  switch: 32,
  objective: 16,
  stencil: 256,
};

export type ObjectClass = keyof typeof MOST_OF;

const CLASSES = Object.keys(MOST_OF) as ObjectClass[];

export function contentsOf(
  objects: readonly MapObject[],
  size: Reading['size'],
  { warn, attempt }: Faults,
): Contents {
  const classes = objects.map((object) => spelt(object.class, CLASSES));
  const unused = new Set(objects.filter((_, index) => !classes[index]));
  const follow = (id: unknown): MapObject => {
    const found = objects.find((object) => object.id === id);
    if (!found) throw new FileError(`there is no object ${quoted(id)}`);
    unused.delete(found);
    return found;
  };
  const all = <Value>(name: ObjectClass, read: (reading: Reading) => Value): Value[] => {
    const members = objects.filter((_, index) => classes[index] === name);
    if (members.length > MOST_OF[name])
      throw new FileError(
        `${members.length} objects of class ${name}: the limit is ${MOST_OF[name]}`,
      );
    return members.flatMap((object, index) => {
      const warnOfIt = (warning: string): void => warn(`${object.place}: ${warning}`);
      const reading = { object, ordinal: index + 1, size, follow, warn: warnOfIt };
      return attempt(() => within(object.place, () => read(reading)));
    });
  };
  const contents = {
    soldiers: all('soldier', soldierFrom),
    vehicles: all('vehicle', vehicleFrom),
    deployments: all('deployment', deploymentFrom),
    zones: all('zone', zoneFrom),
    switches: all('switch', switchFrom),
    objectives: all('objective', objectiveFrom),
    stencils: all('stencil', stencilFrom),
  };
  for (const warning of unusedWarnings([...unused])) warn(warning);
  return contents;
}

/** One warning for each class, at the first object that has it. */
function unusedWarnings(unused: readonly MapObject[]): string[] {
  const groups = new Map<string, { first: MapObject; count: number }>();
  for (const object of unused) {
    const { first, count } = groups.get(object.class) ?? { first: object, count: 0 };
    groups.set(object.class, { first, count: count + 1 });
  }
  return [...groups].map(([name, { first, count }]) => {
    const others = count > 1 ? ` and ${count - 1} more` : '';
    return `${first.place}${others}: ${name ? ignored('class', name, CLASSES) : 'ignored for want of a class'}`;
  });
}
