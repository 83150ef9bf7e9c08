import type { JSX } from 'preact';
import { BOTH_SIDES } from '../../../battle/state.ts';
import { NumberField, SelectField, TextField } from '../../editing/fields.tsx';
import type { DraftObjective } from '../draft/draft.ts';
import { asKind, type ObjectiveKind } from '../draft/missions.ts';
import { type EntryOf, withItem } from '../draft/things.ts';
import { OBJECTIVE_NAMES } from '../names.ts';
import { changeItem, draft, edit } from '../state.ts';
import { AreaFields, JobFields, SidesField, sideName } from './field-sets.tsx';

const NEEDED: Readonly<Record<Exclude<ObjectiveKind, 'rescue'>, string>> = {
  hold: 'Rounds to hold it',
  console: 'Successes needed',
  exit: 'Soldiers to get out',
  survive: 'Rounds to last',
};

export function ObjectiveForm({ entry }: { readonly entry: EntryOf<'objectives'> }): JSX.Element {
  const goal = entry.item;
  const change = (next: Partial<DraftObjective>): void => changeItem(entry, next);
  const names = draft.value.sides.flatMap(({ soldiers }) => soldiers.map(({ name }) => name));
  return (
    <>
      <SelectField
        label="Kind"
        value={goal.kind}
        options={Object.keys(OBJECTIVE_NAMES) as ObjectiveKind[]}
        nameOf={(kind) => OBJECTIVE_NAMES[kind]}
        onChange={(kind) => edit((now) => withItem(now, entry, asKind(now, goal, kind)))}
      />
      <TextField label="Order" value={goal.label} onChange={(label) => change({ label })} />
      {goal.kind === 'survive' ? (
        <SelectField
          label="Who must last"
          value={goal.side}
          options={BOTH_SIDES}
          nameOf={sideName}
          onChange={(side) => change({ side })}
        />
      ) : (
        <>
          <TextField
            label="Name of the place"
            value={goal.place}
            onChange={(place) => change({ place })}
          />
          <AreaFields value={goal.area} onChange={(area) => change({ area })} />
        </>
      )}
      {'sides' in goal && (
        <SidesField
          label="Who can win by it"
          value={goal.sides}
          onChange={(sides) => change({ sides })}
        />
      )}
      {goal.kind === 'rescue' ? (
        <SelectField
          label="Who must get there"
          value={goal.soldier}
          options={[...new Set(names)]}
          onChange={(soldier) => change({ soldier })}
        />
      ) : (
        <NumberField
          label={NEEDED[goal.kind]}
          value={goal.needed}
          onChange={(needed) => change({ needed })}
        />
      )}
      {goal.kind === 'console' && <JobFields value={goal} onChange={change} />}
    </>
  );
}
