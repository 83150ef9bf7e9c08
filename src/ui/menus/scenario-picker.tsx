import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { stringify } from 'safe-stable-stringify';
import { RULESETS } from '../../rulesets/index.ts';
import { RANDOM, SCENARIOS } from '../../scenario/built-in.ts';
import { generateScenario, type Recipe } from '../../scenario/generate/index.ts';
import { rulesetsOffered } from '../../scenario/rulesets.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { OpenButton } from '../files/open-button.tsx';
import { showMenu } from '../navigation.ts';
import { Choice } from '../parts/choice.tsx';
import { MapPicture } from '../parts/map-picture.tsx';
import { freshSeed } from '../skirmish.ts';
import { savedScenarios } from '../storage/scenarios.ts';
import { describeScenario } from './describe.ts';

const FIRST_RECIPE = { kind: 'ship', size: 'medium', gravity: 'zero-g' } as const;

interface Props {
  readonly chosen: Scenario;
  readonly onChoose: (scenario: Scenario) => void;
}

function Entry(props: {
  readonly name: string;
  readonly note: string;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}): JSX.Element {
  const entry = useRef<HTMLLabelElement>(null);
  useEffect(() => {
    if (props.isChosen) entry.current?.scrollIntoView({ block: 'nearest' });
  }, [props.isChosen]);
  return (
    <label class="scenario-card" ref={entry}>
      <input type="radio" name="scenario" checked={props.isChosen} onChange={props.onChoose} />
      <b class="heading">{props.name}</b>
      <span class="eyebrow">{props.note}</span>
    </label>
  );
}

function RecipeFields({
  recipe,
  onChange,
}: {
  readonly recipe: Recipe;
  readonly onChange: (change: Partial<Recipe>) => void;
}): JSX.Element {
  return (
    <>
      <Choice
        legend="Place"
        value={recipe.kind ?? null}
        names={{ ship: 'Ship', station: 'Station', surface: 'Surface' }}
        onChange={(kind) => onChange({ kind })}
      />
      <Choice
        legend="Size"
        value={recipe.size ?? null}
        names={{ small: 'Small', medium: 'Medium', large: 'Large' }}
        onChange={(size) => onChange({ size })}
      />
      <Choice
        legend="Gravity"
        value={recipe.gravity ?? null}
        names={{ gravity: 'Gravity', 'zero-g': 'Zero g', mixed: 'Mixed' }}
        onChange={(gravity) => onChange({ gravity })}
      />
    </>
  );
}

/** The game's scenarios, the player's own and a generated one, beside a picture of the one chosen. */
export function ScenarioPicker({ chosen, onChoose }: Props): JSX.Element {
  const listed = useSignal<readonly Scenario[]>(SCENARIOS);
  const recipe = useSignal<Recipe | null>(null);
  const isRandom = recipe.value !== null;
  const given = useRef(chosen).current;
  useEffect(() => {
    void savedScenarios().then((own) => {
      listed.value = [
        ...SCENARIOS,
        ...own.filter((each) => rulesetsOffered(each, RULESETS).length > 0),
      ];
    });
  }, []);
  // A scenario from a link, a file or a save may be a copy of a listed one.
  const twin = listed.value.findIndex(
    (each) => each.id === given.id && stringify(each) === stringify(given),
  );
  const scenarios = twin < 0 ? [given, ...listed.value] : listed.value.with(twin, given);

  const generate = (change: Partial<Recipe>): void => {
    recipe.value = { ...FIRST_RECIPE, seed: freshSeed(), ...recipe.value, ...change };
    onChoose(generateScenario(recipe.value));
  };
  return (
    <div class="panel scenario-picker">
      <fieldset class="scenario-list" aria-label="Scenario">
        {scenarios.map((scenario, place) => (
          <Entry
            key={place}
            name={scenario.name}
            note={describeScenario(scenario)}
            isChosen={scenario === chosen}
            onChoose={() => {
              recipe.value = null;
              onChoose(scenario);
            }}
          />
        ))}
        <Entry
          key={RANDOM}
          name="Random map"
          note="ship, station or surface"
          isChosen={isRandom}
          onChoose={() => generate({})}
        />
      </fieldset>
      <MapPicture scenario={chosen} showing={[]} />
      <div class="stack tight">
        <h2>{chosen.name}</h2>
        {recipe.value ? (
          <RecipeFields recipe={recipe.value} onChange={generate} />
        ) : (
          <p class="dim">{chosen.summary}</p>
        )}
        <div class="row">
          {isRandom && (
            <button
              type="button"
              class="button small"
              onClick={() => generate({ seed: freshSeed() })}
            >
              Another
            </button>
          )}
          <button
            type="button"
            class="button small"
            onClick={() => showMenu({ name: 'editor', opening: { written: chosen } })}
          >
            Edit a copy
          </button>
          <OpenButton class="button small" />
        </div>
      </div>
    </div>
  );
}
