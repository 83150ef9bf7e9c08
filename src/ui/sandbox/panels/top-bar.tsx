import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { findRuleset, RULESETS } from '../../../rulesets/index.ts';
import { Check } from '../../editing/fields.tsx';
import { ShareDialog } from '../../editing/share-dialog.tsx';
import { AddField } from '../../editor/panels/controls.tsx';
import { showMenu } from '../../navigation.ts';
import { Choice } from '../../parts/choice.tsx';
import { LAB_ROUTE, RULES_ROUTE } from '../../routes.ts';
import { address, change, present, tell } from '../state.ts';
import { underRuleset, withOptions } from '../table/edits.ts';
import { GROUNDS, tableOn } from '../table/grounds.ts';
import { ConditionChoice } from './condition-choice.tsx';

const RULESET_NAMES = Object.fromEntries(RULESETS.map(({ id, name }) => [id, name]));

function switchRuleset(id: string): void {
  const ruleset = findRuleset(id);
  const before = present.value;
  if (!ruleset || !change((table) => underRuleset(table, ruleset))) return;
  if (present.value.ids.length < before.ids.length)
    tell(`${ruleset.name} has no vehicles, so they are gone. Undo brings them back.`);
  else if (before.log.length > 0)
    tell(`Everyone starts unhurt under ${ruleset.name}, where he stood.`);
}

function load(id: string): void {
  const ground = GROUNDS.find((each) => each.id === id);
  const { ruleset, battle } = present.value;
  if (ground) change(() => tableOn(ground, ruleset, battle.options));
  const now = present.value.ruleset;
  if (now !== ruleset) tell(`This ground has vehicles, so the rules are now ${now.name}.`);
}

function OptionalRules(): JSX.Element {
  const { ruleset, battle } = present.value;
  const set = (id: string, isOn: boolean): void => {
    const others = battle.options.filter((each) => each !== id);
    change((table) => withOptions(table, isOn ? [...others, id] : others));
  };
  return (
    <>
      {ruleset.options.map(({ id, name, help }) => (
        <Check
          key={id}
          label={name}
          help={help}
          value={battle.options.includes(id)}
          onChange={(isOn) => set(id, isOn)}
        />
      ))}
    </>
  );
}

export function TopBar(): JSX.Element {
  const isSharing = useSignal(false);
  const share = (isOn: boolean): void => {
    isSharing.value = isOn;
  };
  const { setup, ruleset } = present.value;
  return (
    <header class="sandbox-bar">
      {/* A link, so that the browser's Back returns to the setup, which is kept nowhere else. */}
      <a class="button small" href="#/">
        Title screen
      </a>
      <h1>Sandbox</h1>
      <div class="sandbox-rules">
        <Choice
          legend="Ruleset"
          value={ruleset.id}
          names={RULESET_NAMES}
          onChange={switchRuleset}
        />
        <ConditionChoice name="gravity" />
        <OptionalRules />
      </div>
      <nav aria-label="Sandbox">
        <AddField
          label="Load a ground"
          options={GROUNDS.map(({ id }) => id)}
          nameOf={(id) => GROUNDS.find((each) => each.id === id)?.name ?? id}
          onAdd={load}
        />
        <button type="button" class="button small" onClick={() => share(true)}>
          Share
        </button>
        <button
          type="button"
          class="button small"
          title="Open this setup in the editor, to make a scenario of it"
          onClick={() => showMenu({ name: 'editor', opening: { written: setup } })}
        >
          Editor
        </button>
        <a class="button small" href={LAB_ROUTE}>
          Lab
        </a>
        <a class="button small" href={RULES_ROUTE}>
          Reference
        </a>
      </nav>
      {isSharing.value && (
        <ShareDialog
          hash={address.value}
          contents="the setup, without what orders have done to it"
          onClose={() => share(false)}
        />
      )}
    </header>
  );
}
