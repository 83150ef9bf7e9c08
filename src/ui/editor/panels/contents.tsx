import type { JSX } from 'preact';
import { keyLabel } from '../../input/shortcut.ts';
import { SideMark } from '../../parts/marks.tsx';
import { type Entry, selectedIn } from '../draft/things.ts';
import { ONE_OF } from '../names.ts';
import { deleteSelected, duplicateSelected } from '../selection.ts';
import { present, select } from '../state.ts';
import { StencilForm, SwitchForm, ZoneForm } from './area-forms.tsx';
import { Everything } from './listing.tsx';
import { ObjectiveForm } from './objective-form.tsx';
import { SoldierForm, VehicleForm } from './piece-forms.tsx';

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

/** The form of what is selected, or else a list of all that could be. */
export function Contents(): JSX.Element {
  const entry = selectedIn(present.value);
  if (!entry) return <Everything />;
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
            onClick={duplicateSelected}
          >
            Duplicate
          </button>
        )}
        <button
          type="button"
          class="button small"
          title={keyLabel('remove')}
          onClick={deleteSelected}
        >
          Delete
        </button>
      </header>
      {formFor(entry)}
    </section>
  );
}
