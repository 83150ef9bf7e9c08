import type { JSX } from 'preact';
import { ARMOUR, ARMOUR_IDS } from '../../../roster/armour.ts';
import { KIT, KIT_IDS } from '../../../roster/kit.ts';
import { loadOf } from '../../../roster/load.ts';
import { dollars } from '../../../words/amounts.ts';
import { NumberField, SelectField } from '../../editing/fields.tsx';
import { SlotGauge } from '../../parts/slot-gauge.tsx';
import type { DraftSoldier } from '../draft/draft.ts';
import { issued, refitted } from '../draft/guns.ts';
import { AddField, type Editing, Group, RemoveButton } from './controls.tsx';
import { GUNS, gunName, WeaponFields } from './weapon-fields.tsx';

export function GearFields({ value, onChange }: Editing<DraftSoldier>): JSX.Element {
  const { weapons, armour, grenades, kit } = value;
  return (
    <Group title="Gear">
      <SlotGauge soldier={value} />
      <p class="dim small">Price {dollars(loadOf(value).price)}</p>
      {weapons.map((weapon, index) => (
        <WeaponFields
          key={index}
          value={weapon}
          onChange={(change) =>
            onChange({ weapons: weapons.with(index, refitted(weapon, change)) })
          }
          onRemove={() => onChange({ weapons: weapons.toSpliced(index, 1) })}
          onDraw={
            index > 0
              ? () => onChange({ weapons: [weapon, ...weapons.toSpliced(index, 1)] })
              : undefined
          }
        />
      ))}
      <AddField
        label="Add a weapon"
        options={GUNS}
        nameOf={gunName}
        onAdd={(id) => onChange({ weapons: [...weapons, issued(id, 0)] })}
      />
      <div class="editor-columns wide-first">
        <SelectField
          label="Armour"
          value={armour}
          options={ARMOUR_IDS}
          nameOf={(id) => `${ARMOUR[id].name}${ARMOUR[id].airtight ? ' (airtight)' : ''}`}
          onChange={(next) => onChange({ armour: next })}
        />
        <NumberField
          label="Grenades"
          value={grenades}
          onChange={(next) => onChange({ grenades: next })}
        />
      </div>
      {kit.map((id, index) => (
        <div key={index} class="spread">
          {KIT[id].name}
          <RemoveButton
            what={KIT[id].name}
            onClick={() => onChange({ kit: kit.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <AddField
        label="Add kit"
        options={KIT_IDS}
        nameOf={(id) => KIT[id].name}
        onAdd={(id) => onChange({ kit: [...kit, id] })}
      />
    </Group>
  );
}
