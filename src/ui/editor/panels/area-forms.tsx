import type { JSX } from 'preact';
import { Check, NumberField, TextField } from '../../editing/fields.tsx';
import type { DraftSwitch } from '../draft/draft.ts';
import { USUAL_ROUND, wholeMap, withConsole } from '../draft/missions.ts';
import { type EntryOf, reordered } from '../draft/things.ts';
import { changeItem, commit, draft, edit } from '../state.ts';
import { Group } from './controls.tsx';
import { AreaFields, ConditionFields, JobFields, SidesField, SquareFields } from './field-sets.tsx';

export function SwitchForm({ entry }: { readonly entry: EntryOf<'switches'> }): JSX.Element {
  const { label, area, round, console } = entry.item;
  const change = (next: Partial<DraftSwitch>): void => changeItem(entry, next);
  return (
    <>
      <TextField label="Name" value={label} onChange={(next) => change({ label: next })} />
      <ConditionFields value={entry.item} onChange={change} />
      <Check
        label="It changes the whole map"
        value={!area}
        onChange={(isWhole) => change({ area: isWhole ? undefined : wholeMap(draft.value) })}
      />
      {area && <AreaFields value={area} onChange={(next) => change({ area: next })} />}
      <Group title="It goes off">
        <Check
          label="As a round begins"
          value={round !== undefined}
          onChange={(isOn) => change({ round: isOn ? USUAL_ROUND : undefined })}
        />
        {round !== undefined && (
          <NumberField label="Round" value={round} onChange={(next) => change({ round: next })} />
        )}
        <Check
          label="When its console is worked"
          value={console !== undefined}
          onChange={(isOn) =>
            isOn
              ? edit((now) => withConsole(now, entry, entry.item))
              : change({ console: undefined })
          }
        />
        {console && (
          <>
            <SquareFields
              value={console.at}
              onChange={(at) => change({ console: { ...console, at } })}
            />
            <JobFields
              value={console}
              onChange={(job) => change({ console: { ...console, ...job } })}
            />
            <SidesField
              label="Who may work it"
              value={console.sides}
              onChange={(sides) => change({ console: { ...console, sides } })}
            />
          </>
        )}
      </Group>
    </>
  );
}

export function ZoneForm({ entry }: { readonly entry: EntryOf<'zones'> }): JSX.Element {
  const last = draft.value.zones.length - 1;
  return (
    <>
      <ConditionFields value={entry.item} onChange={(change) => changeItem(entry, change)} />
      <AreaFields value={entry.item} onChange={(zone) => changeItem(entry, zone)} />
      {last > 0 && (
        <>
          <p class="dim small">Where zones overlap, the one on top wins.</p>
          <div class="editor-columns">
            <button
              type="button"
              class="button small"
              disabled={entry.index === last}
              onClick={() => commit(reordered(draft.value, entry, last))}
            >
              Put on top
            </button>
            <button
              type="button"
              class="button small"
              disabled={entry.index === 0}
              onClick={() => commit(reordered(draft.value, entry, 0))}
            >
              Put beneath
            </button>
          </div>
        </>
      )}
    </>
  );
}

export function StencilForm({ entry }: { readonly entry: EntryOf<'stencils'> }): JSX.Element {
  return (
    <>
      <TextField
        label="Text"
        value={entry.item.text}
        onChange={(text) => changeItem(entry, { text })}
      />
      <SquareFields step={0.5} value={entry.item.at} onChange={(at) => changeItem(entry, { at })} />
    </>
  );
}
