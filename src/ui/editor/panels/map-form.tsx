import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { allSquares } from '../../../grid/board.ts';
import { BEARINGS, COMPASS, STILL, same } from '../../../grid/square.ts';
import type { Terrain } from '../../../grid/terrain.ts';
import { SETTINGS, SKIES } from '../../../scenario/look.ts';
import { capitalised } from '../../../words/phrases.ts';
import { Check, SelectField } from '../../editing/fields.tsx';
import { resized } from '../draft/moving.ts';
import { PAINTS, type Size, sizeOf } from '../draft/terrain.ts';
import { CONDITIONS } from '../names.ts';
import { changeDraft, draft, edit } from '../state.ts';
import { Group } from './controls.tsx';
import { isMapSize, SizeFields } from './size-fields.tsx';

const ANCHORS = allSquares({ width: 3, height: 3 }).map(({ x, y }) => ({
  at: { x: x / 2, y: y / 2 },
  name: BEARINGS[COMPASS.findIndex((way) => same(way, { x: x - 1, y: y - 1 }))] ?? 'middle',
}));

function Resizer({ from }: { readonly from: Size }): JSX.Element {
  const plan = useSignal({ size: from, anchor: STILL, filler: 'space' as Terrain });
  const { size, anchor, filler } = plan.value;
  const change = (next: Partial<typeof plan.value>): void => {
    plan.value = { ...plan.value, ...next };
  };
  const isNew = size.width !== from.width || size.height !== from.height;
  return (
    <Group title="Size">
      <SizeFields value={size} onChange={(next) => change({ size: next })} />
      <div class="editor-columns">
        <fieldset class="editor-anchors">
          <legend class="eyebrow">Keep the map at</legend>
          {ANCHORS.map(({ at, name }) => (
            <input
              key={name}
              type="radio"
              name="anchor"
              aria-label={capitalised(name)}
              checked={same(at, anchor)}
              onChange={() => change({ anchor: at })}
            />
          ))}
        </fieldset>
        <SelectField
          label="New squares"
          value={filler}
          options={PAINTS}
          nameOf={capitalised}
          onChange={(next) => change({ filler: next })}
        />
      </div>
      <button
        type="button"
        class="button"
        disabled={!isNew || !isMapSize(size)}
        onClick={() => edit((now) => resized(now, size, anchor, filler))}
      >
        Resize
      </button>
      <p class="dim small">Whatever would fall off a smaller map is moved to its edge.</p>
    </Group>
  );
}

export function MapForm(): JSX.Element {
  const size = sizeOf(draft.value);
  return (
    <>
      <SelectField
        label="Setting"
        value={draft.value.setting}
        options={SETTINGS}
        nameOf={capitalised}
        onChange={(setting) => changeDraft({ setting })}
      />
      {draft.value.setting !== 'surface' && (
        <SelectField
          label="Sky"
          value={draft.value.sky}
          options={[undefined, ...SKIES]}
          nameOf={(sky) => capitalised(sky ?? 'its own')}
          onChange={(sky) => changeDraft({ sky })}
        />
      )}
      <Group title="Outside any zone">
        <div class="editor-columns">
          {CONDITIONS.map((name) => (
            <Check
              key={name}
              label={capitalised(name)}
              value={draft.value[name]}
              onChange={(isOn) => changeDraft({ [name]: isOn })}
            />
          ))}
        </div>
      </Group>
      <Resizer key={JSON.stringify(size)} from={size} />
    </>
  );
}
