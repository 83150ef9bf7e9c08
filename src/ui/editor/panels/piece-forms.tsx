import type { JSX } from 'preact';
import { BOTH_SIDES } from '../../../battle/state.ts';
import { BEARINGS } from '../../../grid/square.ts';
import { NEW_CHARACTER_POINTS, pointsOf } from '../../../roster/character.ts';
import { CHASSIS, MOUNT_NAMES, VEHICLE_KINDS } from '../../../roster/vehicles.ts';
import { TROOP_IDS, TROOPS } from '../../../scenario/squads.ts';
import { type DraftSoldier, type DraftVehicle, vehicleSchema } from '../draft/draft.ts';
import {
  changedSides,
  type PieceEntry,
  recruit,
  USUAL_GUN,
  withSoldierRenamed,
} from '../draft/pieces.ts';
import type { EntryOf } from '../draft/things.ts';
import { capitalised } from '../names.ts';
import { changeItem, commit, draft, edit } from '../state.ts';
import { AddField, dieName, Group, sideName } from './controls.tsx';
import { SquareFields } from './field-sets.tsx';
import { Check, NumberField, SelectField, TextField } from './fields.tsx';
import { GearFields } from './gear.tsx';
import { LevelFields } from './levels.tsx';

const FITTINGS = [...vehicleSchema.shape.ecm.unwrap().values];
const MOUNTS = vehicleSchema.shape.gun.unwrap().shape.id.options;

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
      <AddField
        label="Start again from a preset"
        options={TROOP_IDS}
        nameOf={(id) => TROOPS[id].label}
        onAdd={(id) => change(recruit(draft.value, id, soldier.name, soldier.at))}
      />
      <GearFields value={soldier} onChange={change} />
      <Group title="Levels">
        <p class="dim small">
          {pointsOf(soldier)} points. A new character has {NEW_CHARACTER_POINTS}.
        </p>
        <LevelFields value={soldier.levels} onChange={(levels) => change({ levels })} />
      </Group>
    </>
  );
}

export function VehicleForm({ entry }: { readonly entry: EntryOf<'vehicles'> }): JSX.Element {
  const { name, kind, facing, armourClass, fireControl, ecm, gun, missiles, levels } = entry.item;
  const change = (next: Partial<DraftVehicle>): void => changeItem(entry, next);
  const { seats } = CHASSIS[kind];
  return (
    <>
      <TextField label="Name" value={name} onChange={(next) => change({ name: next })} />
      <Whereabouts entry={entry} />
      <div class="editor-columns">
        <SelectField
          label="Kind"
          value={kind}
          options={VEHICLE_KINDS}
          nameOf={(each) => CHASSIS[each].name}
          onChange={(next) => change({ kind: next })}
        />
        <SelectField
          label="Facing"
          value={facing}
          options={[undefined, ...BEARINGS]}
          nameOf={(each) => capitalised(each ?? 'the centre')}
          onChange={(next) => change({ facing: next })}
        />
      </div>
      <Group title="Fittings">
        <div class="editor-columns">
          <NumberField
            label="Armour"
            value={armourClass}
            onChange={(next) => change({ armourClass: next })}
          />
          <SelectField
            label="Fire control"
            value={fireControl}
            options={FITTINGS}
            nameOf={dieName}
            onChange={(next) => change({ fireControl: next })}
          />
          <SelectField
            label="ECM"
            value={ecm}
            options={FITTINGS}
            nameOf={dieName}
            onChange={(next) => change({ ecm: next })}
          />
        </div>
        <div class="editor-columns wide-first">
          <SelectField
            label="Gun"
            value={gun?.id}
            options={[undefined, ...MOUNTS]}
            nameOf={(id) => (id ? MOUNT_NAMES[id] : 'None')}
            onChange={(id) => change({ gun: id && { ...(gun ?? USUAL_GUN), id } })}
          />
          {gun && (
            <NumberField
              label="Size"
              value={gun.size}
              onChange={(size) => change({ gun: { ...gun, size } })}
            />
          )}
        </div>
        <SelectField
          label="Missiles"
          value={missiles?.guidance}
          options={[undefined, ...FITTINGS]}
          nameOf={(guidance) => (guidance ? `${dieName(guidance)} guidance` : 'None')}
          onChange={(guidance) => change({ missiles: guidance && { guidance } })}
        />
      </Group>
      <Group title="Levels">
        <p class="dim small">
          {seats === 0
            ? 'It runs itself with these.'
            : `It seats ${seats}, and goes by its crew’s levels.`}
        </p>
        {(seats === 0 || Object.keys(levels).length > 0) && (
          <LevelFields value={levels} onChange={(next) => change({ levels: next })} />
        )}
      </Group>
    </>
  );
}
