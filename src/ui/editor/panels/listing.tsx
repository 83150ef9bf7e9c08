import type { JSX } from 'preact';
import { BOTH_SIDES } from '../../../battle/state.ts';
import { ARMOUR } from '../../../roster/armour.ts';
import { CHASSIS } from '../../../roster/vehicles.ts';
import { WEAPONS } from '../../../roster/weapons.ts';
import { capitalised } from '../../../words/phrases.ts';
import { SideMark } from '../../parts/marks.tsx';
import { goTo } from '../board/camera.ts';
import { marksOf } from '../draft/marks.ts';
import { type Entry, entriesOf, type ListName, thingOf } from '../draft/things.ts';
import { describeConditions, OBJECTIVE_NAMES, titleOf } from '../names.ts';
import { draft, select } from '../state.ts';
import { Group } from './controls.tsx';

const UNSIDED: readonly ListName[] = ['objectives', 'switches', 'zones', 'stencils'];

function detailOf(entry: Entry): string {
  switch (entry.list) {
    case 'soldiers': {
      const [held] = entry.item.weapons;
      return `${held ? WEAPONS[held.id].name : 'Unarmed'} · ${ARMOUR[entry.item.armour].name}`;
    }
    case 'vehicles':
      return CHASSIS[entry.item.kind].name;
    case 'objectives':
      return OBJECTIVE_NAMES[entry.item.kind];
    case 'switches':
      return describeConditions(entry.item);
    case 'zones':
      return `${entry.item.width} × ${entry.item.height} at ${entry.item.x},${entry.item.y}`;
    case 'stencils':
      // It may lie between squares, and "3.7,8" reads two ways.
      return `x ${entry.item.at.x} · y ${entry.item.at.y}`;
  }
}

function Listing({
  title,
  entries,
}: {
  readonly title: string;
  readonly entries: readonly Entry[];
}): JSX.Element | null {
  const show = (entry: Entry): void => {
    const [mark] = marksOf(entry);
    select(thingOf(entry));
    if (mark) goTo(mark.area);
  };
  if (entries.length === 0) return null;
  return (
    <Group title={title}>
      <ul class="editor-list">
        {entries.map((entry) => (
          <li key={entry.list + entry.index}>
            <button type="button" onClick={() => show(entry)}>
              {entry.side !== undefined && <SideMark side={entry.side} />}
              <b>{titleOf(entry)}</b>
              <span class="dim">{detailOf(entry)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Group>
  );
}

/** All that a draft holds, by side and by kind. */
export function Everything(): JSX.Element {
  const entries = entriesOf(draft.value);
  return (
    <>
      {entries.length === 0 && (
        <p class="dim">
          Paint the map, then give each side a soldier or more, and something to fight for. Whatever
          you place is listed here.
        </p>
      )}
      {BOTH_SIDES.map((side) => (
        <Listing
          key={side}
          title={draft.value.sides[side].name}
          entries={entries.filter((each) => each.side === side)}
        />
      ))}
      {UNSIDED.map((list) => (
        <Listing
          key={list}
          title={capitalised(list)}
          entries={entries.filter((each) => each.list === list)}
        />
      ))}
    </>
  );
}
