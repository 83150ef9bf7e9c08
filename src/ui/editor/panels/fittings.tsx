import type { JSX } from 'preact';
import { BEARINGS } from '../../../grid/square.ts';
import { CHASSIS, MOUNT_NAMES, VEHICLE_KINDS } from '../../../roster/vehicles.ts';
import { dieName } from '../../../rulesets/quality/rules/dice.ts';
import { capitalised } from '../../../words/phrases.ts';
import { NumberField, SelectField } from '../../editing/fields.tsx';
import { type DraftVehicle, vehicleSchema } from '../draft/draft.ts';
import { USUAL_GUN } from '../draft/pieces.ts';
import { type Editing, Group } from './controls.tsx';
import { LevelFields } from './levels.tsx';

const FITTINGS = [...vehicleSchema.shape.ecm.unwrap().values];
const MOUNTS = vehicleSchema.shape.gun.unwrap().shape.id.options;

/** What a vehicle is, and what it is fitted with. */
export function VehicleFields({ value, onChange }: Editing<DraftVehicle>): JSX.Element {
  const { kind, facing, armourClass, fireControl, ecm, gun, missiles, levels } = value;
  const { seats } = CHASSIS[kind];
  return (
    <>
      <div class="editor-columns">
        <SelectField
          label="Kind"
          value={kind}
          options={VEHICLE_KINDS}
          nameOf={(each) => CHASSIS[each].name}
          onChange={(next) => onChange({ kind: next })}
        />
        <SelectField
          label="Facing"
          value={facing}
          options={[undefined, ...BEARINGS]}
          nameOf={(each) => capitalised(each ?? 'the centre')}
          onChange={(next) => onChange({ facing: next })}
        />
      </div>
      <Group title="Fittings">
        <div class="editor-columns">
          <NumberField
            label="Armour"
            value={armourClass}
            onChange={(next) => onChange({ armourClass: next })}
          />
          <SelectField
            label="Fire control"
            value={fireControl}
            options={FITTINGS}
            nameOf={dieName}
            onChange={(next) => onChange({ fireControl: next })}
          />
          <SelectField
            label="ECM"
            value={ecm}
            options={FITTINGS}
            nameOf={dieName}
            onChange={(next) => onChange({ ecm: next })}
          />
        </div>
        <div class="editor-columns wide-first">
          <SelectField
            label="Gun"
            value={gun?.id}
            options={[undefined, ...MOUNTS]}
            nameOf={(id) => (id ? MOUNT_NAMES[id] : 'None')}
            onChange={(id) => onChange({ gun: id && { ...(gun ?? USUAL_GUN), id } })}
          />
          {gun && (
            <NumberField
              label="Size"
              value={gun.size}
              onChange={(size) => onChange({ gun: { ...gun, size } })}
            />
          )}
        </div>
        <SelectField
          label="Missiles"
          value={missiles?.guidance}
          options={[undefined, ...FITTINGS]}
          nameOf={(guidance) => (guidance ? `${dieName(guidance)} guidance` : 'None')}
          onChange={(guidance) => onChange({ missiles: guidance && { guidance } })}
        />
      </Group>
      <Group title="Levels">
        <p class="dim small">
          {seats === 0
            ? 'It runs itself with these.'
            : `It seats ${seats}, and goes by its crew’s levels.`}
        </p>
        {(seats === 0 || Object.keys(levels).length > 0) && (
          <LevelFields value={levels} onChange={(next) => onChange({ levels: next })} />
        )}
      </Group>
    </>
  );
}
