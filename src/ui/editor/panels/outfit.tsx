import type { JSX } from 'preact';
import { NEW_CHARACTER_POINTS, pointsOf } from '../../../roster/character.ts';
import { TROOP_IDS, TROOPS } from '../../../scenario/troops.ts';
import { NumberField } from '../../editing/fields.tsx';
import type { Draft, DraftSoldier } from '../draft/draft.ts';
import { recruit } from '../draft/pieces.ts';
import { AddField, type Editing, Group } from './controls.tsx';
import { GearFields } from './gear.tsx';
import { LevelFields } from './levels.tsx';

/** What a soldier of a draft carries, and what he can do. */
export function OutfitFields({
  draft,
  value,
  onChange,
}: Editing<DraftSoldier> & { readonly draft: Draft }): JSX.Element {
  return (
    <>
      <AddField
        label="Start again from a preset"
        options={TROOP_IDS}
        nameOf={(id) => TROOPS[id].label}
        onAdd={(id) => onChange(recruit(draft, id, value.name, value.at))}
      />
      <GearFields value={value} onChange={onChange} />
      <Group title="Levels">
        <p class="dim small">
          {pointsOf(value)} points. A new character has {NEW_CHARACTER_POINTS}.
        </p>
        <LevelFields value={value.levels} onChange={(levels) => onChange({ levels })} />
      </Group>
      <NumberField
        label="Damage at the start"
        value={value.damage ?? 0}
        onChange={(damage) => onChange({ damage: damage || undefined })}
      />
    </>
  );
}
