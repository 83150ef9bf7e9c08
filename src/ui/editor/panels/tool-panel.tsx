import type { JSX } from 'preact';
import { capitalised } from '../../../words/phrases.ts';
import { TextField } from '../../editing/fields.tsx';
import { keyLabel } from '../../input/shortcut.ts';
import { Choice } from '../../parts/choice.tsx';
import { Icon } from '../../parts/icon.tsx';
import { patched } from '../draft/draft.ts';
import { type ObjectiveKind, wholeMap, withNewObjective } from '../draft/missions.ts';
import type { Tool } from '../draft/toolbox.ts';
import { equip, toolbox } from '../hand.ts';
import { OBJECTIVE_NAMES, TOOLS } from '../names.ts';
import { commit, draft } from '../state.ts';
import { ConditionFields } from './field-sets.tsx';
import { Palette, Recruits } from './palettes.tsx';
import { Pick } from './pick.tsx';

const DRAWN_OBJECTIVES = (Object.keys(OBJECTIVE_NAMES) as ObjectiveKind[]).filter(
  (kind) => kind !== 'survive',
);

function Options(): JSX.Element {
  const { tool, objective, conditions, trigger, lettering } = toolbox.value;
  switch (tool) {
    case 'soldier':
    case 'vehicle':
      return <Recruits draft={draft.value} value={toolbox.value} onChange={equip} />;
    case 'objective':
      return (
        <>
          <fieldset class="editor-picks lines" aria-label="Kind of objective">
            {DRAWN_OBJECTIVES.map((kind) => (
              <Pick key={kind} isOn={kind === objective} onPick={() => equip({ objective: kind })}>
                {OBJECTIVE_NAMES[kind]}
              </Pick>
            ))}
          </fieldset>
          <p class="dim small">One kind has no area: a side wins by lasting so many rounds.</p>
          <button
            type="button"
            class="button small"
            onClick={() => commit(withNewObjective(draft.value, 'survive', wholeMap(draft.value)))}
          >
            Add “{OBJECTIVE_NAMES.survive}”
          </button>
        </>
      );
    case 'zone':
    case 'switch':
      return (
        <>
          <ConditionFields
            value={conditions}
            onChange={(change) => equip({ conditions: patched(conditions, change) })}
          />
          {tool === 'switch' && (
            <Choice
              legend="Set off by"
              value={trigger}
              names={{ round: 'A round', console: 'A console' }}
              onChange={(next) => equip({ trigger: next })}
            />
          )}
        </>
      );
    case 'stencil':
      return (
        <TextField
          label="Lettering"
          value={lettering}
          onChange={(next) => equip({ lettering: next })}
        />
      );
    default:
      return <Palette draft={draft.value} value={toolbox.value} onChange={equip} />;
  }
}

export function ToolPanel(): JSX.Element {
  return (
    <aside class="editor-tools stack" aria-label="Tools">
      <fieldset class="editor-picks" aria-label="Tool">
        {(Object.keys(TOOLS) as Tool[]).map((tool) => (
          <Pick
            key={tool}
            isOn={tool === toolbox.value.tool}
            title={`${TOOLS[tool].hint} (${keyLabel(`tool-${tool}`)})`}
            onPick={() => equip({ tool })}
          >
            <span class="editor-key" aria-hidden="true">
              {keyLabel(`tool-${tool}`)}
            </span>
            <Icon name={TOOLS[tool].icon} />
            {capitalised(tool)}
          </Pick>
        ))}
      </fieldset>
      <div class="stack tight ruled">
        <Options />
      </div>
    </aside>
  );
}
