import type { JSX } from 'preact';
import { BOTH_SIDES } from '../../../battle/state.ts';
import { ARMOUR } from '../../../roster/armour.ts';
import { CHASSIS } from '../../../roster/vehicles.ts';
import { WEAPONS } from '../../../roster/weapons.ts';
import { capitalised } from '../../../words/phrases.ts';
import { keyLabel } from '../../input/shortcut.ts';
import { SideMark } from '../../parts/marks.tsx';
import { goTo } from '../board/camera.ts';
import { duplicated } from '../draft/pieces.ts';
import {
  type Entry,
  entriesOf,
  type ListName,
  marksOf,
  removed,
  selectedIn,
  thingOf,
} from '../draft/things.ts';
import { describeConditions, OBJECTIVE_NAMES, ONE_OF, titleOf } from '../names.ts';
import { commit, draft, present, select } from '../state.ts';
import { StencilForm, SwitchForm, ZoneForm } from './area-forms.tsx';
import { Group } from './controls.tsx';
import { ObjectiveForm } from './objective-form.tsx';
import { SoldierForm, VehicleForm } from './piece-forms.tsx';

const UNSIDED: readonly ListName[] = ['objectives', 'switches', 'zones', 'stencils'];

function formFor(entry: Entry): JSX.Element {
  switch (entry.list) {
    case 'soldiers':
      return <SoldierForm entry={entry} />;
    case 'vehicles':
      return <VehicleForm entry={entry} />;
    case 'objectives':
      return <ObjectiveForm entry={entry} />;
    case 'switches':
      return <SwitchForm entry={entry} />;
    case 'zones':
      return <ZoneForm entry={entry} />;
    case 'stencils':
      return <StencilForm entry={entry} />;
  }
}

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
      return `${entry.item.at.x},${entry.item.at.y}`;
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

/** The form of what is selected, or else a list of all that could be. */
export function Contents(): JSX.Element {
  const entry = selectedIn(present.value);
  const entries = entriesOf(draft.value);
  if (!entry)
    return (
      <>
        {entries.length === 0 && (
          <p class="dim">
            Paint the map, then give each side a soldier or more, and something to fight for.
            Whatever you place is listed here.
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
  return (
    <section
      key={[entry.list, entry.side, entry.index].join()}
      class="stack tight"
      aria-label={ONE_OF[entry.list]}
    >
      <header class="row editor-heading">
        <button
          type="button"
          class="button small"
          aria-label="List everything"
          title={`List everything (${keyLabel('back')})`}
          onClick={() => select(null)}
        >
          ‹
        </button>
        {entry.side !== undefined && <SideMark side={entry.side} />}
        <h2>{ONE_OF[entry.list]}</h2>
        {(entry.list === 'soldiers' || entry.list === 'vehicles') && (
          <button
            type="button"
            class="button small"
            title={keyLabel('duplicate')}
            onClick={() => commit(duplicated(draft.value, entry))}
          >
            Duplicate
          </button>
        )}
        <button
          type="button"
          class="button small"
          title={keyLabel('remove')}
          onClick={() => commit(removed(draft.value, entry))}
        >
          Delete
        </button>
      </header>
      {formFor(entry)}
    </section>
  );
}
