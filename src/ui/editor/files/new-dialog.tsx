import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { SCENARIOS } from '../../../scenario/built-in.ts';
import {
  GRAVITIES,
  generateScenario,
  MAP_KINDS,
  MAP_SIZES,
  type Recipe,
} from '../../../scenario/generate/index.ts';
import { idAsLabel } from '../../../words/phrases.ts';
import { SelectField, TextField } from '../../editing/fields.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { MapPicture } from '../../parts/map-picture.tsx';
import { freshSeed } from '../../skirmish.ts';
import { readSeed, SEED_RULE } from '../../typed-seed.ts';
import { blankDraft, USUAL_SIZE } from '../draft/blank.ts';
import type { Draft } from '../draft/draft.ts';
import { copyOf, withOwnId } from '../draft/naming.ts';
import { Group } from '../panels/controls.tsx';
import { isMapSize, SizeFields } from '../panels/size-fields.tsx';
import { open, sheetOf } from '../state.ts';

interface Starting {
  readonly onStart: (draft: Draft) => void;
}

function Blank({ onStart }: Starting): JSX.Element {
  const size = useSignal(USUAL_SIZE);
  return (
    <Group title="An empty room">
      <SizeFields
        value={size.value}
        onChange={(next) => {
          size.value = next;
        }}
      />
      <button
        type="button"
        class="button primary"
        disabled={!isMapSize(size.value)}
        onClick={() => onStart(blankDraft(size.value))}
      >
        Start blank
      </button>
    </Group>
  );
}

function Generated({ onStart }: Starting): JSX.Element {
  const form = useSignal<Omit<Recipe, 'seed'> & { readonly typed: string }>({
    typed: String(freshSeed()),
  });
  const change = (next: Partial<typeof form.value>): void => {
    form.value = { ...form.value, ...next };
  };
  const { typed, ...recipe } = form.value;
  const seed = readSeed(typed);
  const nameOf = (value: string | undefined): string => idAsLabel(value ?? 'any');
  return (
    <Group title="A generated map">
      <div class="editor-columns">
        <SelectField
          label="Kind"
          value={recipe.kind}
          options={[undefined, ...MAP_KINDS]}
          nameOf={nameOf}
          onChange={(kind) => change({ kind })}
        />
        <SelectField
          label="Size"
          value={recipe.size}
          options={[undefined, ...MAP_SIZES]}
          nameOf={nameOf}
          onChange={(size) => change({ size })}
        />
        <SelectField
          label="Gravity"
          value={recipe.gravity}
          options={[undefined, ...GRAVITIES]}
          nameOf={nameOf}
          onChange={(gravity) => change({ gravity })}
        />
        <TextField label="Seed" value={typed} onChange={(next) => change({ typed: next })} />
      </div>
      {seed === null && <p class="problem small">{SEED_RULE}</p>}
      <button
        type="button"
        class="button primary"
        disabled={seed === null}
        onClick={() => seed !== null && onStart(withOwnId(generateScenario({ ...recipe, seed })))}
      >
        Generate
      </button>
    </Group>
  );
}

export function NewDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const start = (draft: Draft): void => {
    onClose();
    open(sheetOf(draft));
  };
  return (
    <Dialog title="New scenario" wide onClose={onClose}>
      <div class="editor-starts">
        <Blank onStart={start} />
        <Generated onStart={start} />
      </div>
      <Group title="A copy of one of the game’s own">
        <div class="editor-copies">
          {SCENARIOS.map((scenario) => (
            <button
              key={scenario.id}
              type="button"
              class="editor-pick"
              aria-label={scenario.name}
              onClick={() => start(copyOf(scenario))}
            >
              <MapPicture scenario={scenario} showing={[]} />
              {scenario.name}
            </button>
          ))}
        </div>
      </Group>
    </Dialog>
  );
}
