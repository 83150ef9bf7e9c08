import type { JSX } from 'preact';
import { BOTH_SIDES } from '../../../battle/state.ts';
import { findRuleset, RULESETS } from '../../../rulesets/index.ts';
import { SCENARIO_VERSION } from '../../../scenario/schema.ts';
import { Check, NumberField, SelectField, TextField } from '../../editing/fields.tsx';
import { renamed } from '../draft/naming.ts';
import { changeDraft, draft, edit } from '../state.ts';
import { Group, RemoveButton } from './controls.tsx';
import { sideName } from './field-sets.tsx';

function Briefing(): JSX.Element {
  const { briefing } = draft.value;
  return (
    <Group title="Briefing">
      {briefing.map((paragraph, index) => (
        <div key={index} class="row bottom">
          <TextField
            rows={4}
            label={`Paragraph ${index + 1}`}
            value={paragraph}
            onChange={(text) => changeDraft({ briefing: briefing.with(index, text) })}
          />
          <RemoveButton
            what={`paragraph ${index + 1}`}
            onClick={() => changeDraft({ briefing: briefing.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <button
        type="button"
        class="button small"
        onClick={() => changeDraft({ briefing: [...briefing, 'What led to this fight.'] })}
      >
        Add a paragraph
      </button>
    </Group>
  );
}

function Rules(): JSX.Element {
  const { rulesets, fog, roundLimit, winnerAtLimit } = draft.value;
  const nameOf = (id: string): string => findRuleset(id)?.name ?? id;
  const without = (id: string): string[] => rulesets.filter((each) => each !== id);
  return (
    <Group title="Rules">
      <div class="editor-pairs">
        {[...new Set([...RULESETS.map(({ id }) => id), ...rulesets])].map((id) => (
          <Check
            key={id}
            label={nameOf(id)}
            value={rulesets.includes(id)}
            onChange={(isOn) => changeDraft({ rulesets: isOn ? [...rulesets, id] : without(id) })}
          />
        ))}
      </div>
      {rulesets.length > 1 && (
        <SelectField
          label="First choice"
          value={rulesets[0] ?? ''}
          options={[...new Set(rulesets)]}
          nameOf={nameOf}
          onChange={(id) => changeDraft({ rulesets: [id, ...without(id)] })}
        />
      )}
      <div class="editor-columns">
        <NumberField
          label="Round limit"
          value={roundLimit}
          onChange={(next) => changeDraft({ roundLimit: next })}
        />
        <SelectField
          label="Then it goes to"
          value={winnerAtLimit}
          options={BOTH_SIDES}
          nameOf={sideName}
          onChange={(next) => changeDraft({ winnerAtLimit: next })}
        />
      </div>
      <Check label="Fog of war" value={fog} onChange={(next) => changeDraft({ fog: next })} />
    </Group>
  );
}

export function ScenarioForm(): JSX.Element {
  const { name, id, summary, version, $schema = '' } = draft.value;
  return (
    <>
      <TextField label="Name" value={name} onChange={(next) => edit((now) => renamed(now, next))} />
      <TextField
        rows={2}
        label="Summary"
        value={summary}
        onChange={(next) => changeDraft({ summary: next })}
      />
      <Rules />
      <Briefing />
      <Group title="File">
        <TextField
          label="Id"
          value={id}
          read={(text) => text.trim().toLowerCase() || null}
          onChange={(next) => changeDraft({ id: next })}
        />
        <TextField
          label="JSON Schema, for a text editor"
          value={$schema}
          read={(text) => text.trim()}
          onChange={(next) => changeDraft({ $schema: next || undefined })}
        />
        {version < SCENARIO_VERSION && (
          <button
            type="button"
            class="button small"
            onClick={() => changeDraft({ version: SCENARIO_VERSION })}
          >
            Update to version {SCENARIO_VERSION}, which limits slots
          </button>
        )}
      </Group>
    </>
  );
}
