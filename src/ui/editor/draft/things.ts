import { BOTH_SIDES, type Side } from '../../../battle/state.ts';
import {
  type Draft,
  type DraftObjective,
  type DraftSoldier,
  type DraftSwitch,
  type DraftVehicle,
  type Stencil,
  withForce,
  type Zone,
} from './draft.ts';

export interface Items {
  readonly vehicles: DraftVehicle;
  readonly soldiers: DraftSoldier;
  readonly stencils: Stencil;
  readonly objectives: DraftObjective;
  readonly switches: DraftSwitch;
  readonly zones: Zone;
}

export type ListName = keyof Items;

/** One of a draft's lists. Only those of soldiers and vehicles have a side. */
interface List<Name extends ListName = ListName> {
  readonly list: Name;
  readonly side?: Side;
}

/** Anything that can be selected, by its place in its list. */
export interface Thing<Name extends ListName = ListName> extends List<Name> {
  readonly index: number;
}

/** A thing together with what is written of it. */
export type EntryOf<Name extends ListName> = Thing<Name> & { readonly item: Items[Name] };

export type Entry = { [Name in ListName]: EntryOf<Name> }[ListName];

/** A draft, and what is selected in it. */
export interface Work {
  readonly draft: Draft;
  readonly selected: Thing | null;
}

/** Of two things on the same squares, a click finds the earlier first. */
const LISTS: readonly List[] = [
  ...BOTH_SIDES.flatMap((side): List[] => [
    { list: 'vehicles', side },
    { list: 'soldiers', side },
  ]),
  { list: 'objectives' },
  { list: 'switches' },
  { list: 'stencils' },
  { list: 'zones' },
];

export function itemsOf<Name extends ListName>(
  draft: Draft,
  { list, side = 0 }: List<Name>,
): readonly Items[Name][] {
  const lists: { [Each in ListName]: readonly Items[Each][] } = { ...draft, ...draft.sides[side] };
  return lists[list];
}

export function withItems<Name extends ListName>(
  draft: Draft,
  { list, side }: List<Name>,
  items: readonly Items[Name][],
): Draft {
  return side === undefined
    ? { ...draft, [list]: items }
    : withForce(draft, side, { [list]: items });
}

export function withItem<Name extends ListName>(
  draft: Draft,
  thing: Thing<Name>,
  item: Items[Name],
): Draft {
  return withItems(draft, thing, itemsOf(draft, thing).with(thing.index, item));
}

/** Adds to the end of a list, and selects what was added. */
export function added<Name extends ListName>(
  draft: Draft,
  { list, side }: List<Name>,
  item: Items[Name],
): Work {
  const items = itemsOf(draft, { list, side });
  return {
    draft: withItems(draft, { list, side }, [...items, item]),
    selected: { list, side, index: items.length },
  };
}

export function removed(draft: Draft, thing: Thing): Work {
  const items = itemsOf(draft, thing).toSpliced(thing.index, 1);
  return { draft: withItems(draft, thing, items), selected: null };
}

/** Moves a thing to another place in its list. */
export function reordered(draft: Draft, thing: Thing, index: number): Work {
  const items = [...itemsOf(draft, thing)];
  items.splice(index, 0, ...items.splice(thing.index, 1));
  return { draft: withItems(draft, thing, items), selected: { ...thingOf(thing), index } };
}

export function entriesOf(draft: Draft): Entry[] {
  return LISTS.flatMap((list) =>
    itemsOf(draft, list).map((item, index) => ({ ...list, index, item }) as Entry),
  );
}

export function thingOf({ list, side, index }: Thing): Thing {
  return { list, side, index };
}

export function isSameThing(a: Thing, b: Thing | null): boolean {
  return a.list === b?.list && a.side === b.side && a.index === b.index;
}

export function selectedIn({ draft, selected }: Work): Entry | undefined {
  return entriesOf(draft).find((entry) => isSameThing(entry, selected));
}
