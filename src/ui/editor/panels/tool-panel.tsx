import type { ComponentChildren, JSX } from 'preact';
import { BOTH_SIDES } from '../../../battle/state.ts';
import { STILL } from '../../../grid/square.ts';
import { CHASSIS, VEHICLE_KINDS } from '../../../roster/vehicles.ts';
import { TROOP_IDS, TROOPS, troop } from '../../../scenario/squads.ts';
import { Choice } from '../../parts/choice.tsx';
import { Icon } from '../../parts/icon.tsx';
import { SideMark } from '../../parts/marks.tsx';
import { patched, soldierSchema } from '../draft/draft.ts';
import type { Tool } from '../draft/gestures.ts';
import { type ObjectiveKind, wholeMap, withNewObjective } from '../draft/missions.ts';
import { usualVehicle } from '../draft/pieces.ts';
import { PAINTS } from '../draft/terrain.ts';
import { chooseTerrain, equip, toolbox } from '../hand.ts';
import { capitalised, describeTerrain, OBJECTIVE_NAMES, TOOLS } from '../names.ts';
import { commit, draft } from '../state.ts';
import { ConditionFields } from './controls.tsx';
import { TextField } from './fields.tsx';
import { PieceSwatch, TerrainSwatch } from './swatches.tsx';

const SOLDIERS = TROOP_IDS.map((id) => ({
  id,
  character: soldierSchema.parse(troop(id, id, STILL, false)),
}));
const VEHICLES = VEHICLE_KINDS.map((kind) => ({
  kind,
  character: {
    ...soldierSchema.parse({ name: kind, at: STILL, levels: {} }),
    vehicle: usualVehicle(kind, kind, STILL),
  },
}));
const DRAWN_OBJECTIVES = (Object.keys(OBJECTIVE_NAMES) as ObjectiveKind[]).filter(
  (kind) => kind !== 'survive',
);

function Pick({
  isOn,
  title,
  onPick,
  children,
}: {
  readonly isOn: boolean;
  readonly title?: string;
  readonly onPick: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class="editor-pick" aria-pressed={isOn} title={title} onClick={onPick}>
      {children}
    </button>
  );
}

function Palette(): JSX.Element {
  const { tool, terrain, breadth } = toolbox.value;
  return (
    <>
      <fieldset class="editor-picks" aria-label="Terrain">
        {PAINTS.map((each) => (
          <Pick
            key={each}
            isOn={each === terrain}
            title={describeTerrain(each)}
            onPick={() => chooseTerrain(each)}
          >
            <TerrainSwatch terrain={each} setting={draft.value.setting} />
            {capitalised(each)}
          </Pick>
        ))}
      </fieldset>
      {tool === 'brush' && (
        <Choice
          legend="Brush size"
          value={String(breadth)}
          names={{ 1: '1', 2: '2', 3: '3', 5: '5' } as Record<string, string>}
          onChange={(next) => equip({ breadth: Number(next) })}
        />
      )}
      <p class="dim small">{describeTerrain(terrain)}</p>
    </>
  );
}

function Recruits(): JSX.Element {
  const { tool, side, vehicle } = toolbox.value;
  return (
    <>
      <fieldset class="editor-picks lines" aria-label="Side">
        {BOTH_SIDES.map((each) => (
          <Pick key={each} isOn={each === side} onPick={() => equip({ side: each })}>
            <SideMark side={each} />
            <span>{draft.value.sides[each].name}</span>
          </Pick>
        ))}
      </fieldset>
      <fieldset class="editor-picks" aria-label="Preset">
        {tool === 'soldier'
          ? SOLDIERS.map(({ id, character }) => (
              <Pick key={id} isOn={id === toolbox.value.troop} onPick={() => equip({ troop: id })}>
                <PieceSwatch character={character} side={side} />
                {TROOPS[id].label}
              </Pick>
            ))
          : VEHICLES.map(({ kind, character }) => (
              <Pick
                key={kind}
                isOn={kind === vehicle}
                title={CHASSIS[kind].name}
                onPick={() => equip({ vehicle: kind })}
              >
                <PieceSwatch character={character} side={side} />
                {capitalised(kind)}
              </Pick>
            ))}
      </fieldset>
    </>
  );
}

function Options(): JSX.Element {
  const { tool, objective, conditions, trigger, lettering } = toolbox.value;
  switch (tool) {
    case 'soldier':
    case 'vehicle':
      return <Recruits />;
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
      return <Palette />;
  }
}

export function ToolPanel(): JSX.Element {
  return (
    <aside class="editor-tools stack" aria-label="Tools">
      <fieldset class="editor-picks" aria-label="Tool">
        {Object.entries(TOOLS).map(([tool, { key, icon, hint }]) => (
          <Pick
            key={tool}
            isOn={tool === toolbox.value.tool}
            title={`${hint} (${key.toUpperCase()})`}
            onPick={() => equip({ tool: tool as Tool })}
          >
            <span class="editor-key" aria-hidden="true">
              {key}
            </span>
            <Icon name={icon} />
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
