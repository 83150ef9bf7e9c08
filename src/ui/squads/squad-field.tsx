import type { JSX } from 'preact';
import type { Side } from '../../battle/state.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { squadFaults } from '../../squad/faults.ts';
import { writeSquad } from '../../squad/file.ts';
import type { Squad } from '../../squad/squad.ts';
import { squadTraps } from '../../squad/traps.ts';
import { SideMark } from '../parts/marks.tsx';
import { Press } from '../parts/press.tsx';
import { BudgetField } from './fields.tsx';
import { boughtAfresh, type Muster, notesOn, OWN, type Source } from './lineup.ts';
import { Remarks } from './remarks.tsx';
import { SoldierPortrait } from './soldier-portrait.tsx';
import './meters.css';
import './squad-field.css';
import { describeSquad, titleOf } from './words.ts';

interface Props {
  readonly base: Scenario;
  readonly muster: Muster;
  readonly side: Side;
  readonly source: Source;
  readonly stored: readonly Squad[];
  readonly onChange: (source: Source) => void;
}

function SourceField({ source, stored, onChange }: Props): JSX.Element {
  const chosen = source.kind === 'built' ? source.squad : null;
  const twin = chosen ? stored.findIndex((each) => writeSquad(each) === writeSquad(chosen)) : -1;
  // A squad may come straight from the builder, in a browser that stores nothing.
  const squads = chosen && twin < 0 ? [chosen, ...stored] : stored;
  const choose = (value: string): void => {
    const squad = squads[Number(value)];
    onChange(squad ? { kind: 'built', squad } : value === 'own' ? OWN : boughtAfresh());
  };
  return (
    <label class="field source-field">
      <span>Soldiers</span>
      <select
        value={chosen ? String(Math.max(0, twin)) : source.kind}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="own">The scenario’s own</option>
        <option value="bought">Bought by the AI</option>
        {squads.map((squad, place) => {
          const [fault] = squadFaults(squad);
          return (
            <option key={place} value={place} disabled={fault !== undefined}>
              {titleOf(squad)} · {fault ? `illegal: ${fault.text}` : describeSquad(squad)}
            </option>
          );
        })}
      </select>
    </label>
  );
}

/** Which soldiers fight for one side, and what the player should know of them here. */
export function SquadField(props: Props): JSX.Element {
  const { base, muster, side, source, onChange } = props;
  const { squad, budget, refusal } = muster.entries[side];
  const force = muster.scenario.sides[side];
  const notes = notesOn(base, muster, side);
  return (
    <section class="stack tight squad-field" aria-label={`Side ${side + 1}’s soldiers`}>
      <h2 class="eyebrow">
        <SideMark side={side} /> {base.sides[side].name}
      </h2>
      <SourceField {...props} />
      {source.kind === 'bought' && (
        <div class="row">
          <BudgetField
            label="Budget, in dollars"
            value={budget ?? 0}
            onChange={(next) => onChange({ ...source, budget: next })}
          />
          <Press name="Buy another" act={() => onChange(boughtAfresh(source.budget))} />
          {source.budget !== null && (
            <Press name="Match the other side" act={() => onChange({ ...source, budget: null })} />
          )}
        </div>
      )}
      {refusal ? (
        <p class="problem" role="alert">
          It cannot be fielded: {refusal.replace(/\.$/, '')}.
        </p>
      ) : (
        <p class="row dim small">
          {squad?.soldiers.map((soldier, place) => (
            <SoldierPortrait key={place} soldier={soldier} side={side} />
          ))}
          {force.name} · {describeSquad(force)}
        </p>
      )}
      {squad && <Remarks traps={squadTraps(squad, base, side)} />}
      {notes.length > 0 && (
        <ul class="terms dim">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
