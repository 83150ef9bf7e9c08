import type { JSX } from 'preact';
import { ARMOUR, ARMOUR_IDS } from '../../../roster/armour.ts';
import { armsOf } from '../../../roster/arms.ts';
import { KIT, KIT_IDS } from '../../../roster/kit.ts';
import { loadOf, packsOf } from '../../../roster/load.ts';
import { MODIFICATION_IDS, MODIFICATIONS } from '../../../roster/modifications.ts';
import { type GunId, WEAPONS } from '../../../roster/weapons.ts';
import { dollars } from '../../../words/amounts.ts';
import { Check, NumberField, SelectField } from '../../editing/fields.tsx';
import { SlotGauge } from '../../parts/slot-gauge.tsx';
import { type DraftSoldier, weaponSchema } from '../draft/draft.ts';
import { type DraftWeapon, issued, refitted } from '../draft/pieces.ts';
import { AddField, type Editing, Group, RemoveButton } from './controls.tsx';

const GUNS = weaponSchema.in.shape.id.options;
const PACK_COUNTS = Array.from({ length: 13 }, (_, count) => count);

function gunName(id: GunId): string {
  return WEAPONS[id].name;
}

function WeaponFields({
  value,
  onChange,
  onRemove,
  onDraw,
}: Editing<DraftWeapon> & {
  readonly onRemove: () => void;
  /** Left out for the one in his hands. */
  readonly onDraw?: () => void;
}): JSX.Element {
  const { id, rounds, mods } = value;
  const [arm, underbarrel] = armsOf({ weapons: [value] });
  const packs = arm ? packsOf(arm) : 0;
  const offered = MODIFICATION_IDS.filter(
    (mod) => MODIFICATIONS[mod].fits(id) || mods.includes(mod),
  );
  const fitted = mods.map((mod) => MODIFICATIONS[mod].name).join(', ');
  return (
    <div class="stack tight editor-card">
      <div class="row bottom">
        <SelectField
          label={onDraw ? 'Carried' : 'In his hands'}
          value={id}
          options={GUNS}
          nameOf={gunName}
          onChange={(next) =>
            onChange({
              id: next,
              rounds: issued(next, Math.min(packs, PACK_COUNTS.length - 1)).rounds,
            })
          }
        />
        {onDraw && (
          <button
            type="button"
            class="button small"
            title="Start with this in his hands"
            onClick={onDraw}
          >
            Draw
          </button>
        )}
        <RemoveButton what={gunName(id)} onClick={onRemove} />
      </div>
      <div class="editor-columns">
        <SelectField
          label="Spare packs"
          value={packs}
          options={PACK_COUNTS}
          onChange={(next) => onChange({ rounds: issued(id, next).rounds })}
        />
        <NumberField
          label="Rounds in all"
          value={rounds}
          onChange={(next) => onChange({ rounds: next })}
        />
      </div>
      <details>
        <summary>{fitted || 'No modifications'}</summary>
        {offered.map((mod) => (
          <Check
            key={mod}
            label={MODIFICATIONS[mod].name}
            value={mods.includes(mod)}
            onChange={(isOn) =>
              onChange({ mods: isOn ? [...mods, mod] : mods.filter((each) => each !== mod) })
            }
          />
        ))}
      </details>
      {underbarrel && (
        <NumberField
          label="Underbarrel rounds"
          value={underbarrel.rounds}
          onChange={(underbarrelRounds) => onChange({ underbarrelRounds })}
        />
      )}
    </div>
  );
}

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
