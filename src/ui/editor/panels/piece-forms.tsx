import type { JSX } from 'preact';
import { BOTH_SIDES } from '../../../battle/state.ts';
import { Check, SelectField, TextField } from '../../editing/fields.tsx';
import type { DraftSoldier } from '../draft/draft.ts';
import { changedSides, type PieceEntry, withSoldierRenamed } from '../draft/pieces.ts';
import type { EntryOf } from '../draft/things.ts';
import { changeItem, commit, draft, edit } from '../state.ts';
import { SquareFields, sideName } from './field-sets.tsx';
import { VehicleFields } from './fittings.tsx';
import { OutfitFields } from './outfit.tsx';

function Whereabouts({ entry }: { readonly entry: PieceEntry }): JSX.Element {
  return (
    <div class="editor-columns">
      <SelectField
        label="Side"
        value={entry.side ?? 0}
        options={BOTH_SIDES}
        nameOf={sideName}
        onChange={(side) => commit(changedSides(draft.value, entry, side))}
      />
      <SquareFields value={entry.item.at} onChange={(at) => changeItem(entry, { at })} />
    </div>
  );
}

export function SoldierForm({ entry }: { readonly entry: EntryOf<'soldiers'> }): JSX.Element {
  const soldier = entry.item;
  const change = (next: Partial<DraftSoldier>): void => changeItem(entry, next);
  return (
    <>
      <div class="row bottom">
        <TextField
          label="Name"
          value={soldier.name}
          onChange={(name) => edit((now) => withSoldierRenamed(now, entry, soldier, name))}
        />
        <Check label="Hero" value={soldier.hero} onChange={(hero) => change({ hero })} />
      </div>
      <Whereabouts entry={entry} />
      <OutfitFields draft={draft.value} value={soldier} onChange={change} />
    </>
  );
}

export function VehicleForm({ entry }: { readonly entry: EntryOf<'vehicles'> }): JSX.Element {
  return (
    <>
      <TextField
        label="Name"
        value={entry.item.name}
        onChange={(name) => changeItem(entry, { name })}
      />
      <Whereabouts entry={entry} />
      <VehicleFields value={entry.item} onChange={(change) => changeItem(entry, change)} />
    </>
  );
}
