import type { JSX } from 'preact';
import { upTo } from '../../../numbers/range.ts';
import { armsOf } from '../../../roster/arms.ts';
import { packsOf } from '../../../roster/load.ts';
import { MODIFICATION_IDS, MODIFICATIONS } from '../../../roster/modifications.ts';
import { type GunId, WEAPONS } from '../../../roster/weapons.ts';
import { Check, NumberField, SelectField } from '../../editing/fields.tsx';
import { weaponSchema } from '../draft/draft.ts';
import { type DraftWeapon, issued } from '../draft/guns.ts';
import { type Editing, RemoveButton } from './controls.tsx';

export const GUNS = weaponSchema.in.shape.id.options;

const MOST_PACKS_LISTED = 12;

export function gunName(id: GunId): string {
  return WEAPONS[id].name;
}

export function WeaponFields({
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
              rounds: issued(next, Math.min(packs, MOST_PACKS_LISTED)).rounds,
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
          options={upTo(0, MOST_PACKS_LISTED)}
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
