import type { Side } from '../../battle/state.ts';
import { FileError } from '../../files/error.ts';
import { spelt } from '../../files/words.ts';
import { QUALITIES, SKILLS } from '../../roster/character.ts';
import { type Area, type Force, MOST_WEAPONS, scenarioSchema } from '../schema.ts';
import type { MapObject } from './objects.ts';
import {
  die,
  type Fields,
  fieldsOf,
  flag,
  list,
  number,
  part,
  type Readers,
  readersFor,
  series,
  side,
  split,
  text,
} from './properties.ts';
import { areaOf, squareOf } from './shapes.ts';
import { weaponFrom } from './weapons.ts';

/** One object as it is read. */
export interface Reading {
  readonly object: MapObject;
  /** Counts the objects of its class from 1, to name one that has no name. */
  readonly ordinal: number;
  readonly size: Pick<Area, 'width' | 'height'>;
  /** The object that another's property points to. */
  readonly follow: (id: unknown) => MapObject;
  readonly warn: (warning: string) => void;
}

export interface Sided<Piece> {
  readonly side: Side;
  readonly piece: Piece;
}

export interface PlacedSoldier extends Sided<Force['soldiers'][number]> {
  /** He has no levels and no gear, not even `armour` of `none`, so he gets a default soldier's. */
  readonly isBare: boolean;
}

export type PlacedVehicle = Sided<Force['vehicles'][number]>;

const { soldiers, vehicles } = scenarioSchema.shape.sides.def.items[0].shape;

const ABILITIES = [...QUALITIES, ...SKILLS];
const WEAPONS = series('weapon', MOST_WEAPONS);

const SOLDIER: Readers = {
  side,
  hero: flag,
  armour: text,
  grenades: number,
  damage: number,
  kit: list,
  ...readersFor(WEAPONS, weaponFrom),
  ...readersFor(ABILITIES, number),
};

const VEHICLE: Readers = {
  side,
  ...readersFor(['kind', 'facing', 'gun'], text),
  ...readersFor(['fireControl', 'ecm', 'missiles'], die),
  ...readersFor(['armourClass', 'gunSize', ...ABILITIES], number),
};

/** An object's fields. Where it can have a side, its layer or a group may give it one. */
export function fieldsOn({ object, warn }: Reading, readers: Readers): Fields {
  const inherited = object.layer.properties.findLast(({ name }) => spelt(name, ['side']));
  const properties = [
    ...(inherited && 'side' in readers ? [inherited] : []),
    ...object.properties.flat(),
  ];
  return fieldsOf(properties, readers, warn);
}

export function areaUnder({ object, warn }: Reading): Area {
  const box = object.box();
  if (!box.isFilled) warn('only upright rectangles are areas, so it covers the one around it');
  return areaOf(box);
}

function sideFrom(value: unknown): Side {
  if (value === 0 || value === 1) return value;
  throw new FileError('it needs a property "side" of 1 or 2, on it or on its layer');
}

export function soldierFrom(reading: Reading): PlacedSoldier {
  const { object, ordinal, size } = reading;
  const { side: which, hero, damage, ...fields } = fieldsOn(reading, SOLDIER);
  const [levels, gear] = split(fields, ABILITIES);
  const piece = part(soldiers.element, {
    ...split(gear, WEAPONS)[1],
    name: object.name || `Soldier ${ordinal}`,
    at: squareOf(object.box(), size),
    hero,
    ...(damage !== undefined && { damage }),
    levels,
    weapons: WEAPONS.flatMap((name) => gear[name] ?? []),
  });
  return { side: sideFrom(which), piece, isBare: Object.keys(fields).length === 0 };
}

export function vehicleFrom(reading: Reading): PlacedVehicle {
  const { object, ordinal, size } = reading;
  const { side: which, gun, gunSize, missiles, ...fields } = fieldsOn(reading, VEHICLE);
  const [levels, rest] = split(fields, ABILITIES);
  const piece = part(vehicles.unwrap().element, {
    ...rest,
    name: object.name || `Vehicle ${ordinal}`,
    at: squareOf(object.box(), size),
    levels,
    ...((gun ?? gunSize) !== undefined && { gun: { id: gun, size: gunSize ?? 1 } }),
    ...(missiles !== undefined && { missiles: { guidance: missiles } }),
  });
  return { side: sideFrom(which), piece };
}

export function deploymentFrom(reading: Reading): Sided<Area> {
  return { side: sideFrom(fieldsOn(reading, { side }).side), piece: areaUnder(reading) };
}
