import type { JSX } from 'preact';
import { viewOf } from '../../../battle/view.ts';
import { capitalised } from '../../../words/phrases.ts';
import { Check, TextField } from '../../editing/fields.tsx';
import { PAINTING_TOOLS, type Tool } from '../../editor/draft/toolbox.ts';
import { TOOLS } from '../../editor/names.ts';
import { VehicleFields } from '../../editor/panels/fittings.tsx';
import { OutfitFields } from '../../editor/panels/outfit.tsx';
import { Palette, Recruits } from '../../editor/panels/palettes.tsx';
import { Pick } from '../../editor/panels/pick.tsx';
import { SoldierCard } from '../../hud/soldier-card.tsx';
import { forDevice } from '../../input/wording.ts';
import { Choice } from '../../parts/choice.tsx';
import { Icon } from '../../parts/icon.tsx';
import { equip, toolbox } from '../hand.ts';
import { change, playing, present, tell } from '../state.ts';
import { dismissed, refitted, restored } from '../table/edits.ts';
import { entryOf, selectedSoldier } from '../table/table.ts';
import { ConditionChoice } from './condition-choice.tsx';

const PAGES = { select: 'Soldier', brush: 'Paint', soldier: 'Add' } as const satisfies Partial<
  Record<Tool, string>
>;

function refit(next: Parameters<typeof refitted>[1]): void {
  change((table) => refitted(table, next));
}

function SoldierPage(): JSX.Element {
  const table = playing.value?.before ?? present.value;
  const { setup, battle, ruleset, selected } = table;
  const soldier = selectedSoldier(table);
  const entry = entryOf(table, setup, selected);
  const restore = (): void => {
    if (!change(restored)) tell(`${soldier.character.name} is fresh already.`);
  };
  return (
    <>
      <SoldierCard
        view={viewOf({ ...battle, turn: null }, null)}
        ruleset={ruleset}
        soldier={soldier}
      />
      <div class="editor-columns">
        <button
          type="button"
          class="button small"
          title="Heal, rally and rearm him"
          onClick={restore}
        >
          Restore
        </button>
        <button type="button" class="button small" onClick={() => change(dismissed)}>
          Remove
        </button>
      </div>
      <div class="row bottom">
        <TextField label="Name" value={entry.item.name} onChange={(name) => refit({ name })} />
        {entry.list === 'soldiers' && (
          <Check label="Hero" value={entry.item.hero} onChange={(hero) => refit({ hero })} />
        )}
      </div>
      {entry.list === 'soldiers' ? (
        <OutfitFields
          draft={setup}
          value={entry.item}
          onChange={({ at: _, ...next }) => refit(next)}
        />
      ) : (
        <VehicleFields value={entry.item} onChange={refit} />
      )}
    </>
  );
}

function PaintPage(): JSX.Element {
  return (
    <>
      <fieldset class="editor-picks sandbox-brushes" aria-label="Brush">
        {PAINTING_TOOLS.map((tool) => (
          <Pick key={tool} isOn={tool === toolbox.value.tool} onPick={() => equip({ tool })}>
            <Icon name={TOOLS[tool].icon} />
            {capitalised(tool)}
          </Pick>
        ))}
      </fieldset>
      <Palette draft={present.value.setup} value={toolbox.value} onChange={equip} />
      <ConditionChoice name="air" />
      <ConditionChoice name="light" />
    </>
  );
}

function AddPage(): JSX.Element {
  return (
    <>
      <Recruits draft={present.value.setup} value={toolbox.value} onChange={equip} />
      <p class="dim small">{forDevice('Click a free square to set him down.', 'click')}</p>
    </>
  );
}

/** The editor's tools. The page that is open is the tool in hand. */
export function Workbench(): JSX.Element {
  const { tool } = toolbox.value;
  const page = tool === 'select' || tool === 'soldier' ? tool : 'brush';
  return (
    <aside class="sandbox-bench" aria-label="Tools">
      <Choice legend="Tool" value={page} names={PAGES} onChange={(next) => equip({ tool: next })} />
      <div class="stack editor-page">
        {page === 'select' && <SoldierPage />}
        {page === 'brush' && <PaintPage />}
        {page === 'soldier' && <AddPage />}
      </div>
    </aside>
  );
}
