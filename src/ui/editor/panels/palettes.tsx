import type { JSX } from 'preact';
import { BOTH_SIDES } from '../../../battle/state.ts';
import { STILL } from '../../../grid/square.ts';
import { CHASSIS, VEHICLE_KINDS } from '../../../roster/vehicles.ts';
import { TROOP_IDS, TROOPS, troop } from '../../../scenario/troops.ts';
import { capitalised } from '../../../words/phrases.ts';
import { Choice } from '../../parts/choice.tsx';
import { SideMark } from '../../parts/marks.tsx';
import { type Draft, soldierSchema } from '../draft/draft.ts';
import { usualVehicle } from '../draft/pieces.ts';
import { PAINTS } from '../draft/terrain.ts';
import { type Toolbox, takingUp } from '../draft/toolbox.ts';
import { describeTerrain } from '../names.ts';
import type { Editing } from './controls.tsx';
import { Pick } from './pick.tsx';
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

type Props = Editing<Toolbox> & { readonly draft: Draft };

export function Palette({ draft, value, onChange }: Props): JSX.Element {
  const { tool, terrain, breadth } = value;
  return (
    <>
      <fieldset class="editor-picks" aria-label="Terrain">
        {PAINTS.map((each) => (
          <Pick
            key={each}
            isOn={each === terrain}
            title={describeTerrain(each)}
            onPick={() => onChange(takingUp(value, each))}
          >
            <TerrainSwatch terrain={each} setting={draft.setting} />
            {capitalised(each)}
          </Pick>
        ))}
      </fieldset>
      {tool === 'brush' && (
        <Choice
          legend="Brush size"
          value={String(breadth)}
          names={{ 1: '1', 2: '2', 3: '3', 5: '5' } as Record<string, string>}
          onChange={(next) => onChange({ breadth: Number(next) })}
        />
      )}
      <p class="dim small">{describeTerrain(terrain)}</p>
    </>
  );
}

export function Recruits({ draft, value, onChange }: Props): JSX.Element {
  const { tool, side, vehicle } = value;
  return (
    <>
      <fieldset class="editor-picks lines" aria-label="Side">
        {BOTH_SIDES.map((each) => (
          <Pick key={each} isOn={each === side} onPick={() => onChange({ side: each })}>
            <SideMark side={each} />
            <span>{draft.sides[each].name}</span>
          </Pick>
        ))}
      </fieldset>
      <fieldset class="editor-picks" aria-label="Preset">
        {tool === 'soldier'
          ? SOLDIERS.map(({ id, character }) => (
              <Pick key={id} isOn={id === value.troop} onPick={() => onChange({ troop: id })}>
                <PieceSwatch character={character} side={side} />
                {TROOPS[id].label}
              </Pick>
            ))
          : VEHICLES.map(({ kind, character }) => (
              <Pick
                key={kind}
                isOn={kind === vehicle}
                title={CHASSIS[kind].name}
                onPick={() => onChange({ vehicle: kind })}
              >
                <PieceSwatch character={character} side={side} />
                {capitalised(kind)}
              </Pick>
            ))}
      </fieldset>
    </>
  );
}
